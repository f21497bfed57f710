#include "engine/answer.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "engine/analysis/candidates.h"
#include "engine/levels.h"
#include "engine/solver/solve.h"
#include "engine/threads/cores.h"

enum {
    FAIR_CANDIDATES = 16,
    FAIR_REACH = 3, /* from the other stones */
    SEARCHED_LINE_MAX_MOVES = 60,
    LINE_NODES = 100 * 1000, /* for each move of a win that is spelt out */
};

struct task {
    struct engine *engine;
    const struct question *question;
    struct effort effort;
    struct point_set legal;
    uint64_t random;
};

static int cell_or_none(struct point at)
{
    return point_is_pass(at) ? NO_CELL : cell_of(at);
}

/* Searches with one of `shares` equal parts of the time. */
static struct choice judge(struct task *task, const struct point_set *among, int shares)
{
    struct effort effort = level_effort(task->engine, task->question->level, task->effort);

    effort.ms = int64_max(effort.ms / shares, 1);
    effort.needs_score = true;
    effort.among = among;
    return think(task->engine, &effort);
}

static struct choice judge_one(struct task *task, int cell, int shares)
{
    struct point_set only = {0};

    point_set_add(&only, cell_point(cell));
    return judge(task, &only, shares);
}

static void decide_swap(struct task *task, struct answer *answer)
{
    const struct question *question = task->question;

    answer->score = judge(task, NULL, 1).score;
    bool is_behind = (question->own == question->to_move ? answer->score : -answer->score) < 0;
    answer->action.kind = is_behind ? ACTION_SWAP : ACTION_STAY;
}

/* The best first; then, in case too many of those mirror each other, all the rest. */
static void propose(struct task *task, struct answer *answer)
{
    struct point candidates[BOARD_MAX_POINTS];
    int searches = 2 * task->question->guide.proposals;
    int count = 0;

    while (answer->action.count < task->question->guide.proposals &&
           !point_set_is_empty(&task->legal)) {
        int cell = judge(task, &task->legal, count < searches ? searches : INT32_MAX).cell;
        candidates[count++] = cell_point(cell);
        task->legal.rows[cell_point(cell).row] &= ~(1U << cell_point(cell).col);
        question_propose(task->question, candidates, count, &answer->action);
    }
}

/* Lists the legal points that are close to the last stone, or else all of them. */
static int list_fair_candidates(const struct task *task, int cells[BOARD_MAX_POINTS])
{
    int size = task->question->board.size;
    struct point last = task->question->recent[0];
    int count = 0;

    if (point_is_pass(last))
        last = (struct point){size / 2, size / 2};
    for (int reach = FAIR_REACH + 1; count == 0 && reach <= 2 * BOARD_MAX_SIZE; reach *= 2)
        EACH_CELL (cell, &task->legal, size)
            if (abs(cell_point(cell).col - last.col) <= reach &&
                abs(cell_point(cell).row - last.row) <= reach)
                cells[count++] = cell;
    return count;
}

/* The opponent will take the better side, so the best stone is the one that favours neither. */
static struct choice choose_fair_stone(struct task *task)
{
    int cells[BOARD_MAX_POINTS];
    int count = list_fair_candidates(task, cells);
    struct choice fairest = {NO_CELL, SCORE_INFINITE};

    for (int tried = 0; tried < FAIR_CANDIDATES && count > 0; tried++) {
        int index = random_below(&task->random, count);
        struct choice choice = judge_one(task, cells[index], FAIR_CANDIDATES);
        cells[index] = cells[--count];
        if (abs(choice.score) < abs(fairest.score))
            fairest = choice;
    }
    return fairest;
}

/* On an empty board the search would always take the centre. */
static void vary_first_stone(struct task *task)
{
    int size = task->question->board.size;
    int spread = size >= 9 ? 3 : 1;
    struct point at = {size / 2 - spread / 2, size / 2 - spread / 2};

    at.col += random_below(&task->random, spread);
    at.row += random_below(&task->random, spread);
    task->legal = (struct point_set){0};
    point_set_add(&task->legal, at);
    task->effort.among = &task->legal;
}

static struct choice choose_stone(struct task *task)
{
    const struct question *question = task->question;
    const struct position *position = &task->engine->position;

    if (question->guide.can && question->swaps)
        return choose_fair_stone(task);
    if (question->guide.can)
        task->effort.among = &task->legal;
    else if (question->seed && !task->effort.among &&
             position->empty_count == position->size * position->size)
        vary_first_stone(task);
    return level_choose(task->engine, question->level, &task->effort);
}

/* White keeps the fifth move that is worst for Black. */
static struct choice pick_proposal(struct task *task)
{
    struct choice worst = {NO_CELL, SCORE_INFINITE};

    EACH_CELL (cell, &task->legal, task->question->board.size) {
        struct choice choice = judge_one(task, cell, PROPOSE_MAX);
        if (choice.score < worst.score)
            worst = choice;
    }
    return worst;
}

_Static_assert((int)MAX_PLY <= (int)ANSWER_LINE_MAX_MOVES, "an answer holds any win");

static void add_win(struct answer *answer, const struct win *win)
{
    if (answer->line_length + win->length > ANSWER_LINE_MAX_MOVES) {
        answer->line_length = 0;
        return;
    }
    for (int i = 0; i < win->length; i++)
        answer->line[answer->line_length++] =
            win->cells[i] == NO_CELL ? POINT_PASS : cell_point(win->cells[i]);
}

/* Plays both sides until the winner has a win by fours. The line is left empty if the win slips
 * away. */
static void spell_out_win(struct task *task, int cell, struct answer *answer)
{
    struct position *position = &task->engine->position;
    const int winner = position->side;
    const int64_t end = monotonic_ms() + task->question->ms + ENGINE_PATIENCE_MS / 4;
    struct win win;

    while (cell != NO_CELL && answer->line_length < SEARCHED_LINE_MAX_MOVES &&
           monotonic_ms() < end) {
        if (position->side == winner && solve_for_play(task->engine, 0, LINE_NODES, &win) &&
            (answer->line_length > 0 || win.cells[0] == cell)) {
            add_win(answer, &win);
            return;
        }
        if (position_threat(position, position->side, cell) == THREAT_FIVE)
            break;
        struct board board = position->board;
        enum color color = position_color_to_move(position);
        answer->line[answer->line_length++] = cell_point(cell);
        board_put(&board, cell_point(cell), color);
        position_set(position, &board, color_other(color), cell, position->now->last);
        cell = think(task->engine, &(struct effort){.nodes = LINE_NODES}).cell;
    }
    answer->line_length = 0;
}

static void solve(struct task *task, struct answer *answer)
{
    const struct question *question = task->question;
    struct win win;

    answer->proof = question->goal == GOAL_WIN_BY_FOURS
                        ? solve_by_fours(task->engine, question->ms, 0, &win)
                        : solve_by_threes(task->engine, question->ms, &win);
    answer->action.at = POINT_PASS;
    if (answer->proof != PROOF_WIN)
        return;
    add_win(answer, &win);
    answer->action.at = answer->line[0];
    answer->score = SCORE_WIN - win.length;
}

static void move(struct task *task, struct answer *answer)
{
    bool must_pick = !point_set_is_empty(&task->question->guide.choices);
    struct choice choice = must_pick ? pick_proposal(task) : choose_stone(task);

    answer->action.at = choice.cell == NO_CELL ? POINT_PASS : cell_point(choice.cell);
    answer->score = choice.cell == NO_CELL ? 0 : choice.score;
    if (task->question->explains && score_is_win(answer->score))
        spell_out_win(task, choice.cell, answer);
}

bool engine_set_up(struct engine *engine, const struct question *question,
                   const struct rule_set *rule)
{
    if (!engine_use_rules(engine, rule, question->win, question->board.size))
        return false;
    position_set(&engine->position, &question->board, question->to_move,
                 cell_or_none(question->recent[0]), cell_or_none(question->recent[1]));
    return true;
}

bool engine_answer(struct engine *engine, const struct question *question,
                   const struct rule_set *rule, struct effort limits, struct answer *answer)
{
    struct task task = {engine, question, limits, .random = (uint64_t)question->seed};
    const unsigned can = question->guide.can;

    if (!engine_set_up(engine, question, rule))
        return false;
    question_find_legal_points(question, &task.legal);
    task.effort.ms = question->ms;
    task.effort.seed = question->seed ? random_mix((uint64_t)question->seed) : 0;
    task.effort.needs_score = question->explains;
    if (question->level < LEVEL_COUNT)
        task.effort.threads = 1;
    else if (question->spreads)
        task.effort.threads = cores_for_analysis();

    *answer = (struct answer){.action.kind = ACTION_MOVE};
    if (question->goal != GOAL_ACT)
        solve(&task, answer);
    else if (question->candidates > 0)
        candidates_list(engine, question, task.effort, task.legal, answer);
    else if (can & action_bit(ACTION_SWAP))
        decide_swap(&task, answer);
    else if (can == action_bit(ACTION_DECLARE)) /* its fourth stone was fair against the best one */
        answer->action = (struct action){.kind = ACTION_DECLARE, .count = 1};
    else if (can == action_bit(ACTION_PROPOSE))
        propose(&task, answer);
    else
        move(&task, answer);
    return true;
}
