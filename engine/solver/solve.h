/* The solver's entry points, each for the engine's position and the side to move. */
#ifndef ENGINE_SOLVER_SOLVE_H
#define ENGINE_SOLVER_SOLVE_H

#include "common/analysis/question.h"
#include "engine/engine.h"

/* Without memory, the proof is unknown. */
enum proof solve_by_fours(struct engine *engine, int64_t ms, int64_t nodes, struct win *win);
enum proof solve_by_threes(struct engine *engine, int64_t ms, struct win *win);

/* As solve_by_fours, for a player: once it has found a win, it can follow that to the end however
 * little time is left. */
bool solve_for_play(struct engine *engine, int64_t ms, int64_t nodes, struct win *win);

#endif
