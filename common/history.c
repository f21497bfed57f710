#include "common/history.h"

#include <string.h>

#include "common/text.h"

static void add_entry(struct buffer *out, const char *what, const struct game_clock *clock)
{
    buffer_add_char(out, ' ');
    buffer_add_text(out, what);
    for (int player = 0; clock && player < PLAYER_COUNT; player++) {
        buffer_add_char(out, player == 0 ? '@' : ',');
        buffer_add_number(out, clock->left_ms[player]);
    }
}

void history_add_move(struct buffer *out, struct point at, const struct game_clock *clock)
{
    add_entry(out, point_name(at).text, clock);
}

void history_add_undo(struct buffer *out, int keep, const struct game_clock *clock)
{
    char what[24];

    text_format(what, sizeof what, "undo:%d", keep);
    add_entry(out, what, clock);
}

void history_add_clock(struct buffer *out, const struct game_clock *clock)
{
    add_entry(out, "clock", clock);
}

static bool read_time(const char *text, int64_t *ms)
{
    bool negative = *text == '-';

    if (!text_to_number(text + negative, 0, INT64_MAX / 4, ms))
        return false;
    *ms = negative ? -*ms : *ms;
    return true;
}

static bool replay_entry(char *entry, struct game *game, struct game_clock *clock)
{
    char *first_time = text_split(entry, '@');
    const char *second_time = first_time ? text_split(first_time, ',') : NULL;
    const char *argument = text_split(entry, ':');
    struct point at;
    int64_t keep;

    if (first_time && !(second_time && read_time(first_time, &clock->left_ms[0]) &&
                        read_time(second_time, &clock->left_ms[1])))
        return false;
    if (strcmp(entry, "clock") == 0)
        return true;
    if (strcmp(entry, "undo") != 0)
        return point_parse(entry, &at) && game_play(game, at) == MOVE_OK;
    if (!argument || !text_to_number(argument, 0, game->move_count, &keep))
        return false;
    game_undo(game, (int)keep);
    return true;
}

int history_replay(const char *history, struct game *game, struct game_clock *clock)
{
    int count = 0;

    for (; *history == ' '; count++) {
        char entry[128];
        size_t length = strcspn(++history, " ");
        if (length >= sizeof entry)
            return -1;
        memcpy(entry, history, length);
        entry[length] = '\0';
        if (!replay_entry(entry, game, clock))
            return -1;
        history += length;
    }
    return *history ? -1 : count;
}
