#include "common/game/game.h"

#include <assert.h>
#include <stdlib.h>

enum { STONES_BEFORE_PASS = 3 };

const char *const ending_names[] = {"-",      "line",      "full",    "resign",
                                    "agreed", "abandoned", "time",    "forbidden",
                                    "passes", "aborted",   "decided", NULL};

void game_start(struct game *game, const struct game_options *options)
{
    game->options = *options;
    game_first_position(options, &game->board);
    game->move_count = 0;
    game->empty_points = board_count_empty(&game->board);
    game->to_move = options->first;
    game->phase =
        (struct phase){.step = opening_rules[options->opening].steps ? 0 : STEP_FREE_PLAY};
    game->result = (struct result){0};
}

void game_free(struct game *game)
{
    free(game->moves);
    *game = (struct game){0};
}

/* NULL in free play. */
static const struct opening_step *current_step(const struct game *game)
{
    const struct opening_step *steps = opening_rules[game->options.opening].steps;

    return steps && game->phase.step != STEP_FREE_PLAY ? &steps[game->phase.step] : NULL;
}

int game_player_to_act(const struct game *game)
{
    const struct opening_step *step = current_step(game);

    return game_player_of(game, step ? step->actor : game->to_move);
}

static bool is_bound_by_bans(const struct game *game)
{
    return rule_sets[game->options.rule].bans_black && game->to_move == COLOR_BLACK;
}

static int proposals_due(const struct game *game, const struct opening_step *step)
{
    return step->proposals ? step->proposals : game->phase.declared;
}

void game_guide(const struct game *game, struct guide *guide)
{
    const struct opening_step *step = current_step(game);

    *guide = (struct guide){.has_bans = is_bound_by_bans(game)};
    if (guide->has_bans)
        renju_find_forbidden(&game->board, &guide->forbidden);
    if (!step)
        return;
    for (enum action_kind kind = 0; kind < ACTION_KIND_COUNT; kind++)
        if (step->next[kind] != STEP_NOT_ALLOWED)
            guide->can |= action_bit(kind);
    guide->zone = step->zone;
    if (guide->can & action_bit(ACTION_PROPOSE))
        guide->proposals = proposals_due(game, step);
    if (step->picks)
        guide->choices = game->proposed;
}

static bool reserve_move(struct game *game)
{
    if (game->move_count < game->move_capacity)
        return true;
    int capacity = game->move_capacity ? game->move_capacity * 2 : 32;
    struct played_move *moves = realloc(game->moves, (size_t)capacity * sizeof *moves);
    if (!moves)
        return false;
    game->moves = moves;
    game->move_capacity = capacity;
    return true;
}

static enum verdict check_free(const struct game *game, struct point at)
{
    if (!point_within(at, game->options.size))
        return MOVE_OFF_BOARD;
    return board_at(&game->board, at) == COLOR_NONE ? MOVE_OK : MOVE_OCCUPIED;
}

static enum verdict check_pass(const struct game *game)
{
    int stones = game->options.size * game->options.size - game->empty_points;

    if (!rule_sets[game->options.rule].allows_pass)
        return MOVE_NO_PASSING;
    return current_step(game) || stones < STONES_BEFORE_PASS ? MOVE_EARLY_PASS : MOVE_OK;
}

static enum verdict check_stone(const struct game *game, struct point at)
{
    const struct opening_step *step = current_step(game);
    enum verdict verdict = check_free(game, at);

    if (verdict != MOVE_OK || !step)
        return verdict;
    if (step->next[ACTION_MOVE] == STEP_NOT_ALLOWED)
        return MOVE_NOT_NOW;
    if (step->picks && !point_set_has(&game->proposed, at))
        return MOVE_NOT_PROPOSED;
    return zone_contains(step->zone, game->options.size, at) ? MOVE_OK : MOVE_OUTSIDE_ZONE;
}

static void judge_stone(struct game *game, struct move move, enum ban ban)
{
    const struct game_options *options = &game->options;

    game->result.ban = ban;
    if (ban != BAN_NONE)
        game_end(game, ENDING_FORBIDDEN, COLOR_WHITE);
    else if (rules_find_win(&rule_sets[options->rule], options->win, &game->board, move.at,
                            &game->result.line))
        game_end(game, ENDING_LINE, move.color);
    else if (game->empty_points == 0)
        game_end(game, ENDING_FULL, COLOR_NONE);
}

static enum verdict make_move(struct game *game, struct point at)
{
    struct move move = {at, game->to_move};
    bool pass = point_is_pass(at);
    enum verdict verdict = pass ? check_pass(game) : check_stone(game, at);

    if (verdict != MOVE_OK)
        return verdict;
    enum ban ban = !pass && is_bound_by_bans(game) ? renju_ban(&game->board, at) : BAN_NONE;
    if (ban != BAN_NONE && !game->options.foul_loses)
        return MOVE_FORBIDDEN;
    if (!reserve_move(game))
        return MOVE_NO_MEMORY;

    game->moves[game->move_count++] =
        (struct played_move){move, game->phase, game_player_to_act(game)};
    game->to_move = color_other(move.color);
    if (!pass) {
        board_put(&game->board, at, move.color);
        game->empty_points--;
        judge_stone(game, move, ban);
    } else if (game->move_count > 1 && point_is_pass(game->moves[game->move_count - 2].move.at)) {
        game_end(game, ENDING_PASSES, COLOR_NONE);
    }
    return MOVE_OK;
}

static struct ruling propose(struct game *game, const struct action *action)
{
    const struct point *points = action->proposed;
    struct point_set proposed = {0};

    for (int i = 0; i < action->count; i++)
        if (check_free(game, points[i]) != MOVE_OK)
            return (struct ruling){check_free(game, points[i]), .at = points[i]};
    if (action->count != proposals_due(game, current_step(game)))
        return (struct ruling){.verdict = MOVE_WRONG_COUNT};
    for (int i = 0; i < action->count; i++) {
        for (int j = 0; j < i; j++)
            if (point_equal(points[j], points[i]) ||
                points_are_symmetric(&game->board, points[j], points[i]))
                return (struct ruling){MOVE_SYMMETRIC, points[j], points[i]};
        point_set_add(&proposed, points[i]);
    }
    game->proposed = proposed;
    return (struct ruling){.verdict = MOVE_OK};
}

static struct ruling carry_out(struct game *game, const struct action *action)
{
    const struct opening_step *step = current_step(game);

    if (action->kind == ACTION_MOVE)
        return (struct ruling){make_move(game, action->at), .at = action->at};
    if (!step || step->next[action->kind] == STEP_NOT_ALLOWED)
        return (struct ruling){.verdict = MOVE_NOT_NOW};
    if (action->kind == ACTION_PROPOSE)
        return propose(game, action);
    if (action->kind == ACTION_DECLARE)
        game->phase.declared = (uint8_t)action->count;
    if (action->kind == ACTION_SWAP)
        game->phase.swapped = !game->phase.swapped;
    return (struct ruling){.verdict = MOVE_OK};
}

struct ruling game_act(struct game *game, const struct action *action)
{
    const struct opening_step *step = current_step(game);

    if (game_is_over(game))
        return (struct ruling){.verdict = MOVE_GAME_OVER};
    struct ruling ruling = carry_out(game, action);
    if (ruling.verdict == MOVE_OK && step)
        game->phase.step = (int16_t)step->next[action->kind];
    return ruling;
}

enum verdict game_play(struct game *game, struct point at)
{
    return game_act(game, &(struct action){.kind = ACTION_MOVE, .at = at}).verdict;
}

void game_end(struct game *game, enum ending ending, enum color winner)
{
    game->result.ending = ending;
    game->result.winner = winner;
}

void game_undo(struct game *game, int keep)
{
    assert(keep >= 0 && keep <= game->move_count);
    while (game->move_count > keep) {
        const struct played_move *played = &game->moves[--game->move_count];
        if (!point_is_pass(played->move.at)) {
            board_put(&game->board, played->move.at, COLOR_NONE);
            game->empty_points++;
        }
        game->to_move = played->move.color;
        game->phase = played->before;
    }
    game->result = (struct result){0};
}

int game_undo_target(const struct game *game, int player)
{
    int index = game->move_count - 1;

    while (index >= 0 && game->moves[index].player != player)
        index--;
    return index;
}
