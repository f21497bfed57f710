#include "client/narrate.h"

#include <inttypes.h>
#include <string.h>

static const struct sentence silence;

struct sentence sentence_of(const char *format, ...)
{
    struct sentence sentence;
    va_list args;

    va_start(args, format);
    text_vformat(sentence.text, sizeof sentence.text, format, args);
    va_end(args);
    return sentence;
}

struct sentence narrate_time(int64_t ms, bool tenths)
{
    int64_t hours = ms / 3600000;
    int minutes = (int)(ms / 60000 % 60);
    int seconds = (int)(ms / 1000 % 60);

    if (hours > 0)
        return sentence_of("%" PRId64 ":%02d:%02d", hours, minutes, seconds);
    if (tenths)
        return sentence_of("%d:%02d.%d", minutes, seconds, (int)(ms / 100 % 10));
    return sentence_of("%d:%02d", minutes, seconds);
}

struct sentence narrate_clock(const struct model *model, enum color color, int64_t now)
{
    int64_t ms = model_clock_ms(model, color, now);

    return model->has_clocks ? narrate_time(ms, ms < TENTHS_BELOW_MS) : silence;
}

static struct sentence tell_away(const struct model *model, const struct message *away)
{
    struct sentence grace = narrate_time(away->grace.value * 1000, false);

    if (away->grace.value == 0)
        return sentence_of("%s is away. The seat is kept with no time limit.", away->name);
    if (model->state != ROOM_PLAYING)
        return sentence_of("%s is away. The seat is kept for %s.", away->name, grace.text);
    return sentence_of("%s is away, and loses after %s away on their turn.", away->name,
                       grace.text);
}

static struct sentence tell_undo_offer(const char *name, int64_t keep)
{
    if (keep == 0)
        return sentence_of("%s asks to undo, back to the start.", name);
    return sentence_of("%s asks to undo, back to move %" PRId64 ".", name, keep);
}

static struct sentence tell_offer(enum offer_kind offer, const char *name, int64_t keep)
{
    if (offer == OFFER_UNDO)
        return tell_undo_offer(name, keep);
    return offer == OFFER_DRAW ? sentence_of("%s offers a draw.", name)
                               : sentence_of("%s offers a rematch.", name);
}

static struct sentence tell_declined(enum offer_kind offer, const char *name)
{
    if (offer == OFFER_UNDO)
        return sentence_of("%s declines the undo.", name);
    return offer == OFFER_DRAW ? sentence_of("%s declines the draw.", name)
                               : sentence_of("%s declines the rematch.", name);
}

static struct sentence tell_move(const struct model *model, const struct message *message)
{
    return sentence_of("%" PRId64 ". %s (%c) plays %s.", message->number,
                       model->players[message->color].name, diagram_stone(message->color),
                       point_name(message->at).text);
}

static struct sentence tell_undone(int64_t count)
{
    return count == 1 ? sentence_of("1 move is taken back.")
                      : sentence_of("%" PRId64 " moves are taken back.", count);
}

struct sentence narrate_news(const struct model *model, const struct message *message)
{
    const char *name = message->name;

    switch (message->kind) {
    case MSG_JOINED:
        return message->role == ROLE_WATCHER ? sentence_of("%s is watching.", name)
                                             : sentence_of("%s joins.", name);
    case MSG_LEFT:
        return sentence_of("%s has left.", name);
    case MSG_AWAY:
        return tell_away(model, message);
    case MSG_BACK:
        return sentence_of("%s is back.", name);
    case MSG_START:
        return sentence_of("New game: %s is Black (%c), %s is White (%c).", message->black,
                           diagram_stone(COLOR_BLACK), message->white, diagram_stone(COLOR_WHITE));
    case MSG_MOVED:
        return tell_move(model, message);
    case MSG_UNDONE:
        return tell_undone(model->move_count - message->number);
    case MSG_OFFER: /* an opponent's offer is put as a question instead */
        return model->is_player ? silence
                                : tell_offer(message->offer, name, message->undo_to.value);
    case MSG_DECLINED:
        return tell_declined(message->offer, name);
    case MSG_CLOSED:
        return sentence_of("The room has closed.");
    case MSG_NOTE:
        return sentence_of("%s", message->text);
    default:
        return silence;
    }
}

static bool ended_by(const struct model *model, enum ending ending)
{
    return strcmp(model->reason, ending_names[ending]) == 0;
}

static struct sentence tell_result(const struct model *model)
{
    const char *winner = model->players[model->winner].name;
    const char *loser = model->players[color_other(model->winner)].name;

    if (ended_by(model, ENDING_FULL))
        return sentence_of("It is a draw: the board is full.");
    if (ended_by(model, ENDING_AGREED))
        return sentence_of("It is a draw by agreement.");
    if (model->winner == COLOR_NONE)
        return sentence_of("It is a draw (%s).", model->reason);
    if (ended_by(model, ENDING_LINE))
        return sentence_of("%s wins with %d in a row, on move %d.", winner, model->line.length,
                           model->move_count);
    if (ended_by(model, ENDING_RESIGN))
        return sentence_of("%s wins: %s resigned.", winner, loser);
    if (ended_by(model, ENDING_ABANDONED))
        return sentence_of("%s wins: %s did not come back.", winner, loser);
    if (ended_by(model, ENDING_TIME))
        return sentence_of("%s wins: %s ran out of time.", winner, loser);
    return sentence_of("%s wins (%s).", winner, model->reason);
}

struct sentence narrate_status(const struct model *model, int64_t now)
{
    const struct player *player = &model->players[model->to_act];
    char stone = diagram_stone(model->to_act);
    int number = model->move_count + 1;

    if (model->has_result)
        return tell_result(model);
    if (model->to_act == COLOR_NONE)
        return sentence_of("Waiting for an opponent in room %s.", model->room);
    if (model_is_my_turn(model) && !model->plays_both)
        return sentence_of("Move %d: your turn, %s (%c).", number, player->name, stone);
    if (player->away && model->grace_due != 0)
        return sentence_of("Move %d: %s's turn (%c), but they are away: %s left to return.", number,
                           player->name, stone,
                           narrate_time(later(model->grace_due - now, 0), false).text);
    if (player->away)
        return sentence_of("Move %d: %s's turn (%c), but they are away.", number, player->name,
                           stone);
    return sentence_of("Move %d: %s's turn (%c).", number, player->name, stone);
}

struct sentence narrate_question(const struct model *model)
{
    enum offer_kind asked = model_offer_to_answer(model);
    struct sentence offer =
        tell_offer(model->offer, model->players[model->offer_from].name, model->undo_to);

    if (model->offline && model->has_result && model->state == ROOM_WAITING)
        return sentence_of("The server has closed; q leaves.");
    if (model->offline)
        return sentence_of("The connection is lost. Reconnecting...");
    if (asked == OFFER_REMATCH)
        return sentence_of("%s Play again? (y/n)", offer.text);
    if (asked != OFFER_NONE)
        return sentence_of("%s Do you agree? (y/n)", offer.text);
    if (model_own_offer(model) != OFFER_NONE)
        return sentence_of("%s Waiting for the answer.", offer.text);
    if (model_has_question(model) &&
        (model->players[COLOR_BLACK].away || model->players[COLOR_WHITE].away))
        return sentence_of("Play again? (y/n) Or type new, for another opponent.");
    if (model_has_question(model))
        return sentence_of("Play again? (y/n)");
    if (model->has_result && model->state == ROOM_WAITING)
        return sentence_of("Waiting for a new opponent; q leaves.");
    return silence;
}

struct sentence narrate_rules(const struct model *model)
{
    const struct game_options *game = &model->options.game;
    const struct rule_set *rule = &rule_sets[game->rule];

    if (!options_named(&model->options, OPTION_RULE))
        return sentence_of("%dx%d, under a rule that is newer than this client", game->size,
                           game->size);
    if (rule->overline_wins)
        return sentence_of("%dx%d %s: %d or more in a row", game->size, game->size, rule->name,
                           game->win);
    return sentence_of("%dx%d %s: exactly %d in a row", game->size, game->size, rule->name,
                       game->win);
}

struct sentence narrate_tally(const struct model *model)
{
    const struct player *black = &model->players[COLOR_BLACK];
    const struct player *white = &model->players[COLOR_WHITE];

    if (!black->seated || !white->seated)
        return silence;
    return sentence_of("Tally: %s %" PRId64 ", %s %" PRId64 ", draws %" PRId64, black->name,
                       black->wins, white->name, white->wins, model->draws);
}
