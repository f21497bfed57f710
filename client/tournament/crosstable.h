/* Who has met whom, and with what result: by round for a Swiss, and as a grid for a round robin. */
#ifndef CLIENT_TOURNAMENT_CROSSTABLE_H
#define CLIENT_TOURNAMENT_CROSSTABLE_H

#include "client/model/table.h"

/* Both need a table with the games of all rounds. Without memory, `out` has failed. */

/* Aligned, and followed by a key. What is wider than `width` columns goes on in a block below. */
void crosstable_write_text(struct buffer *out, const struct table *table, int width);
void crosstable_write_csv(struct buffer *out, const struct table *table);

#endif
