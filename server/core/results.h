/* What the end of a game means outside its room. */
#ifndef SERVER_CORE_RESULTS_H
#define SERVER_CORE_RESULTS_H

#include "server/core/state.h"

/* The core's on_game_end. It runs once for each game, however that ended: after OVER and SCORE, and
 * before any WAIT is released. The caller may still be using the seats, so work that moves players
 * belongs in a task. */
void results_record(struct room *room);

#endif
