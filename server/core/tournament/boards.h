/* Brings a round's players to their boards. A room is made only once both can sit down, so none
 * waits half empty for someone to take. */
#ifndef SERVER_CORE_TOURNAMENT_BOARDS_H
#define SERVER_CORE_TOURNAMENT_BOARDS_H

#include "server/core/state.h"

/* Starts a few of the games that can start, and forfeits those that have waited long enough.
 * Returns when it has more to do, or NEVER. It settles the rooms, so only a task may call it. */
int64_t boards_serve(struct tournament *tournament);

#endif
