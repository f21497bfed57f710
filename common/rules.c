#include "common/rules.h"

const struct rule_set rule_sets[RULE_COUNT] = {
    [RULE_FREESTYLE] = {.name = "freestyle", .overline_wins = true},
    [RULE_STANDARD] = {.name = "standard", .overline_wins = false},
};

bool rules_find_win(enum rule rule, int win, const struct board *board, struct point at,
                    struct run *line)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct run run = board_run(board, at, directions[i]);
        if (run.length == win || (run.length > win && rule_sets[rule].overline_wins)) {
            *line = run;
            return true;
        }
    }
    return false;
}
