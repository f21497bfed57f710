#include "engine/position.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/game/renju.h"

enum { NEAR_REACH = 3 };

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

static inline void update_spot(struct position *position, int cell, int direction, unsigned pair)
{
    struct spot *spot = &position->spots[cell];
    int shift = direction * SHAPE_BITS;

#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        unsigned shape = pair >> (side * SHAPE_BITS) & SHAPE_MASK;
        unsigned cross = (spot->crosses[side] & ~((unsigned)SHAPE_MASK << shift)) | shape << shift;
        unsigned kind = position->kinds[side][cross];
        count_threat(position->now, side, cell, spot->kinds[side], -1);
        count_threat(position->now, side, cell, kind, 1);
        spot->crosses[side] = (uint16_t)cross;
        spot->kinds[side] = (uint16_t)kind;
    }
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

static inline void toggle_stone(struct position *position, int side, struct point at)
{
    position->board.stones[side].rows[at.row] ^= 1U << at.col;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct place place = place_of(at, direction);
        position->lines[direction][place.line].stones[side] ^= UINT64_C(1) << place.bit;
    }
}

static inline void update_line(struct position *position, int cell, int direction)
{
    struct place place = place_of(cell_point(cell), direction);
    const struct line line = position->lines[direction][place.line];
    int reach = position->shapes.reach;
    uint64_t within = ((UINT64_C(2) << 2 * reach) - 1) << place.bit >> reach;
    struct change *change = &position->changes[position->now->change_count];

    if (reach > LINE_MARGIN)
        within = UINT64_MAX; /* the shift above may have lost bits */
    for (uint64_t left = ~(line.stones[0] | line.stones[1]) & within; left; left &= left - 1) {
        int bit = __builtin_ctzll(left);
        int other = cell + (bit - place.bit) * cell_steps[direction];
        *change++ = (struct change){position->spots[other], other};
        update_spot(position, other, direction, shapes_at(&position->shapes, &line, bit));
    }
    position->now->change_count = (int)(change - position->changes);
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
    toggle_stone(position, side, cell_point(cell));
    count_threat(frame, 0, cell, position->spots[cell].kinds[0], -1);
    count_threat(frame, 1, cell, position->spots[cell].kinds[1], -1);
    widen_near(position, cell_point(cell));
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        update_line(position, cell, direction);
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

static void survey_point(struct position *position, struct point at)
{
    enum color color = board_at(&position->board, at);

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
        update_spot(position, cell_of(at), direction,
                    shapes_at(&position->shapes, line, place.bit));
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
