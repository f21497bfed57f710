/* The rule sets: which runs of stones win. */
#ifndef COMMON_GAME_RULES_H
#define COMMON_GAME_RULES_H

#include "common/game/board.h"

enum rule { RULE_FREESTYLE, RULE_STANDARD, RULE_RENJU, RULE_CARO, RULE_COUNT };

struct rule_set {
    const char *name;
    bool overline_wins[3]; /* by colour: a run longer than the winning length */
    bool blocks_count;     /* a run with an enemy stone beyond each end does not win */
    bool bans_black;
    bool allows_pass;
    bool needs_five;
};

extern const struct rule_set rule_sets[RULE_COUNT];

/* An enum rule, or -1. */
int rules_find(const char *name);

/* Looks for a winning run through the stone on `at`. Each direction is judged alone. */
bool rules_find_win(const struct rule_set *rule, int win, const struct board *board,
                    struct point at, struct run *line);

#endif
