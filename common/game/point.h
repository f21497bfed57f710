/* A point on the board, and the ways that people write one. */
#ifndef COMMON_GAME_POINT_H
#define COMMON_GAME_POINT_H

#include <stdbool.h>

#include "common/base/buffer.h"
#include "common/base/util.h"

/* Counted from 0, with a1 at the bottom left. */
struct point {
    int col, row;
};

struct point_name {
    char text[sizeof "26 26"];
};

static inline bool point_equal(struct point a, struct point b)
{
    return a.col == b.col && a.row == b.row;
}

/* Stands for a pass wherever a move has a point. Nothing that is typed as a point lies so far. */
#define POINT_PASS ((struct point){-10000, -10000})

static inline bool point_is_pass(struct point at)
{
    return at.col == POINT_PASS.col;
}

/* The point `count` steps away in `direction`. */
static inline struct point point_step(struct point from, struct point direction, int count)
{
    return (struct point){from.col + direction.col * count, from.row + direction.row * count};
}

static inline bool point_within(struct point at, int size)
{
    return at.col >= 0 && at.col < size && at.row >= 0 && at.row < size;
}

/* Reads h8, "h 8", "8 8", "8,8" and "(8, 8)", in either case and width. The point may lie off
 * every board: that is for the game to say. */
MUST_CHECK bool point_parse(const char *text, struct point *at);
/* That, or "pass". */
MUST_CHECK bool point_parse_move(const char *text, struct point *at);

/* Whether text that point_parse has read names its column by a number. */
bool point_is_in_numbers(const char *text);

/* Reads the next point of a list such as "h8,i9" and steps over its comma. Lists use the h8 form
 * only, and their points lie on the largest board. */
MUST_CHECK bool point_parse_listed(const char **cursor, struct point *at);

/* The point must lie on the largest board, or be a pass. */
struct point_name point_name(struct point at);
/* For a person: "h8", or "8 8" for one who types their moves `in_numbers`. */
struct point_name point_spell(struct point at, bool in_numbers);

void point_list_write(struct buffer *out, const struct point *points, int count);
/* Reads that back, passes too. */
MUST_CHECK bool point_list_parse(const char *list, struct point points[], int capacity, int *count);

#endif
