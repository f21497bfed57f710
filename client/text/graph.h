/* Bar graphs in text: Black's chances through a game, and a player's rating over time. */
#ifndef CLIENT_TEXT_GRAPH_H
#define CLIENT_TEXT_GRAPH_H

#include "common/base/buffer.h"

/* `percents[n]` is after n moves. The move numbered `marked` gets a ^ beneath it. */
void graph_write(struct buffer *out, const int *percents, int moves, int marked, bool ascii);

/* One cell of a bar that rises so many eighths into it, which may be none or too many. */
const char *graph_bar(int eighths, bool ascii);

enum { GRAPH_MAX_RATINGS = 66, GRAPH_HIGHEST_RATING = 9999 };

/* The oldest first. Fewer than two make no graph. */
void graph_write_ratings(struct buffer *out, const int *ratings, int count, bool ascii);

#endif
