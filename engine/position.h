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

/* A ray is the stones on the RAY_LENGTH points next to a cell, a bit for each: Black's, and
 * RAY_LENGTH higher, White's. Beyond the edge both are set. Each direction has two. */
enum {
    RAYS = 2 * DIRECTION_COUNT,
    RAY_LENGTH = 4,
    RAY_COUNT = 1 << 2 * RAY_LENGTH,
    RAY_MARGIN = RAY_LENGTH * (ROW_STRIDE + 1), /* so that a move need not mind the edges */
};

/* The network reads whole rows of its tables by these numbers. A processor scales an index by up to
 * 8 for free, so they are kept times what is missing of a row's length. */
enum { INDEX_SCALE = 8 };

struct spot {
    uint16_t crosses[2], kinds[2];   /* by side */
    uint16_t pairs[DIRECTION_COUNT]; /* as shapes_at gives them, times INDEX_SCALE */
};

/* What a move copies, so that taking it back costs nothing. */
struct frame {
    struct point_set near;             /* the empty points that are worth a thought */
    struct point_set live;             /* where a side would make an open two or better */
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
    struct spot spots[CELL_COUNT];                    /* of empty points only */
    uint16_t rays[CELL_COUNT + 2 * RAY_MARGIN][RAYS]; /* times INDEX_SCALE */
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

uint64_t position_hash_after(const struct position *position, int cell);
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

static inline const uint16_t *position_rays(const struct position *position, int cell)
{
    return position->rays[RAY_MARGIN + cell];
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
