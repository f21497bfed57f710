#include "common/game/rules.h"

#include "common/base/text.h"

const struct rule_set rule_sets[RULE_COUNT] = {
    [RULE_FREESTYLE] = {"freestyle", .overline_wins = {[COLOR_BLACK] = true, [COLOR_WHITE] = true}},
    [RULE_STANDARD] = {.name = "standard"},
    [RULE_RENJU] = {"renju", .overline_wins = {[COLOR_WHITE] = true}, .bans_black = true,
                    .allows_pass = true, .needs_five = true},
    [RULE_CARO] = {"caro", .blocks_count = true, .needs_five = true},
};

int rules_find(const char *name)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (text_equal_folded(name, rule_sets[rule].name))
            return rule;
    return -1;
}

/* The edge of the board is no block. */
static bool is_blocked(const struct board *board, const struct run *run)
{
    return board_at(board, point_step(run->first, run->direction, -1)) != COLOR_NONE &&
           board_at(board, point_step(run->first, run->direction, run->length)) != COLOR_NONE;
}

bool rules_find_win(const struct rule_set *rule, int win, const struct board *board,
                    struct point at, struct run *line)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct run run = board_run(board, at, directions[i]);
        bool long_enough =
            run.length == win || (run.length > win && rule->overline_wins[board_at(board, at)]);
        if (long_enough && !(rule->blocks_count && is_blocked(board, &run))) {
            *line = run;
            return true;
        }
    }
    return false;
}
