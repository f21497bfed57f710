#include "common/game/opening.h"

#include <stdlib.h>

#include "common/base/text.h"

#define B COLOR_BLACK
#define W COLOR_WHITE
#define FREE STEP_FREE_PLAY
#define MOVE(step) [ACTION_MOVE] = (step)
#define SWAP_OR_STAY(step) [ACTION_SWAP] = (step), [ACTION_STAY] = (step)

/* clang-format off */
static const struct opening_step pro[] = {
    {B, .zone.inside = 1,  .next = {MOVE(1)}},
    {W,                    .next = {MOVE(2)}},
    {B, .zone.outside = 5, .next = {MOVE(FREE)}},
};

static const struct opening_step long_pro[] = {
    {B, .zone.inside = 1,  .next = {MOVE(1)}},
    {W,                    .next = {MOVE(2)}},
    {B, .zone.outside = 7, .next = {MOVE(FREE)}},
};

static const struct opening_step swap[] = {
    {B, .next = {MOVE(1)}},
    {B, .next = {MOVE(2)}},
    {B, .next = {MOVE(3)}},
    {W, .next = {MOVE(FREE), SWAP_OR_STAY(FREE)}},
};

static const struct opening_step swap2[] = {
    [0] = {B, .next = {MOVE(1)}},
    [1] = {B, .next = {MOVE(2)}},
    [2] = {B, .next = {MOVE(3)}},
    [3] = {W, .next = {MOVE(FREE), SWAP_OR_STAY(FREE), [ACTION_EXTEND] = 4}},
    [4] = {W, .next = {MOVE(5)}},
    [5] = {W, .next = {MOVE(6)}},
    [6] = {B, .next = {SWAP_OR_STAY(FREE)}},
};

static const struct opening_step soosyrv8[] = {
    [0] = {B, .zone.inside = 1, .next = {MOVE(1)}},
    [1] = {B, .zone.inside = 3, .next = {MOVE(2)}},
    [2] = {B, .zone.inside = 5, .next = {MOVE(3)}},
    [3] = {W,                   .next = {MOVE(5), SWAP_OR_STAY(4)}},
    [4] = {W,                   .next = {MOVE(5)}},
    [5] = {W,                   .next = {[ACTION_DECLARE] = 6}},
    [6] = {B,                   .next = {SWAP_OR_STAY(7), [ACTION_PROPOSE] = 8}},
    [7] = {B,                   .next = {[ACTION_PROPOSE] = 8}},
    [8] = {W, .picks = true,    .next = {MOVE(FREE)}},
};

static const struct opening_step taraguchi10[] = {
    [0]  = {B, .zone.inside = 1, .next = {MOVE(1)}},
    [1]  = {W, .zone.inside = 3, .next = {MOVE(3), SWAP_OR_STAY(2)}},
    [2]  = {W, .zone.inside = 3, .next = {MOVE(3)}},
    [3]  = {B, .zone.inside = 5, .next = {MOVE(5), SWAP_OR_STAY(4)}},
    [4]  = {B, .zone.inside = 5, .next = {MOVE(5)}},
    [5]  = {W, .zone.inside = 7, .next = {MOVE(7), SWAP_OR_STAY(6)}},
    [6]  = {W, .zone.inside = 7, .next = {MOVE(7)}},
    [7]  = {B, .zone.inside = 9, .proposals = 10,
            .next = {MOVE(10), [ACTION_SWAP] = 9, [ACTION_STAY] = 8, [ACTION_PROPOSE] = 11}},
    [8]  = {B, .zone.inside = 9, .proposals = 10, .next = {MOVE(10), [ACTION_PROPOSE] = 11}},
    [9]  = {B, .zone.inside = 9, .next = {MOVE(10)}},
    [10] = {W,                   .next = {MOVE(FREE), SWAP_OR_STAY(FREE)}},
    [11] = {W, .picks = true,    .next = {MOVE(FREE)}},
};

const struct opening_rule opening_rules[OPENING_COUNT] = {
    [OPENING_FREE]        = {"free",        BOARD_MIN_SIZE, false, NULL},
    [OPENING_PRO]         = {"pro",         7,              true,  pro},
    [OPENING_LONG_PRO]    = {"longpro",     9,              true,  long_pro},
    [OPENING_SWAP]        = {"swap",        5,              false, swap},
    [OPENING_SWAP2]       = {"swap2",       5,              false, swap2},
    [OPENING_SOOSYRV8]    = {"soosyrv8",    9,              true,  soosyrv8},
    [OPENING_TARAGUCHI10] = {"taraguchi10", 9,              true,  taraguchi10},
};
/* clang-format on */

int opening_find(const char *name)
{
    for (int opening = 0; opening < OPENING_COUNT; opening++)
        if (text_equal_folded(name, opening_rules[opening].name))
            return opening;
    return -1;
}

/* In each rule, the steps up to the first choice follow one another. */
bool opening_has_swaps(enum opening opening)
{
    const struct opening_step *step = opening_rules[opening].steps;

    while (step && step->next[ACTION_SWAP] == STEP_NOT_ALLOWED && step->next[ACTION_MOVE] != FREE)
        step++;
    return step && step->next[ACTION_SWAP] != STEP_NOT_ALLOWED;
}

struct zone opening_zone_after(enum opening opening, int stones)
{
    const struct opening_step *steps = opening_rules[opening].steps;
    int step = 0;

    for (; steps && stones > 0; stones--)
        if ((step = steps[step].next[ACTION_MOVE]) <= STEP_NOT_ALLOWED)
            return (struct zone){0};
    return steps && !steps[step].proposals ? steps[step].zone : (struct zone){0};
}

bool zone_contains(struct zone zone, int board_size, struct point at)
{
    int centre = board_size / 2;
    int square = 2 * int_max(abs(at.col - centre), abs(at.row - centre)) + 1;

    return (zone.inside == 0 || square <= zone.inside) && square > zone.outside;
}

void zone_write(struct buffer *out, struct zone zone, int board_size, bool in_numbers)
{
    if (zone.inside == 1)
        buffer_printf(out, "on %s",
                      point_spell((struct point){board_size / 2, board_size / 2}, in_numbers).text);
    else if (zone.inside > 0)
        buffer_printf(out, "inside the central %dx%d", zone.inside, zone.inside);
    else if (zone.outside > 0)
        buffer_printf(out, "outside the central %dx%d", zone.outside, zone.outside);
    else
        buffer_add_text(out, "anywhere");
}

/* One of the eight symmetries of a square, about the origin. */
static struct point transform(struct point at, int symmetry)
{
    if (symmetry & 4)
        at = (struct point){at.row, at.col};
    return (struct point){symmetry & 1 ? -at.col : at.col, symmetry & 2 ? -at.row : at.row};
}

static bool keeps_stones(const struct board *board, int symmetry, struct point shift)
{
    struct point stones[BOARD_MAX_POINTS];

    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        for (int i = board_list(board, color, stones) - 1; i >= 0; i--)
            if (board_at(board, point_step(transform(stones[i], symmetry), shift, 1)) != color)
                return false;
    return true;
}

bool points_are_symmetric(const struct board *board, struct point a, struct point b)
{
    for (int symmetry = 1; symmetry < 8; symmetry++)
        if (keeps_stones(board, symmetry, point_step(b, transform(a, symmetry), -1)))
            return true;
    return false;
}
