/* A board drawn in ASCII, for netcat, the plain view and the full screen alike. */
#ifndef COMMON_GAME_DIAGRAM_H
#define COMMON_GAME_DIAGRAM_H

#include "common/base/buffer.h"
#include "common/game/game.h"

struct diagram {
    const struct board *board;
    const struct point *last_move;  /* or NULL */
    const struct run *winning_line; /* or NULL */
    const struct guide *guide;      /* or NULL */
    const struct move *numbered;    /* moves whose stones show their numbers, or NULL */
    int numbered_count;
    bool numeric_labels;
    /* What diagram_write puts on empty points, in rows of BOARD_MAX_SIZE, with 0 for the usual. */
    const char *symbols; /* or NULL */
};

/* X for Black and O for White. */
char diagram_stone(enum color color);
bool diagram_is_star(const struct diagram *diagram, struct point at);
bool diagram_is_winning(const struct diagram *diagram, struct point at);
/* Whether an opening rule keeps the next stone off this point. */
bool diagram_is_shut(const struct diagram *diagram, struct point at);
/* The number that the stone on this point shows, or 0. */
int diagram_number(const struct diagram *diagram, struct point at);

/* What stands on a point: a stone, ! where it is forbidden, ? where it is on offer, nothing where
 * an opening shuts it, and else a star point or a dot. */
char diagram_point(const struct diagram *diagram, struct point at);
/* What stands in the gap to the left of a point: [X] is the last move, *X* the winning line. */
char diagram_gap(const struct diagram *diagram, struct point at);

/* Draws the board with labelled edges. Every line starts with `prefix`. */
void diagram_write(struct buffer *out, const struct diagram *diagram, const char *prefix);

#endif
