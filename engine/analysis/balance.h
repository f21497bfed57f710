/* Finds a move, or a move and its reply, that leaves the game as even as is wanted. Players use it
 * to prepare an opening after which the opponent may choose a side. */
#ifndef ENGINE_ANALYSIS_BALANCE_H
#define ENGINE_ANALYSIS_BALANCE_H

#include "engine/think.h"

struct balance {
    int cells[2]; /* NO_CELL where there is no such move */
    int score;    /* for the side that makes the first */
    int depth;
    int64_t nodes; /* of the whole search so far */
};

struct balance_wish {
    int moves; /* 1 or 2 */
    int score;
    void (*deepened)(void *context, const struct balance *best); /* may be NULL */
    void *context;
};

/* The first move is from the effort's `among`, which may not be NULL. False without memory. */
MUST_CHECK bool balance_find(struct engine *engine, const struct effort *effort,
                             const struct balance_wish *wish, struct balance *best);

#endif
