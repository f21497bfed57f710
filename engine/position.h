/* The board as the search sees it: for each empty point, what either side would make there. A move
 * updates only the points on its four lines. */
#ifndef ENGINE_POSITION_H
#define ENGINE_POSITION_H

#include "engine/threat.h"

/* A cell is a point as one number. Side 0 is Black. */
enum {
    ROW_STRIDE = 32,
    CELL_COUNT = BOARD_MAX_SIZE * ROW_STRIDE,
    NO_CELL = -1,
    LINES_PER_DIRECTION = 2 * BOARD_MAX_SIZE,
    MAX_PLY = 256,
    MAX_CHANGES_A_MOVE = DIRECTION_COUNT * BOARD_MAX_SIZE,
};

/* By side. */
struct spot {
    uint16_t crosses[2], kinds[2];
};

/* What a move copies, so that taking it back costs nothing. */
struct frame {
    struct point_set near;             /* the empty points that are worth a thought */
    struct point_set fours[2];         /* where a side would make a four or better */
    uint16_t threats[2][THREAT_COUNT]; /* how many points, from THREAT_DOUBLE_THREE up */
    uint64_t hash;
    int last, before_last; /* cells */
    int change_count;
};

struct change {
    struct spot before;
    int cell;
};

struct position {
    int size;
    struct shapes shapes;
    int side; /* to move */
    int ply;  /* moves since position_set */
    int empty_count;
    struct frame *now;
    struct board board;
    struct line lines[DIRECTION_COUNT][LINES_PER_DIRECTION];
    struct spot spots[CELL_COUNT]; /* of empty points only */
    struct frame frames[MAX_PLY + 1];
    struct change changes[MAX_PLY * MAX_CHANGES_A_MOVE];
    uint16_t kinds[2][CROSS_COUNT];
};

static inline int cell_of(struct point at)
{
    return at.row * ROW_STRIDE + at.col;
}

static inline struct point cell_point(int cell)
{
    return (struct point){(int)((unsigned)cell % ROW_STRIDE), (int)((unsigned)cell / ROW_STRIDE)};
}

/* Runs its body for each `cell` of a point_set. `break` leaves only the row. */
#define EACH_CELL(cell, set, size)                                                                 \
    for (int row_ = 0, cell; row_ < (size); row_++)                                                \
        for (uint32_t left_ = (set)->rows[row_];                                                   \
             left_ && ((cell) = row_ * ROW_STRIDE + __builtin_ctz(left_), 1); left_ &= left_ - 1)

/* For a zeroed position, or one in use. Call position_set afterwards. */
MUST_CHECK bool position_use_rules(struct position *position, const struct rule_set *rule, int win);
void position_free(struct position *position);
/* `last` and `before_last` only guide the order of moves, and may be NO_CELL. */
void position_set(struct position *position, const struct board *board, enum color to_move,
                  int last, int before_last);

void position_play(struct position *position, int cell);
void position_take_back(struct position *position);

/* Gives the move to the other side, and a second call gives it back. */
void position_pass(struct position *position);

/* For the side to move, on an empty cell. */
bool position_forbids(const struct position *position, int cell);

static inline enum threat position_threat(const struct position *position, int side, int cell)
{
    return kind_threat(position->spots[cell].kinds[side]);
}

static inline int position_count(const struct position *position, int side, enum threat threat)
{
    return position->now->threats[side][threat];
}

static inline bool position_has_four_to_make(const struct position *position, int side)
{
    const uint16_t *counts = position->now->threats[side];

    return counts[THREAT_FOUR] | counts[THREAT_FOUR_PLUS] | counts[THREAT_FOUR_THREE] |
           counts[THREAT_OPEN_FOUR];
}

static inline bool position_is_empty_at(const struct position *position, struct point at)
{
    return point_within(at, position->size) && board_at(&position->board, at) == COLOR_NONE;
}

static inline enum color position_color_to_move(const struct position *position)
{
    return position->side ? COLOR_WHITE : COLOR_BLACK;
}

#endif
