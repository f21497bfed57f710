/* A fixed piece of work, whose node count is the search's fingerprint. */
#ifndef ENGINE_BENCH_H
#define ENGINE_BENCH_H

#include "engine/engine.h"

/* Returns the nodes, or -1 without memory. */
int64_t bench_search(struct engine *engine, int depth);

#endif
