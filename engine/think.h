/* Chooses a move for the engine's position, by ever deeper searches. */
#ifndef ENGINE_THINK_H
#define ENGINE_THINK_H

#include "engine/engine.h"

/* For each limit, 0 is none. */
struct effort {
    int64_t ms, nodes;
    int depth;
    int noise; /* each move's score is raised by a random amount up to this */
    uint64_t seed;
    bool needs_score;              /* in full, even when there is only one move */
    const struct point_set *among; /* NULL for every move that is worth trying */
};

struct choice {
    int cell; /* NO_CELL when no point is legal */
    int score;
};

struct choice think(struct engine *engine, const struct effort *effort);

#endif
