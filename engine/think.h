/* Chooses a move for the engine's position, by ever deeper searches. */
#ifndef ENGINE_THINK_H
#define ENGINE_THINK_H

#include "engine/engine.h"

/* The best moves, the best first. */
struct ranking {
    int depth; /* that all of them have been searched to */
    int count;
    struct ranked {
        struct choice choice;
        int64_t nodes; /* that the calling thread has spent on it */
    } moves[BOARD_MAX_POINTS];
};

/* Hears how a search is going, on the calling thread and with the engine at its first position. */
struct onlooker {
    void *context;
    void (*trying)(void *context, int cell);
    /* Unless the move is the best so far, its score is only an upper bound. */
    void (*tried)(void *context, struct choice choice, bool is_best);
    void (*ranked)(void *context); /* a depth is finished, and the effort's ranking is new */
};

/* For each limit, 0 is none. A pointer may be NULL. */
struct effort {
    int64_t ms, nodes; /* the nodes of all threads count */
    int depth;
    int noise; /* each move's score is raised by a random amount up to this */
    uint64_t seed;
    bool needs_score;              /* in full, even when there is only one move */
    const struct point_set *among; /* NULL for every move that is worth trying */
    int threads;                   /* 0 is one, and only one gives the same result each time */
    int lines;                     /* how many of the best moves get an exact score; 0 is one */
    const struct choice *proved;   /* a win that is known already */
    struct ranking *ranking;       /* receives those moves */
    const struct onlooker *onlooker;
};

/* The position must be as position_set has left it. */
struct choice think(struct engine *engine, const struct effort *effort);

/* The moves that it tries when it is not told: a five, the answers to a threat, or all near ones.
 */
void think_find_urgent_points(struct position *position, struct point_set *points);
/* No other move is then left with a higher score. A new move takes the place of the last. */
void ranking_put_first(struct ranking *ranking, struct choice choice);

#endif
