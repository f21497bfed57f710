/* How good a position is for the side to move. SCORE_ONE is odds of e to 1, and 0 is even. A
 * forced win is SCORE_WIN less the moves, of both sides, that it takes. */
#ifndef COMMON_ANALYSIS_SCORE_H
#define COMMON_ANALYSIS_SCORE_H

#include <stdbool.h>

enum {
    SCORE_ONE = 200,
    SCORE_WIN = 30000,
    SCORE_DECIDED = SCORE_WIN - 1000,
    SCORE_INFINITE = SCORE_WIN + 1
};

static inline bool score_is_win(int score)
{
    return score >= SCORE_DECIDED;
}

static inline bool score_is_loss(int score)
{
    return score <= -SCORE_DECIDED;
}

static inline bool score_is_decided(int score)
{
    return score_is_win(score) || score_is_loss(score);
}

#endif
