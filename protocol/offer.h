/* When an open offer lapses. The server applies this rule and says LAPSED. A client needs it only
 * for a server that has no DETAILS. */
#ifndef PROTOCOL_OFFER_H
#define PROTOCOL_OFFER_H

#include <stdbool.h>

#include "protocol/words.h"

/* What can happen while an offer is open. The opponent is the player who is to answer it. */
enum offer_event {
    OFFERER_MOVES,
    OPPONENT_MOVES,
    MOVES_ARE_UNDONE,
    GAME_ENDS,
    OPPONENT_GOES_AWAY,
    PLAYER_LEAVES,
    OFFER_IS_REPLACED,
};

static inline bool offer_is_of_a_game(enum offer_kind kind)
{
    return kind == OFFER_REMATCH || kind == OFFER_TERMS;
}

static inline bool offer_lapses(enum offer_kind kind, enum offer_event event)
{
    switch (event) {
    case OFFERER_MOVES:
    case MOVES_ARE_UNDONE:
        return kind == OFFER_UNDO;
    case OPPONENT_MOVES:
    case GAME_ENDS:
        return kind == OFFER_UNDO || kind == OFFER_DRAW;
    case OPPONENT_GOES_AWAY:
        return offer_is_of_a_game(kind);
    default:
        return kind != OFFER_NONE;
    }
}

#endif
