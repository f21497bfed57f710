/* The computer's levels. The lowest play at sight, as a beginner does; the others search. */
#ifndef ENGINE_LEVELS_H
#define ENGINE_LEVELS_H

#include "engine/think.h"

/* Narrows the effort to the level's. With a seed of 0 a searching level adds no noise. */
struct effort level_effort(const struct engine *engine, int level, struct effort effort);
struct choice level_choose(struct engine *engine, int level, const struct effort *effort);

#endif
