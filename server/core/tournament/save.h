/* Turns a tournament into facts for the store. */
#ifndef SERVER_CORE_TOURNAMENT_SAVE_H
#define SERVER_CORE_TOURNAMENT_SAVE_H

#include "server/core/state.h"

void save_tournament(const struct tournament *tournament);
void save_entrant(const struct entrant *entrant);
void save_match(const struct tournament *tournament, const struct match *match);
/* Both are only for a tournament that has no match. */
void unsave_tournament(const struct tournament *tournament);
void unsave_entrant(const struct entrant *entrant);

#endif
