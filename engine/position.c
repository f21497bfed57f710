#include "engine/position.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/game/renju.h"

enum { NEAR_REACH = 3 };

/* For what must be compiled anew wherever its arguments are constants. */
#define INLINED __attribute__((always_inline)) static inline

#define SIDE_KEY UINT64_C(0x6A09E667F3BCC909)

/* How a cell's number changes along each direction. */
static const int cell_steps[DIRECTION_COUNT] = {1, ROW_STRIDE, ROW_STRIDE + 1, 1 - ROW_STRIDE};

/* Where a point lies in the lines of one direction. */
struct place {
    int line, bit;
};

static inline struct place place_of(struct point at, int direction)
{
    const int lines[] = {at.row, at.col, at.col - at.row + BOARD_MAX_SIZE, at.col + at.row};

    return (struct place){lines[direction], LINE_MARGIN + (direction == 1 ? at.row : at.col)};
}

bool position_use_rules(struct position *position, const struct rule_set *rule, int win)
{
    if (position->shapes.rule == rule && position->shapes.win == win)
        return true;
    shapes_free(&position->shapes);
    if (!shapes_init(&position->shapes, rule, win)) {
        shapes_free(&position->shapes);
        return false;
    }
    kinds_fill(position->kinds[0], rule->bans_black);
    kinds_fill(position->kinds[1], false);
    return true;
}

void position_free(struct position *position)
{
    shapes_free(&position->shapes);
}

static inline void count_threat(struct frame *frame, int side, int cell, unsigned kind, int change)
{
    enum threat threat = kind_threat(kind);
    struct point at = cell_point(cell);

    if (threat < THREAT_DOUBLE_THREE)
        return;
    frame->threats[side][threat] = (uint16_t)(frame->threats[side][threat] + change);
    frame->fours[side].rows[at.row] ^= (uint32_t)(threat >= THREAT_FOUR) << at.col;
}

_Static_assert(SHAPE_OPEN_TWO == 4, "update_spot tests the two high bits of each shape");

INLINED void update_spot(struct position *position, struct frame *frame, int cell, int direction,
                         unsigned pair)
{
    struct spot *spot = &position->spots[cell];
    uint32_t *live = &frame->live.rows[cell_point(cell).row];
    const int shift = direction * SHAPE_BITS;
    unsigned shapes = 0;

    spot->pairs[direction] = (uint16_t)(pair * INDEX_SCALE);
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        unsigned shape = pair >> (side * SHAPE_BITS) & SHAPE_MASK;
        unsigned cross = (spot->crosses[side] & ~((unsigned)SHAPE_MASK << shift)) | shape << shift;
        unsigned kind = position->kinds[side][cross];
        bool is_grave = kind_threat(kind) >= THREAT_DOUBLE_THREE;
        bool was_grave = kind_threat(spot->kinds[side]) >= THREAT_DOUBLE_THREE;
        if (__builtin_expect(is_grave | was_grave, 0)) {
            count_threat(frame, side, cell, spot->kinds[side], -1);
            count_threat(frame, side, cell, kind, 1);
        }
        spot->crosses[side] = (uint16_t)cross;
        spot->kinds[side] = (uint16_t)kind;
        shapes |= cross;
    }
    *live = (*live & ~(1U << cell_point(cell).col)) | (uint32_t)((shapes & 0xCCCC) != 0)
                                                          << cell_point(cell).col;
}

/* Two points around, and three along the lines. */
static void widen_near(struct position *position, struct point at)
{
    static const uint32_t pattern[] = {0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49};
    int last = int_min(at.row + NEAR_REACH, position->size - 1);

    for (int row = int_max(at.row - NEAR_REACH, 0); row <= last; row++) {
        const struct line *line = &position->lines[0][row];
        uint32_t empty = (uint32_t)(~(line->stones[0] | line->stones[1]) >> LINE_MARGIN);
        uint32_t *near = &position->now->near.rows[row];
        *near = (*near | pattern[row - at.row + NEAR_REACH] << at.col >> NEAR_REACH) & empty;
    }
}

static uint64_t stone_key(int side, int cell)
{
    return random_mix((uint64_t)(cell * 2 + side + 1) * SIDE_KEY);
}

_Static_assert(BOARD_MAX_SIZE + RAY_LENGTH <= ROW_STRIDE, "no ray runs into the next row");

static inline void toggle_rays(struct position *position, int side, int cell)
{
    uint16_t(*rays)[RAYS] = &position->rays[RAY_MARGIN + cell];
    const unsigned nearest = (unsigned)INDEX_SCALE << side * RAY_LENGTH;

#pragma GCC unroll 16
    for (int i = 0; i < DIRECTION_COUNT * RAY_LENGTH; i++) {
        int ray = i / RAY_LENGTH * 2;
        int step = cell_steps[i / RAY_LENGTH] * (i % RAY_LENGTH + 1);
        rays[-step][ray] ^= (uint16_t)(nearest << i % RAY_LENGTH);
        rays[step][ray + 1] ^= (uint16_t)(nearest << i % RAY_LENGTH);
    }
}

static inline void toggle_stone(struct position *position, int side, struct point at)
{
    position->board.stones[side].rows[at.row] ^= 1U << at.col;
    toggle_rays(position, side, cell_of(at));
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct place place = place_of(at, direction);
        position->lines[direction][place.line].stones[side] ^= UINT64_C(1) << place.bit;
    }
}

INLINED void update_line(struct position *position, int cell, int direction, int reach)
{
    struct place place = place_of(cell_point(cell), direction);
    const struct line line = position->lines[direction][place.line];
    uint64_t within = ((UINT64_C(2) << 2 * reach) - 1) << place.bit >> reach;
    struct frame *frame = position->now;
    struct change *change = &position->changes[frame->change_count];

    if (reach > LINE_MARGIN)
        within = UINT64_MAX; /* the shift above may have lost bits */
    for (uint64_t left = ~(line.stones[0] | line.stones[1]) & within; left; left &= left - 1) {
        int bit = __builtin_ctzll(left);
        int other = cell + (bit - place.bit) * cell_steps[direction];
        *change++ = (struct change){position->spots[other], other};
        update_spot(position, frame, other, direction,
                    shapes_at(&position->shapes, reach, &line, bit));
    }
    frame->change_count = (int)(change - position->changes);
}

/* Five in a row has a reach of 4 or 5, and gets a copy of this in which that is a constant. */
INLINED void update_lines(struct position *position, int cell, int reach)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        update_line(position, cell, direction, reach);
}

uint64_t position_hash_after(const struct position *position, int cell)
{
    return position->now->hash ^ SIDE_KEY ^ stone_key(position->side, cell);
}

void position_play(struct position *position, int cell)
{
    struct frame *frame = &position->frames[++position->ply];
    int side = position->side;

    *frame = *position->now;
    position->now = frame;
    position->side = !side;
    frame->before_last = frame->last;
    frame->last = cell;
    frame->hash ^= SIDE_KEY ^ stone_key(side, cell);
    position->empty_count--;
    frame->live.rows[cell_point(cell).row] &= ~(1U << cell_point(cell).col);
    toggle_stone(position, side, cell_point(cell));
    count_threat(frame, 0, cell, position->spots[cell].kinds[0], -1);
    count_threat(frame, 1, cell, position->spots[cell].kinds[1], -1);
    widen_near(position, cell_point(cell));
    if (position->shapes.reach == 4)
        update_lines(position, cell, 4);
    else if (position->shapes.reach == 5)
        update_lines(position, cell, 5);
    else
        update_lines(position, cell, position->shapes.reach);
}

void position_take_back(struct position *position)
{
    const struct frame *undone = position->now;

    position->now = &position->frames[--position->ply];
    position->side = !position->side;
    position->empty_count++;
    toggle_stone(position, position->side, cell_point(undone->last));
    for (int i = position->now->change_count, end = undone->change_count; i < end; i++)
        position->spots[position->changes[i].cell] = position->changes[i].before;
}

void position_pass(struct position *position)
{
    position->side = !position->side;
    position->now->hash ^= SIDE_KEY;
}

static void lay_out_lines(struct position *position, const struct board *board)
{
    memset(position->lines, 0xFF, sizeof position->lines);
    for (int i = 0; i < board->size * board->size; i++) {
        struct point at = {i % board->size, i / board->size};
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct place place = place_of(at, direction);
            for (int side = 0; side < 2; side++)
                if (!point_set_has(&board->stones[side], at))
                    position->lines[direction][place.line].stones[side] ^= UINT64_C(1) << place.bit;
        }
    }
}

static void lay_out_rays(struct position *position, struct point at)
{
    uint16_t *ray = position->rays[RAY_MARGIN + cell_of(at)];

    for (int direction = 0; direction < DIRECTION_COUNT; direction++, ray += 2) {
        struct place place = place_of(at, direction);
        const uint64_t *stones = position->lines[direction][place.line].stones;
        ray[0] = ray[1] = 0;
        for (int bit = 0; bit < 2 * RAY_LENGTH; bit++) {
            int distance = bit % RAY_LENGTH + 1;
            ray[0] |=
                (uint16_t)((stones[bit / RAY_LENGTH] >> (place.bit + distance) & 1) * INDEX_SCALE
                           << bit);
            ray[1] |=
                (uint16_t)((stones[bit / RAY_LENGTH] >> (place.bit - distance) & 1) * INDEX_SCALE
                           << bit);
        }
    }
}

static void survey_point(struct position *position, struct point at)
{
    enum color color = board_at(&position->board, at);

    lay_out_rays(position, at);
    if (color != COLOR_NONE) {
        position->now->hash ^= stone_key(color == COLOR_WHITE, cell_of(at));
        widen_near(position, at);
        return;
    }
    position->empty_count++;
    position->spots[cell_of(at)] = (struct spot){0};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct place place = place_of(at, direction);
        const struct line *line = &position->lines[direction][place.line];
        update_spot(position, position->now, cell_of(at), direction,
                    shapes_at(&position->shapes, position->shapes.reach, line, place.bit));
    }
}

void position_set(struct position *position, const struct board *board, enum color to_move,
                  int last, int before_last)
{
    position->size = board->size;
    position->board = *board;
    position->side = to_move == COLOR_WHITE;
    position->ply = 0;
    position->empty_count = 0;
    position->now = position->frames;
    *position->now = (struct frame){
        .hash = position->side ? SIDE_KEY : 0, .last = last, .before_last = before_last};
    lay_out_lines(position, board);
    for (int i = 0; i < board->size * board->size; i++)
        survey_point(position, (struct point){i % board->size, i / board->size});
}

bool position_forbids(const struct position *position, int cell)
{
    return position->side == 0 && position->shapes.rule->bans_black &&
           cross_looks_forbidden(position->spots[cell].crosses[0]) &&
           renju_ban(&position->board, cell_point(cell)) != BAN_NONE;
}
