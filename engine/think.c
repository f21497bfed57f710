#include "engine/think.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "engine/evaluate.h"
#include "engine/moves.h"
#include "engine/search.h"

enum {
    EXHAUSTIVE_POINTS = 12,
    FIRST_WINDOW = 30,
    WINDOW_MIN_DEPTH = 4,
    LAST_START_PERCENT = 75, /* of the time: a later search would seldom finish its first move */
    DEPTHS_AFTER_PROOF = 2,  /* to find a quicker win, or a longer defence */
    FORCED_MOVE_DEPTH = 2,   /* enough for a rough score */
};

struct root_move {
    int cell, gap, bonus;
    int score; /* from the latest search of it, which may be only a bound */
};

struct root {
    struct engine *engine;
    struct root_move moves[BOARD_MAX_POINTS];
    int count;
    struct choice choice;
};

static void add_moves(struct root *root, const struct point_set *points)
{
    struct move_list list;
    int best_prior = 0;

    moves_rate(&root->engine->model, &root->engine->position, points, &list);
    while (list.count > 0) {
        int32_t entry = moves_take_best(&list);
        if (position_forbids(&root->engine->position, entry_cell(entry)))
            continue;
        best_prior = root->count == 0 ? entry_prior(entry) : best_prior;
        root->moves[root->count++] =
            (struct root_move){.cell = entry_cell(entry), .gap = best_prior - entry_prior(entry)};
    }
}

static void find_urgent_points(struct position *position, struct point_set *points)
{
    int five = moves_find(position, position->side, THREAT_FIVE);
    struct move_list blocks;

    *points = (struct point_set){0};
    if (five != NO_CELL) {
        point_set_add(points, cell_point(five));
    } else if (position_count(position, !position->side, THREAT_FIVE)) {
        moves_against_five(position, &blocks);
        for (int i = 0; i < blocks.count; i++)
            point_set_add(points, cell_point(entry_cell(blocks.entries[i])));
    } else if (position->empty_count == position->size * position->size) {
        point_set_add(points, (struct point){position->size / 2, position->size / 2});
    } else {
        moves_choose_points(position, points);
    }
}

/* When nothing saves the game, it still blocks something, and then plays anywhere legal. */
static void list_moves(struct root *root, const struct effort *effort)
{
    struct position *position = &root->engine->position;
    struct point_set points;
    uint64_t random = effort->seed;

    find_urgent_points(position, &points);
    add_moves(root, effort->among ? effort->among : &points);
    if (root->count == 0 && !effort->among) {
        int five = moves_find(position, !position->side, THREAT_FIVE);
        points = position->now->fours[!position->side];
        if (five != NO_CELL && !position_forbids(position, five))
            root->moves[root->count++] = (struct root_move){.cell = five};
        else
            add_moves(root, &points);
    }
    if (root->count == 0 && !effort->among) {
        for (int row = 0; row < position->size; row++)
            points.rows[row] = ((1U << position->size) - 1) & ~position->board.stones[0].rows[row] &
                               ~position->board.stones[1].rows[row];
        add_moves(root, &points);
    }
    for (int i = 0; effort->noise > 0 && i < root->count; i++)
        root->moves[i].bonus = random_below(&random, effort->noise);
}

static int shifted(int score, int by)
{
    return score_is_decided(score) ? score : score + by;
}

static int search_after(struct root *root, const struct root_move *move, int alpha, int beta,
                        int depth)
{
    struct engine *engine = root->engine;

    if (position_threat(&engine->position, engine->position.side, move->cell) == THREAT_FIVE)
        return SCORE_WIN - 1;
    engine_play(engine, move->cell);
    int score = -search(engine, -shifted(beta, -move->bonus), -shifted(alpha, -move->bonus), depth);
    position_take_back(&engine->position);
    return shifted(score, move->bonus);
}

static int search_later_move(struct root *root, int index, int alpha, int beta, int depth)
{
    const struct root_move *move = &root->moves[index];
    int less = int_min(index, 8) * PLY / 8 + move->gap * 6 / PRIOR_ONE - PLY / 2;
    int score = alpha + 1;

    if (less > 0 && depth > PLY && !root->engine->exhaustive)
        score = search_after(root, move, alpha, alpha + 1, int_max(depth - less, PLY));
    if (score > alpha)
        score = search_after(root, move, alpha, alpha + 1, depth);
    return score > alpha && score < beta ? search_after(root, move, alpha, beta, depth) : score;
}

static void promote(struct root *root, int index)
{
    struct root_move best = root->moves[index];

    for (int i = index; i > 0; i--)
        root->moves[i] = root->moves[i - 1];
    root->moves[0] = best;
    root->choice.cell = best.cell;
    root->choice.score = shifted(best.score, -best.bonus);
}

static int search_root(struct root *root, int alpha, int beta, int depth)
{
    int best = -SCORE_INFINITE;

    for (int i = 0; i < root->count && best < beta; i++) {
        struct root_move *move = &root->moves[i];
        int floor = int_max(alpha, best);
        if (score_is_loss(move->score) && move->score <= best)
            continue;
        int score = i == 0 ? search_after(root, move, alpha, beta, depth)
                           : search_later_move(root, i, floor, beta, depth);
        if (root->engine->stopped)
            break;
        move->score = score;
        best = int_max(best, score);
        if (score > floor)
            promote(root, i);
    }
    return best;
}

/* Starts with a narrow window around the last score, and widens the side that fails. */
static void search_to_depth(struct root *root, int plies)
{
    int guess = root->moves[0].score;
    int width =
        plies >= WINDOW_MIN_DEPTH && !score_is_decided(guess) ? FIRST_WINDOW : SCORE_WIN * 2;
    int alpha = int_max(guess - width, -SCORE_INFINITE);
    int beta = int_min(guess + width, SCORE_INFINITE);

    for (;;) {
        int score = search_root(root, alpha, beta, (plies - 1) * PLY);
        if (root->engine->stopped || (score > alpha && score < beta))
            break;
        width = score_is_decided(score) || width > EVALUATION_MAX ? SCORE_WIN * 2 : width * 2;
        if (score <= alpha)
            alpha = int_max(score - width, -SCORE_INFINITE);
        else
            beta = int_min(score + width, SCORE_INFINITE);
    }
}

/* A search that ends early may have refuted its first move and not yet found a better one. */
static void avoid_known_loss(struct root *root)
{
    for (int i = 1; i < root->count && score_is_loss(root->moves[0].score); i++)
        if (!score_is_loss(root->moves[i].score))
            promote(root, i);
}

static void deepen(struct root *root, const struct effort *effort, int64_t began)
{
    struct engine *engine = root->engine;
    int last = effort->depth ? int_min(effort->depth, MAX_DEPTH) : MAX_DEPTH;
    int proofs_in_a_row = 0;
    struct choice best_win = {NO_CELL, 0};

    if (root->count == 1 && !effort->needs_score)
        last = int_min(last, FORCED_MOVE_DEPTH);
    for (int plies = 1; plies <= last && !engine->stopped; plies++) {
        search_to_depth(root, plies);
        /* A leaf tries every four, but a deeper search prunes those that look poor. So it can miss
         * a win that the one before has proved. */
        if (score_is_win(root->choice.score) && root->choice.score > best_win.score)
            best_win = root->choice;
        proofs_in_a_row = score_is_decided(root->choice.score) ? proofs_in_a_row + 1 : 0;
        if (proofs_in_a_row > DEPTHS_AFTER_PROOF ||
            (effort->ms && (monotonic_ms() - began) * 100 > effort->ms * LAST_START_PERCENT) ||
            (engine->exhaustive && plies > engine->position.empty_count))
            break;
    }
    avoid_known_loss(root);
    if (best_win.cell != NO_CELL)
        root->choice = best_win;
}

struct choice think(struct engine *engine, const struct effort *effort)
{
    struct root root = {.engine = engine, .choice.cell = NO_CELL};
    int64_t began = monotonic_ms();

    engine_set_limits(engine, effort->ms, effort->nodes);
    engine->exhaustive = engine->position.empty_count <= EXHAUSTIVE_POINTS;
    engine->table.age++;
    list_moves(&root, effort);
    if (root.count > 0) {
        root.choice.cell = root.moves[0].cell;
        deepen(&root, effort, began);
    }
    return root.choice;
}
