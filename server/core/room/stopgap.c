#include "server/core/room/stopgap.h"

#include <stdlib.h>

enum { WIN_APPEAL = 1 << 20 };

/* The longer the runs that a stone would join, the more it is worth to either side. */
static int appeal_for(const struct question *question, struct point at, enum color color)
{
    struct board board = question->board;
    struct run line;
    int appeal = 0;

    board_put(&board, at, color);
    if (rules_find_win(&rule_sets[question->rule], question->win, &board, at, &line))
        return WIN_APPEAL;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int length = board_run(&board, at, directions[i]).length;
        appeal += length * length * length * BOARD_MAX_SIZE;
    }
    return appeal;
}

struct action stopgap_action(const struct question *question)
{
    const int size = question->board.size;
    const unsigned can = question->guide.can;
    struct action action = {.kind = ACTION_MOVE, .at = POINT_PASS};
    struct point points[BOARD_MAX_POINTS];
    struct point_set legal;
    int count = 0;
    int best = 0;

    if (can & action_bit(ACTION_STAY))
        return (struct action){.kind = ACTION_STAY};
    if (can & action_bit(ACTION_DECLARE))
        return (struct action){.kind = ACTION_DECLARE, .count = 1};
    question_find_legal_points(question, &legal);
    for (int i = 0; i < size * size; i++) {
        struct point at = {i % size, i / size};
        if (!point_set_has(&legal, at))
            continue;
        points[count++] = at;
        int appeal = 2 * appeal_for(question, at, question->to_move) +
                     appeal_for(question, at, color_other(question->to_move)) -
                     abs(at.col - size / 2) - abs(at.row - size / 2);
        if (appeal > best)
            action.at = at;
        best = int_max(best, appeal);
    }
    if (can == action_bit(ACTION_PROPOSE))
        question_propose(question, points, count, &action);
    return action;
}
