/* How a match comes by its result: from its game, by forfeit, or from the host. */
#ifndef SERVER_CORE_TOURNAMENT_OUTCOME_H
#define SERVER_CORE_TOURNAMENT_OUTCOME_H

#include "server/core/state.h"

/* For a game that has just ended, in any room. */
void outcome_record_game(struct room *room);
/* `black_came` and `white_came` are not both true. */
void outcome_forfeit(struct tournament *tournament, struct match *match, bool black_came,
                     bool white_came);
/* Ends the match's game, if that is running. `winner` is a colour of the pairing. */
void outcome_rule(struct tournament *tournament, struct match *match, enum color winner);
/* The tournament ends before the match has. A game that is running goes on, and does not count. */
void outcome_void(struct tournament *tournament, struct match *match);
/* The entrant loses a game that it is playing. */
void outcome_resign(const struct entrant *entrant);

#endif
