#include "client/text/refusal.h"

#include <string.h>

#include "client/language.h"

static const char *const by_code[ERR_COUNT] = {
    [ERR_TOO_LONG] = N_("that line is too long"),
    [ERR_BAD_ARGUMENT] = N_("the server does not accept those options"),
    [ERR_NAME_TAKEN] = N_("that name is taken"),
    [ERR_NO_ROOM] = N_("there is no such room"),
    [ERR_NO_GAME] = N_("there is no such finished game"),
    [ERR_BAD_KEY] = N_("that is not the room's key"),
    [ERR_ROOM_FULL] = N_("both seats are taken: watch, or choose another room"),
    [ERR_MISMATCH] = N_("the room has other options: leave yours out, or choose another room"),
    [ERR_STALE] = N_("the position has changed: look again"),
    [ERR_NOT_YOUR_TURN] = N_("it is not your turn"),
    [ERR_OFF_BOARD] = N_("that point is off the board"),
    [ERR_OCCUPIED] = N_("that point already holds a stone"),
    [ERR_FORBIDDEN] = N_("Black may not play there"),
    [ERR_NO_OFFER] = N_("that offer is no longer open"),
    [ERR_NOT_ALLOWED] = N_("that is not allowed now"),
    [ERR_BUSY] = N_("the server is at one of its limits: try again later"),
};

static struct sentence explain_ban(const struct model *model, struct point at)
{
    struct buffer lines = {0};
    struct foul foul;

    renju_explain(&model->board, at, &foul);
    for (int i = 0; i < foul.line_count; i++) {
        buffer_add_text(&lines, i > 0 ? " + " : "");
        point_set_write(&lines, &foul.lines[i]);
    }
    struct sentence sentence =
        sentence_of("Black may not play %s, which makes %s: %s", point_name(at).text,
                    narrate_ban(foul.ban), buffer_text(&lines));
    buffer_free(&lines);
    return sentence;
}

struct sentence refusal_explain(const struct message *error, const struct model *model,
                                const struct point *move)
{
    int code = int_max(text_keyword(error->word, error_names), ERR_NONE);
    const char *translated = _(error->text); /* a text with no blanks in it is in our catalogue */

    if (language_is_english() || translated != error->text || !by_code[code])
        return sentence_of("%s", translated);
    if (code == ERR_FORBIDDEN && move && point_within(*move, model->board.size) &&
        board_at(&model->board, *move) == COLOR_NONE)
        return explain_ban(model, *move);
    if (code == ERR_NOT_ALLOWED && strstr(error->text, "symmetry"))
        return sentence_of("two of those points are the same move by symmetry: change one");
    if (code == ERR_NOT_ALLOWED && model->offer != OFFER_NONE)
        return sentence_of("an offer is open, and must be answered first");
    return sentence_of("%s", _(by_code[code]));
}

struct sentence refusal_explain_bye(const char *reason)
{
    if (strcmp(reason, "replaced") == 0)
        return sentence_of("your seat was taken over from another connection: play on there");
    if (strcmp(reason, "busy") == 0)
        return sentence_of("the server is full: try again later");
    if (strcmp(reason, "shutdown") == 0)
        return sentence_of("the server is shutting down: try again later");
    return sentence_of("the server closed the connection (%s): try again", reason);
}
