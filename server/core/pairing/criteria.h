/* What a Swiss pairing wants, as the cost of each game and of the bye. */
#ifndef SERVER_CORE_PAIRING_CRITERIA_H
#define SERVER_CORE_PAIRING_CRITERIA_H

#include "server/core/pairing/cost.h"
#include "server/core/pairing/pairing.h"

/* The levels of a cost, the weightiest first. No game is repeated and nobody has a second bye,
 * whatever the cost, so those rules have no level. */
enum criterion {
    PAST_COLOR_LIMITS, /* players taken over two games out of balance, or to a colour's third time
                        */
    BYE_FOR_LATECOMER,
    SCORE_OF_BYE,
    SCORE_DIFFERENCE,   /* squared */
    DUE_COLOR_MISSED,   /* players who do not get their due colour */
    IMBALANCE_WORSENED, /* those of them whose colours were already out of balance */
    SAME_HALF,          /* games within one half of a score group */
    OUT_OF_ORDER,       /* how far players are from their ideal places, squared */
    CRITERION_COUNT,
};

/* Players are ranked by score, then rating, then order of entry. A score group is all those with
 * one score. */
struct ranked_player {
    struct pairing_player player;
    int entry;        /* the index in the caller's array */
    int rank;         /* from 0, the best */
    int above, below; /* how many of the same score group */
};

/* `high` ranks above `low`. */
void criteria_game_cost(const struct ranked_player *high, const struct ranked_player *low,
                        struct cost *cost);
void criteria_bye_cost(const struct ranked_player *ranked, struct cost *cost);
/* The colours that the game's cost assumes. */
bool criteria_high_is_black(const struct ranked_player *high, const struct ranked_player *low);

#endif
