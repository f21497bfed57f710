/* Wins that need no evaluation. Each function gives the winning score for the side to move,
 * counted from the root, or 0 if it finds none. */
#ifndef ENGINE_FORCING_H
#define ENGINE_FORCING_H

#include "engine/engine.h"

/* What the counts of threats prove without a move. */
static inline int forcing_win_at_sight(const struct position *position)
{
    const int side = position->side;
    const int now = SCORE_WIN - position->ply;

    if (position_count(position, side, THREAT_FIVE))
        return now - 1;
    if (position_count(position, !side, THREAT_FIVE))
        return 0;
    if (position_count(position, side, THREAT_OPEN_FOUR))
        return now - 3;
    /* A four in reply would gain time. And with bans, Black's three may be false. */
    if (position_has_four_to_make(position, !side) ||
        (position->shapes.rule->bans_black && side == 0))
        return 0;
    if (position_count(position, side, THREAT_FOUR_THREE))
        return now - 5;
    return position_count(position, side, THREAT_DOUBLE_THREE) ? now - 5 : 0;
}

/* By fours alone. It skips fours that have nothing to do with the one before. */
int forcing_win_by_fours(struct engine *engine);

#endif
