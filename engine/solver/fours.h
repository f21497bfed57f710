/* An exact search for a win by successive fours, under any rule. It trusts no shortcut of the
 * playing search: every line is played out to the five. */
#ifndef ENGINE_SOLVER_FOURS_H
#define ENGINE_SOLVER_FOURS_H

#include "common/analysis/question.h"
#include "engine/engine.h"

struct refuted;

struct fours {
    struct engine *engine;
    struct refuted *refuted; /* positions that have no win */
    size_t refuted_count;    /* a power of two */
    struct win win;          /* the latest that was found */
    /* With that win: the points where one more stone of the defender's could matter. */
    struct point_set zone;
    int16_t path[MAX_PLY];
    int root_ply;
    int64_t node_limit;
    bool was_cut; /* in the subtree that is being searched, a four has been left out */
};

/* `nodes` is about how many will be searched. False without memory. Call fours_free() either way.
 */
MUST_CHECK bool fours_init(struct fours *fours, struct engine *engine, int64_t nodes);
void fours_free(struct fours *fours);

/* For the side to move. It gives up after `nodes`, or when the engine is stopped. */
enum proof fours_solve(struct fours *fours, int64_t nodes);
/* The same, but it is quicker to give up, and never proves that there is no win. It always finds a
 * win in one four. */
bool fours_glance(struct fours *fours, int64_t nodes);
/* After a win has been found for the position: looks for a shorter one. */
void fours_shorten(struct fours *fours, int64_t nodes);

#endif
