/* What the network reads from a position, for the engine and the tuner alike. */
#ifndef ENGINE_NETWORK_INPUTS_H
#define ENGINE_NETWORK_INPUTS_H

#include "engine/network/weights.h"

enum {
    LINE_COUNT = 6 * BOARD_MAX_SIZE,
    NEIGHBOUR_MARGIN = ROW_STRIDE + 1,
    NEIGHBOURS = 4, /* of one slant */
};

static const int neighbour_steps[SLANTS][NEIGHBOURS] = {
    {-ROW_STRIDE, -1, 1, ROW_STRIDE},
    {-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1}};

static inline int slant_of(int direction)
{
    return direction / 2;
}

static inline enum stance stance_of(const struct position *position)
{
    const struct rule_set *rule = position->shapes.rule;

    if (rule->bans_black)
        return position->side ? STANCE_RENJU_WHITE : STANCE_RENJU_BLACK;
    return rule->overline_wins[COLOR_BLACK] ? STANCE_FREESTYLE : STANCE_EXACT;
}

/* A ray or a pair of shapes, with the side to move in the low half instead of Black. */
static inline unsigned as_mover_sees(unsigned byte, int side)
{
    return side ? (byte >> 4 | byte << 4) & 0xFF : byte;
}

/* Numbers the lines, below LINE_COUNT. */
static inline size_t line_through(size_t cell, int direction)
{
    const size_t row = cell / ROW_STRIDE;
    const size_t col = cell % ROW_STRIDE;
    const size_t lines[] = {row, BOARD_MAX_SIZE + col, (size_t)3 * BOARD_MAX_SIZE + col - row,
                            (size_t)4 * BOARD_MAX_SIZE + col + row};

    return lines[direction];
}

/* Leaving out the other points saves a third of the work. Returns their number. */
static inline int list_live_points(const struct position *position, int *cells)
{
    int count = 0;

    EACH_CELL (cell, &position->now->live, position->size)
        cells[count++] = cell;
    return count;
}

#endif
