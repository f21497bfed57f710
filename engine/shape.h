/* What one more stone would make along one line.
 *
 * The names are those of five in a row. For another winning length read them as what is missing: a
 * "four" lacks one stone, and a "three" two. */
#ifndef ENGINE_SHAPE_H
#define ENGINE_SHAPE_H

#include <stdint.h>

#include "common/game/rules.h"

/* From weak to strong. An open shape can grow into an open one of the next length; a wide one can
 * do so on more points. */
enum shape {
    SHAPE_DEAD, /* no room to win */
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_WIDEST_TWO,
    SHAPE_THREE,
    SHAPE_LOOSE_THREE, /* closed, but with more than two ways to a four */
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR, /* no reply stops the five */
    SHAPE_FIVE,
    SHAPE_COUNT,
    SHAPE_BANNED = SHAPE_COUNT, /* renju: an overline, or two fours on the line */
};

enum {
    SHAPE_BITS = 4,
    SHAPE_MASK = 15,
    LINE_MARGIN = 5, /* the bit of a line's first point */
    SHAPE_MEMO_SIZE = 1 << 15,
};

/* A row, column or diagonal, a bit for each point. Beyond the edge both colours' bits are set. */
struct line {
    uint64_t stones[2];
};

struct shape_memo {
    uint64_t own, enemy, empty;
    uint8_t side, shape;
};

/* Shapes are worked out from the rules when they are first needed, and then looked up. */
struct shapes {
    const struct rule_set *rule;
    int win;
    int reach;      /* how far away a stone can change a shape */
    uint8_t *known; /* by the surroundings; NULL when those are too many to list */
    struct shape_memo *memo;
};

MUST_CHECK bool shapes_init(struct shapes *shapes, const struct rule_set *rule, int win);
void shapes_free(struct shapes *shapes);

unsigned shapes_work_out(struct shapes *shapes, const struct line *line, int bit);

/* For the empty point at `bit`: Black's shape, and SHAPE_BITS higher, White's. `reach` is that
 * of the shapes, which the caller may know as a constant. */
static inline unsigned shapes_at(struct shapes *shapes, int reach, const struct line *line, int bit)
{
    if (reach > LINE_MARGIN)
        return shapes_work_out(shapes, line, bit);

    int width = 2 * reach + 1;
    uint64_t window = (1U << width) - 1;
    uint8_t *known = &shapes->known[(line->stones[0] >> (bit - reach) & window) << width |
                                    (line->stones[1] >> (bit - reach) & window)];
    if (*known == 0) /* it is kept inverted, and no pair of shapes has every bit set */
        *known = (uint8_t)~shapes_work_out(shapes, line, bit);
    return (uint8_t) ~*known;
}

#endif
