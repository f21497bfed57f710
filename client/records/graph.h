/* Black's chances through a game, as bars above and below a line. */
#ifndef CLIENT_RECORDS_GRAPH_H
#define CLIENT_RECORDS_GRAPH_H

#include "common/base/buffer.h"

/* `percents[n]` is after n moves. The move numbered `marked` gets a ^ beneath it. */
void graph_write(struct buffer *out, const int *percents, int moves, int marked, bool ascii);

#endif
