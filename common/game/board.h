/* Stones on a square board. The board knows no rules. */
#ifndef COMMON_GAME_BOARD_H
#define COMMON_GAME_BOARD_H

#include <stdint.h>

#include "common/game/point_set.h"

enum { BOARD_MAX_POINTS = BOARD_MAX_SIZE * BOARD_MAX_SIZE, DIRECTION_COUNT = 4 };

enum color { COLOR_NONE, COLOR_BLACK, COLOR_WHITE };

/* By colour, ending with NULL. COLOR_NONE is "-". */
extern const char *const color_names[];
/* Across, up, and the two diagonals. */
extern const struct point directions[DIRECTION_COUNT];

struct board {
    int size;
    struct point_set stones[2]; /* Black's and White's */
};

struct move {
    struct point at; /* may be POINT_PASS */
    enum color color;
};

/* Stones of one colour, side by side. */
struct run {
    struct point first, direction;
    int length;
};

static inline enum color color_other(enum color color)
{
    return color == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
}

/* COLOR_NONE for an empty point, and off the board. */
static inline enum color board_at(const struct board *board, struct point at)
{
    if (!point_within(at, board->size))
        return COLOR_NONE;
    return (enum color)((board->stones[0].rows[at.row] >> at.col & 1U) * COLOR_BLACK +
                        (board->stones[1].rows[at.row] >> at.col & 1U) * COLOR_WHITE);
}

static inline void board_put(struct board *board, struct point at, enum color color)
{
    board->stones[0].rows[at.row] &= ~(1U << at.col);
    board->stones[1].rows[at.row] &= ~(1U << at.col);
    if (color != COLOR_NONE)
        point_set_add(&board->stones[color - COLOR_BLACK], at);
}

/* The whole run through the stone on `at`. */
struct run board_run(const struct board *board, struct point at, struct point direction);
/* Lists the points of one colour, column by column, and returns how many there are. */
int board_list(const struct board *board, enum color color, struct point points[BOARD_MAX_POINTS]);
/* Places the stones of moves that are known to be on the board. */
void board_play(struct board *board, const struct move *moves, int count);
int board_count_empty(const struct board *board);

bool run_contains(const struct run *run, struct point at);
void run_write(struct buffer *out, const struct run *run);
/* Reads what run_write wrote. */
MUST_CHECK bool run_parse(const char *text, struct run *run);

#endif
