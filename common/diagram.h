/* A board drawn in ASCII, for netcat, the plain view and the full screen alike. */
#ifndef COMMON_DIAGRAM_H
#define COMMON_DIAGRAM_H

#include "common/board.h"
#include "common/buffer.h"

struct diagram {
    const struct board *board;
    const struct point *last_move; /* or NULL */
    const struct run *winning_line;
};

/* X for Black and O for White. */
char diagram_stone(enum color color);
/* What stands on a point: a stone, a star point or a dot. */
char diagram_point(const struct diagram *diagram, struct point at);
/* What stands in the gap to the left of a point: [X] is the last move, *X* the winning line. */
char diagram_gap(const struct diagram *diagram, struct point at);

/* Draws the board with labelled edges. Every line starts with `prefix`. */
void diagram_write(struct buffer *out, const struct diagram *diagram, const char *prefix);

#endif
