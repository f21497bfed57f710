/* Draws up a tournament's next round. A large Swiss takes many short steps, so that no game waits.
 */
#ifndef SERVER_CORE_TOURNAMENT_DRAFT_H
#define SERVER_CORE_TOURNAMENT_DRAFT_H

#include "server/core/state.h"

enum draft_outcome { DRAFT_UNFINISHED, DRAFT_MADE, DRAFT_IMPOSSIBLE, DRAFT_NO_MEMORY };

/* The first step takes the players who are in at that moment. The last adds the round's matches. */
enum draft_outcome draft_step(struct tournament *tournament);
/* Harmless if no round is being drawn up. */
void draft_cancel(struct tournament *tournament);

#endif
