/* The terms of a game. */
#ifndef COMMON_GAME_GAME_OPTIONS_H
#define COMMON_GAME_GAME_OPTIONS_H

#include "common/base/problem.h"
#include "common/game/opening.h"
#include "common/game/rules.h"

struct game_options {
    int size;
    int win;
    enum rule rule;
    bool foul_loses; /* else a forbidden move is refused */
    enum opening opening;
    enum color first;
    struct board setup; /* always of the largest size, so that options can come in any order */
};

/* Five or more in a row on an empty 15x15 board. */
struct game_options game_default_options(void);
/* The position before the first move. */
void game_first_position(const struct game_options *options, struct board *board);

#endif
