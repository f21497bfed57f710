/* The state of one player: its position, what it has learnt, and the limits of its search. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include <stdatomic.h>

#include "common/analysis/score.h"
#include "common/os/monotonic.h"
#include "engine/network/evaluate.h"
#include "engine/position.h"
#include "engine/table.h"

/* Depth is counted in parts of a move, so that a forced reply can cost less than a free one. */
enum { PLY = 16, MAX_DEPTH = 60 };

enum { MAX_THREADS = 64, NODES_BETWEEN_CHECKS = 128 };

struct choice {
    int cell; /* NO_CELL when no point is legal */
    int score;
};

/* Both sides' moves, up to the winning stone. NO_CELL is a pass. */
struct win {
    int length;
    int16_t cells[MAX_PLY];
};

/* What the threads of one search tell each other, apart from the table. */
struct signals {
    _Atomic int64_t nodes; /* of them all, as of each one's last check */
    atomic_int depth;      /* the deepest that any has finished */
    atomic_bool is_over;
};

/* Is asked many times a millisecond, on the thread that called the engine. */
struct interrupter {
    bool (*wants_stop)(void *context); /* may be NULL */
    void *context;
};

/* A helper is an engine too, for another thread. It borrows the model and the table. */
struct engine {
    struct activations activations;
    _Alignas(64) struct position position; /* so that its rows straddle fewer cache lines */
    struct model *model;
    struct table table;
    int16_t history[2][CELL_COUNT]; /* how often a move has refuted others lately */
    int16_t killers[MAX_PLY + 2];
    int16_t counters[2][CELL_COUNT + 1]; /* by the move before, from NO_CELL */
    struct win plan;                     /* the latest win by fours that it has set out on */
    uint64_t plan_hashes[MAX_PLY];       /* of the position before each of its moves */

    int64_t nodes, node_limit;
    int64_t deadline;    /* by monotonic_ms */
    int evaluation_cost; /* in nodes: 0, unless nodes are to stand for time */
    bool stopped;
    bool exhaustive; /* so few points are left that nothing need be pruned */
    int deepest_ply; /* that a check of the limits has come upon */
    struct interrupter interrupter;
    struct signals *signals;                 /* NULL while it searches alone */
    struct engine *helpers[MAX_THREADS - 1]; /* NULL until they are needed */
};

/* NULL without memory. */
struct engine *engine_new(size_t table_bytes);
void engine_free(struct engine *engine);
/* Makes the next search independent of all before, and costs next to nothing. */
void engine_forget(struct engine *engine);
/* False without memory. What was learnt under other terms is forgotten. */
MUST_CHECK bool engine_use_rules(struct engine *engine, const struct rule_set *rule, int win,
                                 int size);

/* Makes the helper if it is new, with no position yet. NULL without memory. */
struct engine *engine_helper(struct engine *engine, int index);
/* Frees the helpers beyond the first `count`. */
void engine_keep_helpers(struct engine *engine, int count);

/* Starts the count of nodes, and the time. For each limit, 0 is none. */
void engine_set_limits(struct engine *engine, int64_t ms, int64_t nodes);
bool engine_is_interrupted(const struct engine *engine);
/* Of all threads, since the limits were set. */
int64_t engine_all_nodes(const struct engine *engine);
/* For engine_play: the limits that are too dear to check at every node. */
void engine_check_limits(struct engine *engine);

/* Plays a move of the search, and notes when a limit has been reached. */
static inline void engine_play(struct engine *engine, int cell)
{
    position_play(&engine->position, cell);
    if (++engine->nodes >= engine->node_limit)
        engine->stopped = true;
    else if (engine->nodes % NODES_BETWEEN_CHECKS == 0)
        engine_check_limits(engine);
}

#endif
