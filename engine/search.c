#include "engine/search.h"

#include <stdlib.h>

#include "engine/evaluate.h"
#include "engine/forcing.h"
#include "engine/moves.h"

/* Margins are in score, costs and reductions in parts of a PLY, and gaps in priors. */
enum {
    FUTILITY_MARGIN = 70,
    RAZOR_BASE = 100,
    RAZOR_MARGIN = 110,
    DEFENCE_COST = 8,
    MOVE_COUNT_BASE = 3,
    GAP_BASE = 130,
    GAP_PER_PLY = 40,
    GAP_REDUCTION = 10,
    LATE_REDUCTION = 5,
    KILLER_BONUS = 64,
    HISTORY_MAX = 4096,
    HISTORY_DIVISOR = 64,
};

struct node {
    int alpha, beta, depth;
    bool on_main_line; /* the window is open */
    bool threatened;   /* by an open three */
    int evaluation;
    int known_cell;
    int best, best_cell;
    int tried; /* moves that did not lose outright */
};

static int from_table(int score, int ply)
{
    return score_is_decided(score) ? score + (score > 0 ? -ply : ply) : score;
}

static int score_after(struct engine *engine, int cell, int alpha, int beta, int depth)
{
    engine_play(engine, cell);
    int score = -search(engine, -beta, -alpha, depth);
    position_take_back(&engine->position);
    return score;
}

/* The reply to a four costs no depth. */
static int answer_four(struct engine *engine, int alpha, int beta, int depth)
{
    struct move_list blocks;
    int best = engine->position.ply + 2 - SCORE_WIN;

    moves_against_five(&engine->position, &blocks);
    while (blocks.count > 0 && best < beta) {
        int cell = entry_cell(moves_take_best(&blocks));
        if (!position_forbids(&engine->position, cell))
            best = int_max(best, score_after(engine, cell, int_max(alpha, best), beta, depth));
    }
    return best;
}

static int settle(struct engine *engine, int evaluation, int beta)
{
    int win = evaluation < beta ? forcing_win_by_fours(engine) : 0;

    return win ? win : evaluation;
}

static bool settles_node(const struct table_entry *known, const struct node *node, int score)
{
    if (!(known->bound & (score >= node->beta ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return !node->on_main_line &&
           (known->depth >= node->depth ||
            (score >= node->beta ? score_is_win(score) : score_is_loss(score)));
}

/* Gives up on a node that is far outside the window. */
static bool prune_node(struct engine *engine, const struct node *node, int *score)
{
    const int evaluation = node->evaluation;

    if (node->on_main_line || engine->exhaustive || score_is_decided(node->beta))
        return false;
    if (evaluation + RAZOR_BASE + RAZOR_MARGIN * node->depth / PLY < node->alpha) {
        *score = settle(engine, evaluation, node->beta);
        return true;
    }
    *score = evaluation;
    return !node->threatened && evaluation - FUTILITY_MARGIN * node->depth / PLY >= node->beta;
}

static int log2_of(int number)
{
    return 31 - __builtin_clz((unsigned)number | 1U);
}

static int reduction(const struct node *node, int gap)
{
    int late = LATE_REDUCTION * log2_of(node->tried + 1) * log2_of(node->depth / PLY + 1) / 2;

    return int_max(late + gap * GAP_REDUCTION / PRIOR_ONE - (node->on_main_line ? PLY : 0), 0);
}

/* `gap` is how far the move's prior lies below the best. */
static void try_move(struct engine *engine, struct node *node, int cell, int gap)
{
    const int alpha = int_max(node->alpha, node->best);
    const int depth = node->depth - (node->threatened ? DEFENCE_COST : PLY);
    const bool first = node->best == -SCORE_INFINITE;
    int score = alpha + 1;

    engine_play(engine, cell);
    int less = first || engine->exhaustive || depth < PLY ? 0 : reduction(node, gap);
    if (less > 0)
        score = -search(engine, -alpha - 1, -alpha, int_max(depth - less, 1));
    if (score > alpha && !(first && node->on_main_line))
        score = -search(engine, -alpha - 1, -alpha, depth);
    if (node->on_main_line && (first || (score > alpha && score < node->beta)))
        score = -search(engine, -node->beta, -alpha, depth);
    position_take_back(&engine->position);

    node->tried += !score_is_loss(score);
    if (score > alpha)
        node->best_cell = cell;
    node->best = int_max(node->best, score);
}

static bool has_tried_enough(const struct engine *engine, const struct node *node, int gap)
{
    int plies = node->depth / PLY;

    return !engine->exhaustive && !score_is_loss(node->best) &&
           (node->tried >= MOVE_COUNT_BASE + plies + plies * plies / 4 ||
            gap > GAP_BASE + GAP_PER_PLY * node->depth / PLY);
}

static void add_experience(const struct engine *engine, struct move_list *moves)
{
    const int16_t *history = engine->history[engine->position.side];
    const int killer = engine->killers[engine->position.ply];

    for (int i = 0; i < moves->count; i++) {
        int cell = entry_cell(moves->entries[i]);
        moves->entries[i] +=
            (history[cell] / HISTORY_DIVISOR + (cell == killer) * KILLER_BONUS) * ENTRY_CELLS;
    }
}

static void adjust_history(struct engine *engine, int cell, int change)
{
    int16_t *history = &engine->history[engine->position.side][cell];

    *history = (int16_t)(*history + change - *history * abs(change) / HISTORY_MAX);
}

static void learn_refutation(struct engine *engine, const struct node *node, const int *failed,
                             int failed_count)
{
    int change = int_min(node->depth * 4, HISTORY_MAX / 4);

    if (node->threatened)
        return;
    engine->killers[engine->position.ply] = (int16_t)node->best_cell;
    adjust_history(engine, node->best_cell, change);
    for (int i = 0; i < failed_count; i++)
        if (failed[i] != node->best_cell)
            adjust_history(engine, failed[i], -change);
}

static void try_moves(struct engine *engine, struct node *node)
{
    struct position *position = &engine->position;
    struct point_set points;
    struct move_list moves;
    int failed[16];
    int failed_count = 0;
    int best_prior = 0;

    moves_choose_points(position, &points);
    if (node->known_cell != NO_CELL && point_set_has(&points, cell_point(node->known_cell)) &&
        !position_forbids(position, node->known_cell))
        try_move(engine, node, node->known_cell, 0);
    moves.count = 0;
    if (node->best < node->beta) {
        moves_rate(engine->model, position, &points, &moves);
        add_experience(engine, &moves);
    }
    for (bool first = true; moves.count > 0 && node->best < node->beta && !engine->stopped;
         first = false) {
        int32_t entry = moves_take_best(&moves);
        int cell = entry_cell(entry);
        best_prior = first ? entry_prior(entry) : best_prior;
        if (has_tried_enough(engine, node, best_prior - entry_prior(entry)))
            break;
        if (cell == node->known_cell || position_forbids(position, cell))
            continue;
        try_move(engine, node, cell, best_prior - entry_prior(entry));
        if (failed_count < (int)COUNT_OF(failed))
            failed[failed_count++] = cell;
    }
    if (node->best >= node->beta && !engine->stopped)
        learn_refutation(engine, node, failed, failed_count);
}

static void remember(struct engine *engine, const struct node *node)
{
    int bound =
        (node->best > node->alpha ? BOUND_LOWER : 0) | (node->best < node->beta ? BOUND_UPPER : 0);

    table_store(
        &engine->table, engine->position.now->hash,
        (struct table_entry){.score = (int16_t)from_table(node->best, -engine->position.ply),
                             .evaluation = (int16_t)node->evaluation,
                             .cell = (int16_t)node->best_cell,
                             .depth = (int16_t)node->depth,
                             .bound = (uint8_t)bound});
}

static int search_freely(struct engine *engine, struct node *node)
{
    const struct position *position = &engine->position;
    struct table_entry copy;
    const struct table_entry *known = table_look_up(&engine->table, position->now->hash, &copy);
    int score = known ? from_table(known->score, position->ply) : 0;

    if (known && settles_node(known, node, score))
        return score;
    node->known_cell = known ? known->cell : NO_CELL;
    node->evaluation = known ? known->evaluation : evaluate(engine->model, position);
    node->threatened = position_count(position, !position->side, THREAT_OPEN_FOUR) > 0;
    if (prune_node(engine, node, &score))
        return score;
    if (node->known_cell == NO_CELL && node->depth >= 4 * PLY && !engine->exhaustive)
        node->depth -= PLY; /* with no move to start from, a full search would be a dear one */
    try_moves(engine, node);
    if (node->best == -SCORE_INFINITE) /* no defence, or only forbidden points */
        node->best = node->threatened ? position->ply + 4 - SCORE_WIN : 0;
    if (!engine->stopped)
        remember(engine, node);
    return node->best;
}

int search(struct engine *engine, int alpha, int beta, int depth)
{
    const struct position *position = &engine->position;
    int win = forcing_win_at_sight(position);

    if (win || position->empty_count == 0 || engine->stopped)
        return win;
    if (position->ply >= MAX_PLY - 3)
        return 0;
    if (position_count(position, !position->side, THREAT_FIVE))
        return answer_four(engine, alpha, beta, depth);
    if (depth <= 0)
        return settle(engine, evaluate(engine->model, position), beta);
    if (alpha >= SCORE_WIN - position->ply - 5) /* no win from here could be quick enough */
        return alpha;
    return search_freely(engine, &(struct node){alpha, beta, depth, beta > alpha + 1,
                                                .best = -SCORE_INFINITE, .best_cell = NO_CELL});
}
