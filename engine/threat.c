#include "engine/threat.h"

/* The weakest first. */
struct sorted {
    int shapes[DIRECTION_COUNT];
};

static struct sorted sort_cross(unsigned cross)
{
    struct sorted sorted;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int shape = (int)cross_shape(cross, i);
        int at = i;
        for (; at > 0 && sorted.shapes[at - 1] > shape; at--)
            sorted.shapes[at] = sorted.shapes[at - 1];
        sorted.shapes[at] = shape;
    }
    return sorted;
}

/* Its rank in the combinatorial number system. */
static unsigned blend_of(struct sorted sorted)
{
    const int *s = sorted.shapes;

    return (unsigned)(s[0] + s[1] * (s[1] + 1) / 2 + s[2] * (s[2] + 1) * (s[2] + 2) / 6 +
                      s[3] * (s[3] + 1) * (s[3] + 2) * (s[3] + 3) / 24);
}

static enum threat threat_of(int best, int second)
{
    bool plus = second >= SHAPE_OPEN_TWO;

    if (best == SHAPE_FIVE)
        return THREAT_FIVE;
    if (best == SHAPE_OPEN_FOUR || second == SHAPE_FOUR)
        return THREAT_OPEN_FOUR;
    if (second >= SHAPE_OPEN_THREE)
        return best == SHAPE_FOUR ? THREAT_FOUR_THREE : THREAT_DOUBLE_THREE;
    if (best == SHAPE_FOUR)
        return plus ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (best >= SHAPE_OPEN_THREE)
        return plus ? THREAT_THREE_PLUS : THREAT_THREE;
    if (plus)
        return THREAT_BUILDS_TWICE;
    if (best >= SHAPE_OPEN_TWO)
        return best >= SHAPE_THREE ? THREAT_CLOSED_THREE : THREAT_OPEN_TWO;
    return best == SHAPE_TWO ? THREAT_TWO : THREAT_NONE;
}

bool cross_looks_forbidden(unsigned cross)
{
    int threes = 0;
    int fours = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        enum shape shape = cross_shape(cross, i);
        if (shape == SHAPE_FIVE)
            return false;
        threes += shape == SHAPE_OPEN_THREE || shape == SHAPE_WIDE_THREE;
        fours += (shape >= SHAPE_FOUR) + (shape == SHAPE_BANNED);
    }
    return threes > 1 || fours > 1;
}

/* A four stays a four, since its threes may be false, and the search must then know of it. */
static unsigned weaken_forbidden(unsigned cross)
{
    struct sorted sorted = sort_cross(cross);
    int best = sorted.shapes[3];
    bool has_one_four = best >= SHAPE_FOUR && best != SHAPE_BANNED && sorted.shapes[2] < SHAPE_FOUR;

    return has_one_four ? SHAPE_FOUR : SHAPE_DEAD;
}

static unsigned without_banned_lines(unsigned cross)
{
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (cross_shape(cross, i) >= SHAPE_BANNED)
            cross &= ~((unsigned)SHAPE_MASK << (i * SHAPE_BITS));
    return cross;
}

void kinds_fill(uint16_t kinds[CROSS_COUNT], bool bound_by_bans)
{
    for (unsigned cross = 0; cross < CROSS_COUNT; cross++) {
        bool forbidden = bound_by_bans && cross_looks_forbidden(cross);
        struct sorted sorted =
            sort_cross(without_banned_lines(forbidden ? weaken_forbidden(cross) : cross));
        kinds[cross] = (uint16_t)(blend_of(sorted) << THREAT_BITS |
                                  threat_of(sorted.shapes[3], sorted.shapes[2]));
    }
}

static void list_parts(const int shapes[DIRECTION_COUNT], uint8_t *part)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        *part++ = (uint8_t)shapes[i];
        for (int j = 0; j < i; j++)
            *part++ = (uint8_t)(SHAPE_COUNT + shapes[i] * (shapes[i] + 1) / 2 + shapes[j]);
    }
}

void blends_list_parts(uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND])
{
    struct sorted sorted;
    int *s = sorted.shapes;

    for (s[3] = 0; s[3] < SHAPE_COUNT; s[3]++)
        for (s[2] = 0; s[2] <= s[3]; s[2]++)
            for (s[1] = 0; s[1] <= s[2]; s[1]++)
                for (s[0] = 0; s[0] <= s[1]; s[0]++)
                    list_parts(s, parts[blend_of(sorted)]);
}
