/* Runs a tournament from its first round to its end. */
#ifndef SERVER_CORE_TOURNAMENT_DIRECTOR_H
#define SERVER_CORE_TOURNAMENT_DIRECTOR_H

#include "server/core/state.h"

/* The step of a tournament's task. */
void director_step(struct task *task);

/* Has the next round paired now. The latest must have ended, and two players must be in. */
void director_start_round(struct tournament *tournament);
/* From then until that round has its matches, or has turned out to be impossible. */
bool director_is_starting(const struct tournament *tournament);
/* One that has had no round leaves no trace, and is freed. */
void director_finish(struct tournament *tournament, enum early_end early_end);

/* Tells nobody: the whole core is going. */
void director_free_all(struct core *core);

#endif
