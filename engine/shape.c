#include "engine/shape.h"

#include <stdlib.h>

enum { CENTRE = 31, MAX_MISSING = 4 };

#define BIT(index) (UINT64_C(1) << (index))

/* A line as one side sees it, shifted so that the stone in question lies at CENTRE. */
struct strip {
    uint64_t own, enemy, empty;
    int side;
};

bool shapes_init(struct shapes *shapes, const struct rule_set *rule, int win)
{
    bool ends_matter = rule->blocks_count || !rule->overline_wins[COLOR_BLACK] ||
                       !rule->overline_wins[COLOR_WHITE];

    *shapes = (struct shapes){rule, win, win - 1 + ends_matter,
                              .memo = calloc(SHAPE_MEMO_SIZE, sizeof *shapes->memo)};
    if (shapes->reach <= LINE_MARGIN)
        shapes->known = calloc(BIT(4 * shapes->reach + 2), 1);
    return shapes->memo && (shapes->known || shapes->reach > LINE_MARGIN);
}

void shapes_free(struct shapes *shapes)
{
    free(shapes->known);
    free(shapes->memo);
    *shapes = (struct shapes){0};
}

static uint64_t around_centre(int reach)
{
    return (BIT(2 * reach + 1) - 1) << (CENTRE - reach);
}

static struct strip with_own(struct strip strip, uint64_t point)
{
    return (struct strip){strip.own | point, strip.enemy, strip.empty & ~point, strip.side};
}

static struct strip with_enemy(struct strip strip, uint64_t point)
{
    return (struct strip){strip.own, strip.enemy | point, strip.empty & ~point, strip.side};
}

static bool is_bound_by_bans(const struct shapes *shapes, struct strip strip)
{
    return shapes->rule->bans_black && strip.side == 0;
}

/* The run through the centre reaches from `low` to just before `high`. */
static int run_length(struct strip strip, int *low, int *high)
{
    *high = CENTRE + __builtin_ctzll(~(strip.own >> CENTRE));
    *low = CENTRE + 1 - __builtin_clzll(~(strip.own << (63 - CENTRE)));
    return *high - *low;
}

static bool wins(const struct shapes *shapes, struct strip strip)
{
    int low;
    int high;
    int length = run_length(strip, &low, &high);

    if (length != shapes->win)
        return length > shapes->win && shapes->rule->overline_wins[COLOR_BLACK + strip.side];
    return !shapes->rule->blocks_count || !(strip.enemy >> (low - 1) & strip.enemy >> high & 1U);
}

/* The fewest stones that would make a win through the centre, or -1 if none would. */
static int count_missing(const struct shapes *shapes, struct strip strip)
{
    int fewest = -1;

    for (int start = CENTRE - shapes->win + 1; start <= CENTRE; start++) {
        uint64_t window = (BIT(shapes->win) - 1) << start;
        int missing = __builtin_popcountll(window & strip.empty);
        if (!(window & ~(strip.own | strip.empty)) && (fewest < 0 || missing < fewest) &&
            wins(shapes, with_own(strip, window)))
            fewest = missing;
    }
    return fewest;
}

static uint64_t winning_points(const struct shapes *shapes, struct strip strip)
{
    uint64_t points = 0;

    for (uint64_t left = strip.empty; left; left &= left - 1)
        if (wins(shapes, with_own(strip, left & -left)))
            points |= left & -left;
    return points;
}

/* Two winning points are not always enough: in caro, a block on one can spoil the other. */
static enum shape judge_four(const struct shapes *shapes, struct strip strip)
{
    int low;
    int high;

    for (uint64_t left = strip.empty; left; left &= left - 1)
        if (!winning_points(shapes, with_enemy(strip, left & -left)))
            return SHAPE_FOUR;
    bool straight = run_length(strip, &low, &high) == shapes->win - 1;
    return is_bound_by_bans(shapes, strip) && !straight ? SHAPE_BANNED : SHAPE_OPEN_FOUR;
}

static enum shape recall(struct shapes *shapes, struct strip strip);

/* A shape is named for the best that one more stone makes of it. */
static enum shape judge_by_growth(struct shapes *shapes, struct strip strip)
{
    int ways[SHAPE_COUNT + 1] = {0};

    for (uint64_t left = strip.empty & around_centre(shapes->win - 1); left; left &= left - 1)
        ways[recall(shapes, with_own(strip, left & -left))]++;

    int to_open_three = ways[SHAPE_OPEN_THREE] + ways[SHAPE_WIDE_THREE];
    if (ways[SHAPE_OPEN_FOUR] > 0)
        return ways[SHAPE_OPEN_FOUR] > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
    if (ways[SHAPE_FOUR] > 0)
        return ways[SHAPE_FOUR] > 2 ? SHAPE_LOOSE_THREE : SHAPE_THREE;
    if (to_open_three > 3)
        return SHAPE_WIDEST_TWO;
    if (to_open_three > 0)
        return to_open_three > 2 ? SHAPE_WIDE_TWO : SHAPE_OPEN_TWO;
    if (ways[SHAPE_THREE] + ways[SHAPE_LOOSE_THREE] > 0)
        return SHAPE_TWO;
    return ways[SHAPE_OPEN_TWO] + ways[SHAPE_WIDE_TWO] + ways[SHAPE_WIDEST_TWO] > 0 ? SHAPE_OPEN_ONE
                                                                                    : SHAPE_ONE;
}

/* With a long winning length, a line that is still far from it must yet be worth adding to. */
static enum shape judge_far_from_win(int stones)
{
    if (stones > 3)
        return SHAPE_OPEN_TWO;
    return stones > 1 ? SHAPE_TWO : SHAPE_OPEN_ONE;
}

static enum shape judge(struct shapes *shapes, struct strip strip)
{
    int low;
    int high;
    int missing = count_missing(shapes, strip);

    if (is_bound_by_bans(shapes, strip) && run_length(strip, &low, &high) > shapes->win)
        return SHAPE_BANNED;
    if (missing <= 0)
        return missing == 0 ? SHAPE_FIVE : SHAPE_DEAD;
    if (missing == 1)
        return judge_four(shapes, strip);
    if (missing > MAX_MISSING || (missing == MAX_MISSING && shapes->win > MAX_MISSING + 1))
        return judge_far_from_win(shapes->win - missing);
    return judge_by_growth(shapes, strip);
}

static enum shape recall(struct shapes *shapes, struct strip strip)
{
    uint64_t hash = (strip.own * 0x9E3779B97F4A7C15U ^ strip.empty) * 0xD6E8FEB86659FD93U;
    struct shape_memo *memo =
        &shapes->memo[((hash >> 40) + (unsigned)strip.side) % SHAPE_MEMO_SIZE];

    if (memo->own != strip.own || memo->enemy != strip.enemy || memo->empty != strip.empty ||
        memo->side != strip.side) {
        enum shape shape = judge(shapes, strip);
        *memo = (struct shape_memo){strip.own, strip.enemy, strip.empty, (uint8_t)strip.side,
                                    (uint8_t)shape};
    }
    return (enum shape)memo->shape;
}

unsigned shapes_work_out(struct shapes *shapes, const struct line *line, int bit)
{
    uint64_t window = around_centre(shapes->reach);
    unsigned pair = 0;

    for (int side = 0; side < 2; side++) {
        uint64_t own = line->stones[side];
        uint64_t enemy = line->stones[!side];
        struct strip strip = {(own & ~enemy) << (CENTRE - bit) & window,
                              (enemy & ~own) << (CENTRE - bit) & window,
                              ~(own | enemy) << (CENTRE - bit) & window, side};
        pair |= (unsigned)recall(shapes, with_own(strip, BIT(CENTRE))) << (side * SHAPE_BITS);
    }
    return pair;
}
