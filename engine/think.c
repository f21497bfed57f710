#include "engine/think.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "engine/moves.h"
#include "engine/network/evaluate.h"
#include "engine/root.h"
#include "engine/search.h"
#include "engine/threads/team.h"

enum {
    EXHAUSTIVE_POINTS = 12,
    WINDOW_MIN_DEPTH = 4,
    LAST_START_PERCENT = 75, /* of the time: a later search would seldom finish its first move */
    DEPTHS_AFTER_PROOF = 2,  /* to find a quicker win, or a longer defence */
    FORCED_MOVE_DEPTH = 2,   /* enough for a rough score */
};

/* In less, helpers would hardly have started, and waiting for them could lose on time. */
enum { MIN_TEAM_MS = 20 };

/* A helper's own copy of the search. */
struct share {
    struct root root;
    struct effort effort;
    struct root_move moves[BOARD_MAX_POINTS];
};

static void add_moves(struct root *root, const struct point_set *points)
{
    struct engine *engine = root->engine;
    struct move_list list;
    int best_prior = 0;

    evaluate(engine->model, &engine->position, &engine->activations);
    evaluate_moves(engine->model, &engine->position, &engine->activations, points, &list);
    while (list.count > 0) {
        int32_t entry = moves_take_best(&list);
        if (position_forbids(&engine->position, entry_cell(entry)))
            continue;
        best_prior = root->count == 0 ? entry_prior(entry) : best_prior;
        root->moves[root->count++] =
            (struct root_move){.cell = entry_cell(entry), .gap = best_prior - entry_prior(entry)};
    }
}

void think_find_urgent_points(struct position *position, struct point_set *points)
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

/* The priors know nothing of fives, and a short search might never get to the only defence. */
static void put_first(struct root *root, const struct point_set *points)
{
    for (int i = 0, next = 0; i < root->count; i++) {
        const struct root_move move = root->moves[i];
        if (!point_set_has(points, cell_point(move.cell)))
            continue;
        memmove(root->moves + next + 1, root->moves + next, (size_t)(i - next) * sizeof move);
        root->moves[next++] = move;
    }
}

/* When nothing saves the game, it still blocks something. */
static void find_last_stand(const struct position *position, struct point_set *points)
{
    int five = moves_find(position, !position->side, THREAT_FIVE);

    *points = position->now->fours[!position->side];
    if (five != NO_CELL && !position_forbids(position, five)) {
        *points = (struct point_set){0};
        point_set_add(points, cell_point(five));
    }
}

static void list_given_moves(struct root *root, const struct point_set *given)
{
    struct position *position = &root->engine->position;
    struct point_set urgent;

    think_find_urgent_points(position, &urgent);
    if (point_set_is_empty(&urgent))
        find_last_stand(position, &urgent);
    add_moves(root, given);
    put_first(root, &urgent);
}

static void list_own_moves(struct root *root)
{
    struct position *position = &root->engine->position;
    struct point_set points;

    think_find_urgent_points(position, &points);
    add_moves(root, &points);
    if (root->count > 0)
        return;
    find_last_stand(position, &points);
    add_moves(root, &points);
    if (root->count > 0)
        return;
    for (int row = 0; row < position->size; row++) /* anywhere that is legal */
        points.rows[row] = ((1U << position->size) - 1) & ~position->board.stones[0].rows[row] &
                           ~position->board.stones[1].rows[row];
    add_moves(root, &points);
}

static void list_moves(struct root *root, const struct effort *effort)
{
    uint64_t random = effort->seed;

    if (effort->among)
        list_given_moves(root, effort->among);
    else
        list_own_moves(root);
    for (int i = 0; effort->noise > 0 && i < root->count; i++)
        root->moves[i].bonus = random_below(&random, effort->noise);
}

static int search_after(struct root *root, const struct root_move *move, int alpha, int beta,
                        int depth)
{
    struct engine *engine = root->engine;

    if (position_threat(&engine->position, engine->position.side, move->cell) == THREAT_FIVE)
        return SCORE_WIN - 1;
    engine_play(engine, move->cell);
    int score = -search(engine, -score_shifted(beta, -move->bonus),
                        -score_shifted(alpha, -move->bonus), depth);
    position_take_back(&engine->position);
    return score_shifted(score, move->bonus);
}

static int search_later_move(struct root *root, int index, int alpha, int beta, int depth)
{
    const struct root_move *move = &root->moves[index];
    const struct margins *margins = &root->engine->model->margins;
    int less = int_min(index, 8) * margins->root_late_reduction / 8 +
               move->gap * margins->root_gap_reduction / (4 * PRIOR_ONE) - PLY / 2;
    int score = alpha + 1;

    if (less > 0 && depth > PLY && !root->engine->exhaustive)
        score = search_after(root, move, alpha, alpha + 1, int_max(depth - less, PLY));
    if (score > alpha)
        score = search_after(root, move, alpha, alpha + 1, depth);
    return score > alpha && score < beta ? search_after(root, move, alpha, beta, depth) : score;
}

static int search_root(struct root *root, int alpha, int beta, int depth)
{
    const struct onlooker *onlooker = root->onlooker;
    int best = -SCORE_INFINITE;

    for (int i = 0; i < root->count && best < beta; i++) {
        struct root_move *move = &root->moves[i];
        int floor = int_max(alpha, best);
        if (score_is_loss(move->score) && move->score <= best)
            continue;
        int64_t nodes_before = root->engine->nodes;
        if (onlooker)
            onlooker->trying(onlooker->context, move->cell);
        int score = i == 0 ? search_after(root, move, alpha, beta, depth)
                           : search_later_move(root, i, floor, beta, depth);
        move->nodes += root->engine->nodes - nodes_before;
        if (root->engine->stopped)
            break;
        move->score = score;
        if (onlooker)
            onlooker->tried(onlooker->context, root_choice_of(move), score > floor);
        best = int_max(best, score);
        if (score > floor) {
            root_promote(root, i);
            root->progress = 2 * (depth / PLY) + 1;
        }
    }
    return best;
}

/* Starts with a narrow window around the last score, and widens the side that fails. */
static void search_to_depth(struct root *root, int plies)
{
    int guess = root->moves[0].score;
    bool is_steady = plies >= WINDOW_MIN_DEPTH && !score_is_decided(guess);
    int width = is_steady ? root->engine->model->margins.first_window : SCORE_WIN * 2;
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
            root_promote(root, i);
}

/* Each further line is the best of the moves that are left. */
static void search_lines(struct root *root, int lines, int plies)
{
    search_to_depth(root, plies);
    for (int line = 1; line < lines && !root->engine->stopped; line++) {
        struct root rest = {
            .engine = root->engine, .moves = root->moves + line, .count = root->count - line};
        search_to_depth(&rest, plies);
        if (root->engine->stopped)
            return;
        /* In full, a move can turn out better than it did while it was only being ruled out. */
        int place = line;
        while (place > 0 && root->moves[place - 1].score < root->moves[line].score)
            place--;
        rest.moves = root->moves + place;
        root_promote(&rest, line - place);
        root->choice = root_choice_of(&root->moves[0]);
    }
}

void ranking_put_first(struct ranking *ranking, struct choice choice)
{
    struct ranked *moves = ranking->moves;
    int index = 0;

    if (ranking->count == 0)
        moves[ranking->count++] = (struct ranked){choice, 0};
    while (index < ranking->count - 1 && moves[index].choice.cell != choice.cell)
        index++;
    struct ranked first = {choice,
                           moves[index].choice.cell == choice.cell ? moves[index].nodes : 0};
    for (; index > 0; index--)
        moves[index] = moves[index - 1];
    moves[0] = first;
    for (int i = 1; i < ranking->count; i++)
        moves[i].choice.score = int_min(moves[i].choice.score, choice.score);
}

static void finish_depth(struct root *root, struct ranking *ranking, int lines, int plies)
{
    struct signals *signals = root->engine->signals;

    root->progress = 2 * plies;
    if (signals && plies > atomic_load(&signals->depth))
        atomic_store(&signals->depth, plies);
    if (!ranking)
        return;
    ranking->depth = plies;
    ranking->count = lines;
    for (int i = 0; i < lines; i++)
        ranking->moves[i] = (struct ranked){root_choice_of(&root->moves[i]), root->moves[i].nodes};
    if (root->best_win.cell != NO_CELL)
        ranking_put_first(ranking, root->best_win);
    if (root->onlooker)
        root->onlooker->ranked(root->onlooker->context);
}

/* Threads at the same depth would do much the same work. So helpers skip the depths that are done,
 * and every other one keeps a depth ahead. */
static int next_depth(const struct root *root, int plies, int last)
{
    if (root->thread == 0 || plies == last)
        return plies + 1;
    int done = int_max(plies, atomic_load(&root->engine->signals->depth));
    return int_min(done + 1 + root->thread % 2, last);
}

static bool are_decided(const struct root *root, int lines)
{
    for (int i = 1; i < lines; i++)
        if (!score_is_decided(root->moves[i].score))
            return false;
    return score_is_decided(root->choice.score);
}

static void deepen(struct root *root, const struct effort *effort, int64_t began)
{
    struct engine *engine = root->engine;
    const int lines = int_clamp(effort->lines, 1, root->count);
    int last = effort->depth ? int_min(effort->depth, MAX_DEPTH) : MAX_DEPTH;
    int proofs_in_a_row = 0;

    if (root->count == 1 && !effort->needs_score)
        last = int_min(last, FORCED_MOVE_DEPTH);
    for (int plies = 1; plies <= last && !engine->stopped; plies = next_depth(root, plies, last)) {
        search_lines(root, lines, plies);
        root_keep_win(root, root->choice);
        if (!engine->stopped)
            finish_depth(root, effort->ranking, lines, plies);
        proofs_in_a_row = are_decided(root, lines) ? proofs_in_a_row + 1 : 0;
        if (proofs_in_a_row > DEPTHS_AFTER_PROOF ||
            (effort->ms && (monotonic_ms() - began) * 100 > effort->ms * LAST_START_PERCENT) ||
            (engine->exhaustive && plies > engine->position.empty_count))
            break;
    }
}

static void prepare(struct engine *engine, const struct effort *effort)
{
    engine_set_limits(engine, effort->ms, effort->nodes);
    engine->exhaustive = engine->position.empty_count <= EXHAUSTIVE_POINTS;
}

static void help(struct engine *helper, int index, void *shares)
{
    struct share *share = (struct share *)shares + index;

    share->root.engine = helper;
    prepare(helper, &share->effort);
    deepen(&share->root, &share->effort, 0);
}

/* "Lazy SMP": all threads search the same moves, and gain from each other's entries in the table.
 * If memory or threads run short, there are fewer helpers. */
static void deepen_together(struct root *root, const struct effort *effort, int64_t began)
{
    int helpers = int_min(effort->threads, MAX_THREADS) - 1;
    struct share *shares = calloc((size_t)helpers, sizeof *shares);
    struct team team;

    helpers = shares ? helpers : 0;
    for (int i = 0; i < helpers; i++) {
        struct share *share = &shares[i];
        share->effort = (struct effort){.nodes = effort->nodes,
                                        .depth = effort->depth,
                                        .needs_score = effort->needs_score,
                                        .lines = effort->lines};
        share->root = *root;
        share->root.moves =
            memcpy(share->moves, root->moves, (size_t)root->count * sizeof *root->moves);
        share->root.thread = i + 1;
        share->root.onlooker = NULL;
    }
    team_start(&team, root->engine, helpers, help, shares);
    deepen(root, effort, began);
    team_finish(&team);
    for (int i = 0; i < helpers; i++)
        root_learn_from(root, &shares[i].root, effort->lines <= 1);
    free(shares);
}

/* The last depth may be unfinished, and yet have refuted a move or found a better one. */
static void settle_ranking(const struct root *root, struct ranking *ranking)
{
    for (int i = ranking->count - 1; i >= 0; i--) {
        struct ranked ranked = ranking->moves[i];
        int score = root->moves[root_index_of(root, ranked.choice.cell)].score;
        int place = i;
        if (!score_is_loss(score))
            continue;
        for (; place + 1 < ranking->count && ranking->moves[place + 1].choice.score > score;
             place++)
            ranking->moves[place] = ranking->moves[place + 1];
        ranked.choice.score = score;
        ranking->moves[place] = ranked;
    }
    ranking_put_first(ranking, root->choice);
}

struct choice think(struct engine *engine, const struct effort *effort)
{
    struct root_move moves[BOARD_MAX_POINTS];
    struct root root = {engine, moves, .choice.cell = NO_CELL, .best_win.cell = NO_CELL,
                        .onlooker = effort->onlooker};
    int64_t began = monotonic_ms();

    prepare(engine, effort);
    engine->table.age++;
    list_moves(&root, effort);
    if (effort->ranking)
        effort->ranking->depth = effort->ranking->count = 0;
    if (root.count == 0)
        return root.choice;
    root.choice.cell = moves[0].cell;
    if (effort->proved)
        root_keep_win(&root, *effort->proved);
    if (effort->threads > 1 && (root.count > 1 || effort->needs_score) &&
        (!effort->ms || effort->ms >= MIN_TEAM_MS))
        deepen_together(&root, effort, began);
    else
        deepen(&root, effort, began);
    avoid_known_loss(&root);
    if (root.best_win.cell != NO_CELL)
        root.choice = root.best_win;
    if (effort->ranking)
        settle_ranking(&root, effort->ranking);
    return root.choice;
}
