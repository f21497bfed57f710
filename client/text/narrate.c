#include "client/text/narrate.h"

static const struct sentence silence;
static const char *stones[3] = {"", "X", "O"};
static bool uses_numbers, keeps_letters;

void narrate_use_stones(const char *black, const char *white)
{
    stones[COLOR_BLACK] = black;
    stones[COLOR_WHITE] = white;
}

const char *narrate_stone(enum color color)
{
    return stones[color];
}

void narrate_use_numbers(bool numbers)
{
    uses_numbers = numbers;
}

void narrate_keep_letters(bool keep)
{
    keeps_letters = keep;
}

bool narrate_uses_numbers(void)
{
    return uses_numbers && !keeps_letters;
}

struct sentence narrate_point(struct point at)
{
    if (narrate_uses_numbers() && !point_is_pass(at))
        return sentence_of("%d %d", at.col + 1, at.row + 1);
    return sentence_of("%s", point_name(at).text);
}

struct sentence narrate_name(const char *name, bool is_claimed)
{
    return sentence_of("%s%s", name, is_claimed ? " ✓" : "");
}

const char *narrate_color(enum color color)
{
    return color == COLOR_BLACK ? _("Black") : _("White");
}

const char *narrate_ban(enum ban ban)
{
    static const char *const fouls[] = {N_("a forbidden move"), N_("an overline"),
                                        N_("a double four"), N_("a double three")};

    return _(fouls[ban]);
}

const char *narrate_keyword(const char *keyword)
{
    /* The help lists the rules and openings. These are the other keywords of a form. */
    static const char *const listed[] = {N_("any"),  N_("free"),  N_("ask"),   N_("refuse"),
                                         N_("lose"), N_("black"), N_("white"), N_("random"),
                                         N_("none"), N_("yes"),   N_("no")};

    return _(*keyword ? keyword : listed[0]);
}

struct sentence narrate_time(int64_t ms, bool tenths)
{
    int hours = (int)int64_min(ms / 3600000, INT32_MAX);
    int minutes = (int)(ms / 60000 % 60);
    int seconds = (int)(ms / 1000 % 60);

    if (hours > 0)
        return sentence_of("%d:%02d:%02d", hours, minutes, seconds);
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
    return sentence_of("%s asks to undo, back to move %d.", name, (int)keep);
}

struct sentence narrate_option(const struct room_options *options, enum option_id id)
{
    struct buffer text = {0};

    room_option_table[id].write(options, &text);
    struct sentence value =
        sentence_of("%s", strcmp(buffer_text(&text), "-") == 0 ? "" : buffer_text(&text));
    buffer_free(&text);
    return value;
}

struct sentence narrate_changes(const struct room_options *old, const struct room_options *new)
{
    struct sentence changes = silence;

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        struct sentence value = narrate_option(new, id);
        if (room_option_table[id].shown != SHOWN_NEVER &&
            strcmp(value.text, narrate_option(old, id).text) != 0)
            changes = sentence_of("%s%s%s: %s", changes.text, *changes.text ? "; " : "",
                                  _(room_option_table[id].label),
                                  *value.text ? narrate_keyword(value.text) : _("no stones"));
    }
    return changes;
}

/* `terms` are those of an OFFER_TERMS, and `keep` is that of an OFFER_UNDO. */
static struct sentence tell_offer(const struct model *model, enum offer_kind offer,
                                  const char *name, int64_t keep, const struct room_options *terms)
{
    if (offer == OFFER_UNDO)
        return tell_undo_offer(name, keep);
    if (offer == OFFER_TERMS && terms)
        return sentence_of("%s offers new rules (%s).", name,
                           narrate_changes(&model->options, terms).text);
    return offer == OFFER_DRAW ? sentence_of("%s offers a draw.", name)
                               : sentence_of("%s offers a rematch.", name);
}

static struct sentence tell_declined(enum offer_kind offer, const char *name)
{
    if (offer == OFFER_UNDO)
        return sentence_of("%s declines the undo.", name);
    if (offer == OFFER_TERMS)
        return sentence_of("%s declines the new rules.", name);
    return offer == OFFER_DRAW ? sentence_of("%s declines the draw.", name)
                               : sentence_of("%s declines the rematch.", name);
}

static struct sentence tell_move(const struct model *model, const struct message *message)
{
    const char *name = model->players[model->to_act].name;
    const char *stone = narrate_stone(message->color);

    if (point_is_pass(message->at))
        return sentence_of("%d. %s (%s) passes.", (int)message->number, name, stone);
    struct sentence move = sentence_of("%d. %s (%s) plays %s.", (int)message->number, name, stone,
                                       narrate_point(message->at).text);
    if (!uses_numbers || !keeps_letters)
        return move;
    return sentence_of("%s (%d %d)", move.text, message->at.col + 1, message->at.row + 1);
}

void narrate_write_points(struct buffer *out, const struct point_set *points)
{
    const char *joint = "";

    if (!narrate_uses_numbers()) {
        point_set_write(out, points);
        return;
    }
    for (struct point at = {0, 0}; at.col < BOARD_MAX_SIZE; at.col++) {
        for (at.row = 0; at.row < BOARD_MAX_SIZE; at.row++) {
            if (point_set_has(points, at)) {
                buffer_printf(out, "%s%s", joint, narrate_point(at).text);
                joint = ", ";
            }
        }
    }
}

static struct sentence list_points(const struct point_set *points)
{
    struct buffer list = {0};

    narrate_write_points(&list, points);
    struct sentence sentence = sentence_of("%s", buffer_text(&list));
    buffer_free(&list);
    return sentence;
}

static struct sentence tell_undone(int64_t count)
{
    return count == 1 ? sentence_of("1 move is taken back.")
                      : sentence_of("%d moves are taken back.", (int)count);
}

struct sentence narrate_news(const struct model *model, const struct message *message)
{
    const char *name = message->name;

    switch (message->kind) {
    case MSG_JOINED:
        return sentence_of(message->role == ROLE_WATCHER ? N_("%s is watching.") : N_("%s joins."),
                           narrate_name(name, message->is_claimed).text);
    case MSG_LEFT:
        return sentence_of("%s has left.", name);
    case MSG_AWAY:
        return tell_away(model, message);
    case MSG_BACK:
        return sentence_of("%s is back.", name);
    case MSG_START:
        return sentence_of("New game: %s is Black, %s is White.", message->black, message->white);
    case MSG_SWAPPED:
        return sentence_of("The colours are swapped: %s is Black, %s is White.", message->black,
                           message->white);
    case MSG_DECLARED:
        return sentence_of("Fifth moves to be proposed: %d.", (int)message->number);
    case MSG_PROPOSED:
        return sentence_of("Fifth moves on offer: %s.", list_points(&message->guide.choices).text);
    case MSG_MOVED:
        return tell_move(model, message);
    case MSG_UNDONE:
        return tell_undone(model->move_count - message->number);
    case MSG_OFFER: /* a player gets a question, whose row may be too short for new rules */
        if (model->is_player && message->offer != OFFER_TERMS)
            return silence;
        return tell_offer(model, message->offer, name, message->undo_to.value, message->options);
    case MSG_INVITED:
        return sentence_of("%s invites you to a game. It waits in the lobby.",
                           narrate_name(name, message->is_claimed).text);
    case MSG_DECLINED:
        return tell_declined(message->offer, name);
    case MSG_CLOSED:
        return sentence_of("The room has closed.");
    case MSG_SKIPPED:
        return sentence_of("Some chat was left out, since it came too fast.");
    case MSG_NOTE:
        return sentence_of("%s", message->text);
    default:
        return silence;
    }
}

static struct sentence tell_draw(const struct verdict_words *words)
{
    switch (words->ending) {
    case ENDING_FULL:
        return sentence_of("It is a draw: the board is full.");
    case ENDING_AGREED:
        return sentence_of("It is a draw by agreement.");
    case ENDING_ABORTED:
        return sentence_of("The game is aborted, and does not count.");
    case ENDING_DECIDED:
        return sentence_of("It is a draw, by the host's decision.");
    case ENDING_PASSES:
        return sentence_of("It is a draw: both players passed.");
    default:
        return *words->reason ? sentence_of("It is a draw (%s).", words->reason)
                              : sentence_of("It is a draw.");
    }
}

struct sentence narrate_verdict(const struct verdict_words *words)
{
    const char *winner = words->winner;
    const char *loser = words->loser;

    if (!winner)
        return tell_draw(words);
    switch (words->ending) {
    case ENDING_LINE:
        return sentence_of("%s wins with %d in a row, on move %d.", winner, words->line_length,
                           words->moves);
    case ENDING_RESIGN:
        return sentence_of("%s wins: %s resigned.", winner, loser);
    case ENDING_ABANDONED:
        return sentence_of("%s wins: %s did not come back.", winner, loser);
    case ENDING_TIME:
        return sentence_of("%s wins: %s ran out of time.", winner, loser);
    case ENDING_DECIDED:
        return sentence_of("%s wins, by the host's decision.", winner);
    case ENDING_FORBIDDEN:
        return sentence_of("%s wins: %s played %s.", winner, loser, narrate_ban(words->ban));
    default:
        return *words->reason ? sentence_of("%s wins (%s).", winner, words->reason)
                              : sentence_of("%s wins.", winner);
    }
}

static struct sentence tell_result(const struct model *model)
{
    return narrate_verdict(&(struct verdict_words){
        .winner = model->winner == COLOR_NONE ? NULL : model->players[model->winner].name,
        .loser = model->players[color_other(model->winner)].name,
        .ending = (enum ending)int_max(text_keyword(model->reason, ending_names), ENDING_NONE),
        .reason = model->reason,
        .ban = model->ban,
        .line_length = model->line.length,
        .moves = model->move_count});
}

struct sentence narrate_status(const struct model *model, int64_t now)
{
    const struct player *player = &model->players[model->to_act];
    const char *stone = narrate_stone(model->next_stone);
    int number = model->move_count + 1;

    if (model->has_result)
        return tell_result(model);
    if (model->to_act == COLOR_NONE && *model->tournament)
        return sentence_of("The game is over.");
    if (model->to_act == COLOR_NONE)
        return sentence_of("Waiting for an opponent in room %s.", model->room);
    /* Who acts in an opening may hold the other colour, so naming the stone would mislead. */
    if (model->guide.can && !player->away && model->to_act != model->next_stone)
        stone = _("opening");
    if (model_is_my_turn(model) && !model->plays_both)
        return sentence_of("Move %d: your turn, %s (%s).", number, player->name, stone);
    if (player->away && model->grace_due != 0)
        return sentence_of("Move %d: %s's turn (%s), but they are away: %s left to return.", number,
                           player->name, stone,
                           narrate_time(int64_max(model->grace_due - now, 0), false).text);
    if (player->away)
        return sentence_of("Move %d: %s's turn (%s), but they are away.", number, player->name,
                           stone);
    return sentence_of("Move %d: %s's turn (%s).", number, player->name, stone);
}

static struct sentence tell_placing(const struct model *model)
{
    const struct guide *guide = &model->guide;
    const char *stone = model->next_stone == COLOR_BLACK ? _("a black stone") : _("a white stone");
    int middle = model->board.size / 2;

    if (!point_set_is_empty(&guide->choices))
        return sentence_of("Pick Black's fifth move: %s", list_points(&guide->choices).text);
    if (guide->zone.inside == 1)
        return sentence_of("Place %s on %s", stone,
                           narrate_point((struct point){middle, middle}).text);
    if (guide->zone.inside > 0)
        return sentence_of("Place %s in the central %dx%d", stone, guide->zone.inside,
                           guide->zone.inside);
    if (guide->zone.outside > 0)
        return sentence_of("Place %s outside the central %dx%d", stone, guide->zone.outside,
                           guide->zone.outside);
    return sentence_of("Place %s anywhere", stone);
}

static struct sentence tell_word(const struct model *model, enum action_kind kind, bool briefly)
{
    const char *other = narrate_color(color_other(model->to_act));
    const char *own = narrate_color(model->to_act);

    switch (kind) {
    case ACTION_SWAP:
        return briefly ? sentence_of("%s", action_names[kind])
                       : sentence_of("swap (take %s)", other);
    case ACTION_STAY:
        return briefly ? sentence_of("%s", action_names[kind]) : sentence_of("stay (keep %s)", own);
    case ACTION_EXTEND:
        return sentence_of("extend (add two)");
    case ACTION_DECLARE:
        return sentence_of("declare N: how many fifth moves, 1 to %d, Black must offer",
                           DECLARE_MAX);
    default:
        return sentence_of("propose POINTS (%d)", model->guide.proposals);
    }
}

/* Where a stone may be placed, placing it is the way to stay, and the row is short. */
static struct sentence tell_task(const struct model *model)
{
    unsigned can = model->guide.can;
    bool places = can & action_bit(ACTION_MOVE);
    struct sentence task = places ? tell_placing(model) : silence;
    const char *joint = places ? _(", or type ") : _("Type ");

    for (enum action_kind kind = ACTION_SWAP; kind < ACTION_KIND_COUNT; kind++) {
        if (!(can & action_bit(kind)) || (places && kind == ACTION_STAY))
            continue;
        task =
            sentence_of("%s%s%s", task.text, joint,
                        tell_word(model, kind, places && (can & action_bit(ACTION_PROPOSE))).text);
        joint = _(" or ");
    }
    return sentence_of("%s.", task.text);
}

struct sentence narrate_question(const struct model *model)
{
    enum offer_kind asked = model_offer_to_answer(model);
    struct sentence offer = tell_offer(model, model->offer, model->players[model->offer_from].name,
                                       model->undo_to, &model->terms);

    if (model->offline && model->has_result && model->state == ROOM_WAITING && !*model->tournament)
        return sentence_of("The server has closed; q leaves.");
    if (model->offline)
        return sentence_of("The connection is lost. Reconnecting...");
    if (*model->tournament && model->state != ROOM_PLAYING)
        return silence;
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
    if (model->has_result && model->state == ROOM_WAITING && !model->is_gone)
        return sentence_of("Waiting for a new opponent; q leaves.");
    return model_is_my_turn(model) && model->guide.can ? tell_task(model) : silence;
}

struct sentence narrate_forbidden(const struct model *model)
{
    if (point_set_is_empty(&model->guide.forbidden))
        return silence;
    return sentence_of("Forbidden for Black (!): %s.", list_points(&model->guide.forbidden).text);
}

static struct sentence tell_rule(const struct game_options *game)
{
    switch (game->rule) {
    case RULE_RENJU:
        return game->foul_loses ? sentence_of("renju: ! marks where Black would lose")
                                : sentence_of("renju: ! is forbidden for Black");
    case RULE_CARO:
        return sentence_of("caro: exactly 5, not blocked at both ends");
    case RULE_STANDARD:
        return sentence_of("standard: exactly %d in a row", game->win);
    default:
        return sentence_of("freestyle: %d or more in a row", game->win);
    }
}

static struct sentence tell_game(const struct model *model)
{
    const struct game_options *game = &model->options.game;

    if (!options_named(&model->options, OPTION_RULE))
        return sentence_of("%dx%d, under a rule that is newer than this client", game->size,
                           game->size);
    if (game->opening == OPENING_FREE)
        return sentence_of("%dx%d %s", game->size, game->size, tell_rule(game).text);
    return sentence_of("%dx%d %s; %s opening", game->size, game->size, tell_rule(game).text,
                       narrate_keyword(opening_rules[game->opening].name));
}

struct sentence narrate_rules(const struct model *model)
{
    return model->options.rated ? sentence_of("%s; rated", tell_game(model).text)
                                : tell_game(model);
}

struct sentence narrate_players(const char *black, const char *white)
{
    return sentence_of("Black (X): %s. White (O): %s.", *black ? black : _("nobody yet"),
                       *white ? white : _("nobody yet"));
}

struct sentence narrate_summary(const struct game_options *options, int moves)
{
    return sentence_of(moves == 1 ? N_("%dx%d %s, %d move") : N_("%dx%d %s, %d moves"),
                       options->size, options->size, narrate_keyword(rule_sets[options->rule].name),
                       moves);
}

const char *narrate_score(enum color winner)
{
    static const char *const scores[] = {"=", "1-0", "0-1"};

    return scores[winner];
}

struct sentence narrate_tally(const struct model *model)
{
    const struct player *black = &model->players[COLOR_BLACK];
    const struct player *white = &model->players[COLOR_WHITE];

    if (!black->seated || !white->seated || *model->tournament)
        return silence;
    return sentence_of("Tally: %s %d, %s %d, draws %d", black->name, (int)black->wins, white->name,
                       (int)white->wins, (int)model->draws);
}
