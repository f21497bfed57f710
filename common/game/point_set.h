/* A set of points, a bit for each. A zeroed one is empty. */
#ifndef COMMON_GAME_POINT_SET_H
#define COMMON_GAME_POINT_SET_H

#include <stdint.h>

#include "common/base/limits.h"
#include "common/game/point.h"

struct point_set {
    uint32_t rows[BOARD_MAX_SIZE];
};

static inline bool point_set_has(const struct point_set *set, struct point at)
{
    return point_within(at, BOARD_MAX_SIZE) && (set->rows[at.row] >> at.col & 1U);
}

static inline void point_set_add(struct point_set *set, struct point at)
{
    set->rows[at.row] |= 1U << at.col;
}

bool point_set_is_empty(const struct point_set *set);
/* Column by column, or "-". */
void point_set_write(struct buffer *out, const struct point_set *set);
/* That, or "8 8, 9 9". */
void point_set_spell(struct buffer *out, const struct point_set *set, bool in_numbers);
MUST_CHECK bool point_set_parse(const char *text, struct point_set *set);

#endif
