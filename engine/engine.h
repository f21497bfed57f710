/* The state of one player: its position, what it has learnt, and the limits of its search. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "common/analysis/score.h"
#include "common/os/monotonic.h"
#include "engine/position.h"
#include "engine/table.h"
#include "engine/weights.h"

/* Depth is counted in parts of a move, so that a forced reply can cost less than a free one. */
enum { PLY = 16, MAX_DEPTH = 60 };

/* Both sides' moves, up to the winning stone. NO_CELL is a pass. */
struct win {
    int length;
    int16_t cells[MAX_PLY];
};

struct engine {
    struct model model;
    struct position position;
    struct table table;
    int16_t history[2][CELL_COUNT]; /* how often a move has refuted others lately */
    int16_t killers[MAX_PLY + 2];
    struct win plan;               /* the latest win by fours that it has set out on */
    uint64_t plan_hashes[MAX_PLY]; /* of the position before each of its moves */

    int64_t nodes, node_limit;
    int64_t deadline; /* by monotonic_ms */
    bool stopped;
    bool exhaustive; /* so few points are left that nothing need be pruned */
};

/* NULL without memory. */
struct engine *engine_new(size_t table_bytes);
void engine_free(struct engine *engine);
/* Makes the next search independent of all before, and costs next to nothing. */
void engine_forget(struct engine *engine);
/* False without memory. What was learnt under other terms is forgotten. */
MUST_CHECK bool engine_use_rules(struct engine *engine, const struct rule_set *rule, int win,
                                 int size);

/* Starts the count of nodes, and the time. For each limit, 0 is none. */
void engine_set_limits(struct engine *engine, int64_t ms, int64_t nodes);

/* Plays a move of the search, and notes when a limit has been reached. */
static inline void engine_play(struct engine *engine, int cell)
{
    enum { NODES_BETWEEN_CLOCK_READS = 128 };

    position_play(&engine->position, cell);
    if (++engine->nodes >= engine->node_limit ||
        (engine->nodes % NODES_BETWEEN_CLOCK_READS == 0 && engine->deadline != NEVER &&
         monotonic_ms() >= engine->deadline))
        engine->stopped = true;
}

#endif
