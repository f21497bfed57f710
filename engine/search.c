#include "engine/search.h"

#include <stdlib.h>

#include "engine/forcing.h"
#include "engine/moves.h"

enum {
    DOUBT_STEP = 128,
    HISTORY_MAX = 4096,
    UNKNOWN_MIN_DEPTH = 4 * PLY,
};

struct node {
    int alpha, beta, depth;
    bool expects_cutoff;
    bool on_main_line; /* the window is open */
    bool threatened;   /* by an open three */
    bool has_tried_fours;
    struct evaluation evaluation;
    int64_t evaluated_at; /* in nodes: the activations are this position's until a move is played */
    int known_cell;       /* the table's move */
    int best, best_cell;
    int tried; /* moves that did not lose outright */
};

static int search_node(struct engine *engine, int alpha, int beta, int depth, bool expects_cutoff);

static const struct margins *margins_of(const struct engine *engine)
{
    return &engine->model->margins;
}

static void play(struct engine *engine, int cell)
{
    table_prefetch(&engine->table, position_hash_after(&engine->position, cell));
    engine_play(engine, cell);
}

static int from_table(int score, int ply)
{
    return score_is_decided(score) ? score + (score > 0 ? -ply : ply) : score;
}

static int to_table(int score, int ply)
{
    return from_table(score, -ply);
}

static void evaluate_here(struct engine *engine, struct node *node)
{
    engine->nodes += engine->evaluation_cost;
    node->evaluation = evaluate(engine->model, &engine->position, &engine->activations);
    node->evaluated_at = engine->nodes;
}

/* The reply to a four costs no depth. */
static int answer_four(struct engine *engine, const struct node *node)
{
    struct move_list blocks;
    int best = engine->position.ply + 2 - SCORE_WIN;

    moves_against_five(&engine->position, &blocks);
    while (blocks.count > 0 && best < node->beta) {
        int cell = entry_cell(moves_take_best(&blocks));
        if (position_forbids(&engine->position, cell))
            continue;
        play(engine, cell);
        int score = -search_node(engine, -node->beta, -int_max(node->alpha, best), node->depth,
                                 !node->on_main_line && !node->expects_cutoff);
        position_take_back(&engine->position);
        best = int_max(best, score);
    }
    return best;
}

/* A leaf's score: the guess, unless fours win. */
static int settle(struct engine *engine, const struct node *node, int guess)
{
    int win = guess < node->beta && !node->has_tried_fours ? forcing_win_by_fours(engine) : 0;

    return win ? win : guess;
}

static bool settles_node(const struct table_entry *known, const struct node *node, int score)
{
    if (!(known->bound & (score >= node->beta ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return !node->on_main_line &&
           (known->depth >= node->depth ||
            (score >= node->beta ? score_is_win(score) : score_is_loss(score)));
}

/* How much more the network doubts its value than usual. */
static int unrest_of(const struct margins *margins, const struct node *node)
{
    return node->evaluation.doubt * DOUBT_UNIT - margins->usual_doubt;
}

/* A margin that grows with the depth, and with the doubt. */
static int margin_at(const struct node *node, int base, int per_ply, int sixteenths_by_unrest)
{
    const int one = 16 * DOUBT_STEP;

    return int_max(base + per_ply * node->depth / PLY, 0) *
           int_max(one + sixteenths_by_unrest, one / 4) / one;
}

/* Gives up on a node that is far outside the window, and looks less deep at a calm one. */
static bool prune_node(struct engine *engine, struct node *node, int guess)
{
    const struct margins *margins = margins_of(engine);
    const int unrest = unrest_of(margins, node);
    const int lead = guess - node->beta;

    if (node->on_main_line || engine->exhaustive || score_is_decided(node->beta))
        return false;
    if (-lead >
        margin_at(node, margins->razor_base, margins->razor, unrest * margins->razor_doubt)) {
        node->best = settle(engine, node, guess);
        return true;
    }
    if (!node->threatened && lead >= margin_at(node, margins->futility_base, margins->futility,
                                               unrest * margins->futility_doubt)) {
        node->best = node->beta + lead / 2; /* no search bears the rest out */
        return true;
    }
    node->depth -= int_min(int_max(-unrest, 0) * margins->calm_reduction / DOUBT_STEP,
                           int_max(node->depth, 0) / 2);
    return false;
}

/* Four times the logarithm to base 2, roughly. */
static int log_of(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);

    return 4 * whole + (number << 2 >> whole & 3);
}

static int reduction(const struct margins *margins, const struct node *node, int gap)
{
    int late = log_of(node->tried + 1) * (log_of(node->depth + PLY) - log_of(PLY));

    return (margins->late_reduction * late + margins->gap_reduction * gap) / (4 * PRIOR_ONE) +
           node->expects_cutoff * margins->cut_reduction +
           (node->best > node->alpha) * margins->settled_reduction -
           node->on_main_line * margins->main_line_relief;
}

static int cost_of(const struct engine *engine, const struct node *node, int cell)
{
    const struct margins *margins = margins_of(engine);
    const enum threat threat = position_threat(&engine->position, engine->position.side, cell);

    if (node->threatened)
        return engine->exhaustive ? PLY / 2 : margins->defence_cost;
    if (threat < THREAT_THREE || engine->exhaustive)
        return PLY;
    return threat >= THREAT_FOUR ? margins->four_cost : margins->three_cost;
}

/* `gap` is how far the move's prior lies below the best. */
static void try_move(struct engine *engine, struct node *node, int cell, int gap)
{
    const struct margins *margins = margins_of(engine);
    const int alpha = int_max(node->alpha, node->best);
    const bool first = node->best == -SCORE_INFINITE;
    int depth = node->depth - cost_of(engine, node, cell);
    int less = first || engine->exhaustive || depth < PLY ? 0 : reduction(margins, node, gap);
    int score = alpha + 1;

    play(engine, cell);
    if (less > 0)
        score = -search_node(engine, -alpha - 1, -alpha, int_max(depth - less, 1), true);
    if (less > PLY && score > alpha + margins->surprise_margin)
        depth += margins->surprise_extension;
    if (score > alpha && !(first && node->on_main_line))
        score = -search_node(engine, -alpha - 1, -alpha, depth, !node->expects_cutoff);
    if (node->on_main_line && (first || (score > alpha && score < node->beta)))
        score = -search_node(engine, -node->beta, -alpha, depth, false);
    position_take_back(&engine->position);

    node->tried += !score_is_loss(score);
    if (score > alpha)
        node->best_cell = cell;
    node->best = int_max(node->best, score);
}

static bool has_tried_enough(const struct engine *engine, const struct node *node, int gap)
{
    const struct margins *margins = margins_of(engine);
    const int depth = int_max(node->depth, 0);
    const int per_ply = margins->count_per_ply + margins->count_per_square * depth / (4 * PLY);

    return !engine->exhaustive && !score_is_loss(node->best) &&
           ((node->tried + 1) * 16 > margins->count_base + per_ply * depth / PLY ||
            gap > margins->gap_base + margins->gap_per_ply * depth / PLY);
}

static int16_t *counter_move(struct engine *engine)
{
    return &engine->counters[engine->position.side][engine->position.now->last - NO_CELL];
}

static void rate_moves(struct engine *engine, struct node *node, const struct point_set *points,
                       struct move_list *moves)
{
    const struct margins *margins = margins_of(engine);
    const int16_t *history = engine->history[engine->position.side];
    const int killer = engine->killers[engine->position.ply];
    const int counter = *counter_move(engine);

    if (node->evaluated_at != engine->nodes)
        evaluate_here(engine, node);
    evaluate_moves(engine->model, &engine->position, &engine->activations, points, moves);
    for (int i = 0; i < moves->count; i++) {
        int cell = entry_cell(moves->entries[i]);
        moves->entries[i] += (history[cell] * margins->history_weight / HISTORY_MAX +
                              (cell == killer) * margins->killer_bonus +
                              (cell == counter) * margins->counter_bonus) *
                             ENTRY_CELLS;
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
    int change = int_clamp(node->depth * 4, 0, HISTORY_MAX / 4);

    if (node->threatened)
        return;
    engine->killers[engine->position.ply] = *counter_move(engine) = (int16_t)node->best_cell;
    adjust_history(engine, node->best_cell, change);
    for (int i = 0; i < failed_count; i++)
        if (failed[i] != node->best_cell)
            adjust_history(engine, failed[i], -change);
}

static void try_moves(struct engine *engine, struct node *node)
{
    struct position *position = &engine->position;
    const int known_gap = node->known_cell == NO_CELL ? 0 : margins_of(engine)->known_gap;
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
    if (node->best < node->beta)
        rate_moves(engine, node, &points, &moves);
    for (bool first = true; moves.count > 0 && node->best < node->beta && !engine->stopped;
         first = false) {
        int32_t entry = moves_take_best(&moves);
        int cell = entry_cell(entry);
        best_prior = first ? entry_prior(entry) + known_gap : best_prior;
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

static void remember(struct engine *engine, const struct node *node, int depth, int bound)
{
    if (engine->stopped)
        return;
    table_store(&engine->table, engine->position.now->hash,
                (struct table_entry){.score = (int16_t)to_table(node->best, engine->position.ply),
                                     .depth = (int16_t)depth,
                                     .evaluation = node->evaluation.score,
                                     .cell = (int16_t)node->best_cell,
                                     .bound = (uint8_t)bound,
                                     .doubt = node->evaluation.doubt});
}

/* Evaluating is the dearest step, so the table keeps every evaluation. True if fours win. */
static bool win_or_evaluate(struct engine *engine, struct node *node,
                            const struct table_entry *known)
{
    const struct position *position = &engine->position;

    if (known) {
        node->evaluation = (struct evaluation){known->evaluation, known->doubt};
        return false;
    }
    /* A four-three so often wins that it is worth trying first. */
    if (position_count(position, position->side, THREAT_FOUR_THREE)) {
        int win = forcing_win_by_fours(engine);
        node->has_tried_fours = true;
        if (win && (win >= node->beta || node->depth <= 0)) {
            node->evaluation.score = EVALUATION_MAX;
            node->best = win;
            return true;
        }
    }
    evaluate_here(engine, node);
    return false;
}

static void search_moves(struct engine *engine, struct node *node)
{
    const struct margins *margins = margins_of(engine);

    /* With no move to start from, a full search would be a dear one. */
    if (node->known_cell == NO_CELL && node->depth >= UNKNOWN_MIN_DEPTH && !engine->exhaustive)
        node->depth -= margins->unknown_reduction;
    try_moves(engine, node);
    if (node->best == -SCORE_INFINITE) /* no defence, or only forbidden points */
        node->best = node->threatened ? engine->position.ply + 4 - SCORE_WIN : 0;
}

/* An earlier search's bound is a better guess than the evaluation that it contradicts. */
static int guess_score(const struct node *node, const struct table_entry *known)
{
    const int score = node->evaluation.score;

    if (!known || score_is_decided(known->score))
        return score;
    return known->bound & (known->score > score ? BOUND_LOWER : BOUND_UPPER) ? known->score : score;
}

/* The search goes on past its depth while the network is in great doubt. */
static bool is_leaf(const struct margins *margins, const struct node *node)
{
    int unrest = int_max(unrest_of(margins, node), 0);

    return node->depth + unrest * margins->restless_extension / DOUBT_STEP <= 0;
}

static int bound_of(const struct node *node)
{
    return (node->best > node->alpha ? BOUND_LOWER : 0) |
           (node->best < node->beta ? BOUND_UPPER : 0);
}

static int search_freely(struct engine *engine, struct node *node)
{
    const struct position *position = &engine->position;
    const int depth = node->depth; /* as asked for, before any reduction */
    struct table_entry copy;
    const struct table_entry *known = table_look_up(&engine->table, position->now->hash, &copy);
    const int known_score = known ? from_table(known->score, position->ply) : 0;

    if (known && settles_node(known, node, known_score))
        return known_score;
    if (win_or_evaluate(engine, node, known)) {
        remember(engine, node, 0, BOUND_LOWER);
        return node->best;
    }
    node->known_cell = known ? known->cell : NO_CELL;
    node->threatened = position_count(position, !position->side, THREAT_OPEN_FOUR) > 0;
    if (is_leaf(margins_of(engine), node)) {
        node->best = settle(engine, node, guess_score(node, known));
        if (!known)
            remember(engine, node, depth, node->best < node->beta ? BOUND_EXACT : BOUND_LOWER);
    } else if (prune_node(engine, node, guess_score(node, known))) {
        if (!known)
            remember(engine, node, 0, BOUND_NONE);
    } else {
        search_moves(engine, node);
        remember(engine, node, depth, bound_of(node));
    }
    return node->best;
}

static int search_node(struct engine *engine, int alpha, int beta, int depth, bool expects_cutoff)
{
    const struct position *position = &engine->position;
    struct node node = {.alpha = alpha,
                        .beta = beta,
                        .depth = depth,
                        .expects_cutoff = expects_cutoff,
                        .on_main_line = beta > alpha + 1,
                        .evaluated_at = -1,
                        .best = -SCORE_INFINITE,
                        .best_cell = NO_CELL};
    int win = forcing_win_at_sight(position);

    if (win || position->empty_count == 0 || engine->stopped)
        return win;
    if (position->ply >= MAX_PLY - 3)
        return 0;
    if (position_count(position, !position->side, THREAT_FIVE))
        return answer_four(engine, &node);
    if (depth > 0 && alpha >= SCORE_WIN - position->ply - 5)
        return alpha; /* no win from here could be quick enough */
    return search_freely(engine, &node);
}

int search(struct engine *engine, int alpha, int beta, int depth)
{
    return search_node(engine, alpha, beta, depth, beta == alpha + 1);
}
