/* Glicko-2, from Mark Glickman's "Example of the Glicko-2 system" (glicko.net/glicko/glicko2.pdf).
 */
#ifndef SERVER_CORE_CLUB_GLICKO_H
#define SERVER_CORE_CLUB_GLICKO_H

#include <stdint.h>

struct rating {
    double value, deviation, volatility;
    int64_t games;
};

struct outcome {
    struct rating opponent;
    double score; /* 1 for a win, 0.5 for a draw */
};

struct rating glicko_start(void);
/* The rating after one period, with at least one game in it. */
struct rating glicko_update(struct rating rating, const struct outcome outcomes[], int count);

#endif
