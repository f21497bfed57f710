/* What an analysis board is told during a search, in Yixin's dialect. */
#ifndef ENGINE_PROTOCOL_LIVE_H
#define ENGINE_PROTOCOL_LIVE_H

#include <stdio.h>

#include "engine/analysis/balance.h"
#include "engine/think.h"

/* The bits of INFO show_detail. */
enum { SHOW_REALTIME = 1, SHOW_DETAIL = 2 };

struct live {
    FILE *out; /* a failure to write is left in its error flag */
    struct engine *engine;
    int shows;
    int64_t began;
    struct ranking ranking;
    struct onlooker onlooker;
    struct choice told; /* the best move of the last report */
    int marked_best;
    struct point_set marked_lost;
};

/* Gives the effort a ranking, and an onlooker if anything is to be shown. */
void live_begin(struct live *live, FILE *out, struct engine *engine, int shows,
                struct effort *effort);
/* Reports the move that was chosen, unless the last report had it already. */
void live_finish(struct live *live, struct choice choice);
/* For a balance_wish, whose context is the `struct live`. */
void live_show_balance(void *context, const struct balance *best);

#endif
