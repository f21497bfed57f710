/* A tournament's table: points, tie-breaks and ranks. Unplayed rounds of a Swiss count as article
 * 16 of FIDE's tie-break regulations (C.07, March 2026) has it. */
#ifndef SERVER_CORE_TOURNAMENT_RANKING_H
#define SERVER_CORE_TOURNAMENT_RANKING_H

#include "protocol/message.h"
#include "server/core/tournament/state.h"

struct ranking_input {
    enum tournament_system system;
    int players, legs;
    int rounds;           /* that have been paired */
    int completed_rounds; /* the same, or one less */
    const struct match *matches;
    int match_count;
};

struct placing {
    int player;
    int rank; /* from 1; players who are level in everything share one */
    struct place_scores scores;
};

/* Fills a place for each player, the best first. There are at most SWISS_MAX_PLAYERS. */
void rank_players(const struct ranking_input *input, struct placing places[]);

#endif
