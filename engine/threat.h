/* What a point's four shapes amount to together. */
#ifndef ENGINE_THREAT_H
#define ENGINE_THREAT_H

#include "engine/shape.h"

/* From weak to strong. "Plus" is a second line that is one stone short of a threat. */
enum threat {
    THREAT_NONE,
    THREAT_TWO,
    THREAT_OPEN_TWO,
    THREAT_CLOSED_THREE,
    THREAT_BUILDS_TWICE,
    THREAT_THREE,
    THREAT_THREE_PLUS,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two fours */
    THREAT_FIVE,
    THREAT_COUNT,
};

/* A "cross" packs the shapes of the four directions. A "blend" numbers them whatever their order,
 * and a "kind" packs the blend with the threat. */
enum {
    CROSS_COUNT = 1 << (DIRECTION_COUNT * SHAPE_BITS),
    BLEND_COUNT = SHAPE_COUNT * (SHAPE_COUNT + 1) * (SHAPE_COUNT + 2) * (SHAPE_COUNT + 3) / 24,
    THREAT_BITS = 4,

    /* A blend's parts are its four shapes and its six pairs of shapes. */
    PARTS_PER_BLEND = 10,
    PART_COUNT = SHAPE_COUNT + SHAPE_COUNT * (SHAPE_COUNT + 1) / 2,
};

static inline enum shape cross_shape(unsigned cross, int direction)
{
    return (enum shape)(cross >> (direction * SHAPE_BITS) & SHAPE_MASK);
}

static inline enum threat kind_threat(unsigned kind)
{
    return (enum threat)(kind & ((1U << THREAT_BITS) - 1));
}

static inline unsigned kind_blend(unsigned kind)
{
    return kind >> THREAT_BITS;
}

/* Under renju's bans, a point that looks forbidden counts for little. */
void kinds_fill(uint16_t kinds[CROSS_COUNT], bool bound_by_bans);
/* True of every forbidden point, and of a few more whose threes are false. */
bool cross_looks_forbidden(unsigned cross);
void blends_list_parts(uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND]);

#endif
