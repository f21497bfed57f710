#include "common/game/renju.h"

enum { FIVE = 5 };

const char *const ban_names[] = {"-", "overline", "double-four", "double-three", NULL};

/* What a black stone has on one side of it: its own run, then perhaps a gap and a further run. */
struct side {
    int near;
    bool has_gap;
    int far;
    bool open_beyond; /* the point after the further run is empty, and no black stone follows */
};

/* Sides 0 and 1 lie against and along the direction. */
struct line {
    struct point direction;
    struct side sides[2];
    int length;
};

static bool is_empty(const struct board *board, struct point at)
{
    return point_within(at, board->size) && board_at(board, at) == COLOR_NONE;
}

/* Leaves `at` on the first point that is not black. */
static int count_black(const struct board *board, struct point *at, struct point step)
{
    int count = 0;

    for (*at = point_step(*at, step, 1); board_at(board, *at) == COLOR_BLACK; count++)
        *at = point_step(*at, step, 1);
    return count;
}

static struct side look(const struct board *board, struct point at, struct point step)
{
    struct side side = {.near = count_black(board, &at, step)};

    side.has_gap = is_empty(board, at);
    if (!side.has_gap)
        return side;
    side.far = count_black(board, &at, step);
    side.open_beyond =
        is_empty(board, at) && board_at(board, point_step(at, step, 1)) != COLOR_BLACK;
    return side;
}

static struct point step_to(const struct line *line, int side)
{
    return point_step((struct point){0, 0}, line->direction, side ? 1 : -1);
}

static struct line read_line(const struct board *board, struct point at, struct point direction)
{
    struct line line = {.direction = direction};

    for (int side = 0; side < 2; side++)
        line.sides[side] = look(board, at, step_to(&line, side));
    line.length = line.sides[0].near + 1 + line.sides[1].near;
    return line;
}

/* The run that a stone in this side's gap would make, or 0. */
static int filled_length(const struct line *line, int side)
{
    return line->sides[side].has_gap ? line->length + 1 + line->sides[side].far : 0;
}

static bool is_four(const struct line *line, int side)
{
    bool straight = line->length == FIVE - 1 && filled_length(line, 0) == FIVE;

    return filled_length(line, side) == FIVE && !(straight && side == 1); /* which counts once */
}

/* Whether a stone in this side's gap would make a straight four. */
static bool looks_like_three(const struct line *line, int side)
{
    return filled_length(line, side) == FIVE - 1 && line->sides[side].open_beyond &&
           line->sides[!side].has_gap && line->sides[!side].far == 0;
}

/* `side` is the one whose further run belongs to the line, or -1. */
static void note_line(struct foul *foul, struct point at, const struct line *line, int side)
{
    if (!foul)
        return;
    struct point_set *stones = &foul->lines[foul->line_count++];
    *stones = (struct point_set){0};
    for (int i = -line->sides[0].near; i <= line->sides[1].near; i++)
        point_set_add(stones, point_step(at, line->direction, i));
    for (int i = 0; side >= 0 && i < line->sides[side].far; i++)
        point_set_add(stones, point_step(at, step_to(line, side), line->sides[side].near + 2 + i));
}

enum judgement { LEGAL = BAN_NONE, MAKES_FIVE = -1 }; /* or an enum ban */

/* Depth has no limit, but breadth has: a board tiled with threes would take seconds. Once a point's
 * tests are used up, a three that looks real counts as real. */
struct trial {
    struct board board;
    int tests_left;
};

static int judge(struct trial *trial, struct point at, struct foul *foul);

/* The side on which a legal stone, that is no five either, makes a straight four; or -1. */
static int find_real_three(struct trial *trial, struct point at, const struct line *line)
{
    for (int side = 0; side < 2; side++) {
        struct point gap = point_step(at, step_to(line, side), line->sides[side].near + 1);
        if (looks_like_three(line, side) &&
            (--trial->tests_left < 0 || judge(trial, gap, NULL) == LEGAL))
            return side;
    }
    return -1;
}

static bool has_double_three(struct trial *trial, struct point at, const struct line lines[],
                             struct foul *foul)
{
    int untested = 0;
    int real = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++)
        untested += looks_like_three(&lines[i], 0) || looks_like_three(&lines[i], 1);
    board_put(&trial->board, at, COLOR_BLACK);
    for (int i = 0; i < DIRECTION_COUNT && real + untested >= 2 && (real < 2 || foul); i++) {
        if (!looks_like_three(&lines[i], 0) && !looks_like_three(&lines[i], 1))
            continue;
        int side = find_real_three(trial, at, &lines[i]);
        untested--;
        if (side >= 0) {
            note_line(foul, at, &lines[i], side);
            real++;
        }
    }
    board_put(&trial->board, at, COLOR_NONE);
    return real >= 2;
}

static bool has_double_four(struct point at, const struct line lines[], struct foul *foul)
{
    int fours = 0;

    for (int i = 0; i < DIRECTION_COUNT * 2; i++)
        fours += is_four(&lines[i / 2], i % 2);
    for (int i = 0; fours >= 2 && i < DIRECTION_COUNT * 2; i++)
        if (is_four(&lines[i / 2], i % 2))
            note_line(foul, at, &lines[i / 2], i % 2);
    return fours >= 2;
}

/* Leaves the board as it was. `foul` may be NULL. */
static int judge(struct trial *trial, struct point at, struct foul *foul)
{
    struct line lines[DIRECTION_COUNT];

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        lines[i] = read_line(&trial->board, at, directions[i]);
        if (lines[i].length == FIVE)
            return MAKES_FIVE;
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (lines[i].length > FIVE) {
            note_line(foul, at, &lines[i], -1);
            return BAN_OVERLINE;
        }
    }
    if (has_double_four(at, lines, foul))
        return BAN_DOUBLE_FOUR;
    return has_double_three(trial, at, lines, foul) ? (int)BAN_DOUBLE_THREE : LEGAL;
}

static enum ban find_ban(struct trial *trial, struct point at, struct foul *foul)
{
    trial->tests_left = RENJU_MAX_TESTS;
    return (enum ban)int_max(judge(trial, at, foul), BAN_NONE);
}

enum ban renju_ban(const struct board *board, struct point at)
{
    return find_ban(&(struct trial){.board = *board}, at, NULL);
}

void renju_explain(const struct board *board, struct point at, struct foul *foul)
{
    foul->line_count = 0;
    foul->ban = find_ban(&(struct trial){.board = *board}, at, foul);
}

void foul_write(struct buffer *out, const struct foul *foul, bool in_numbers)
{
    static const char *const phrases[] = {"", "an overline", "a double four", "a double three"};

    buffer_add_text(out, phrases[foul->ban]);
    for (int i = 0; i < foul->line_count; i++) {
        buffer_add_text(out, i == 0 ? ": " : " and ");
        point_set_spell(out, &foul->lines[i], in_numbers);
    }
}

/* The list is made for every turn of Black's, so most points are ruled out a row at a time. A ban
 * needs two directions that each have two black stones in a window of five with no white one, or
 * one direction that has three. */

enum { MARGIN = FIVE - 1, PADDED_ROWS = BOARD_MAX_SIZE + 2 * MARGIN };

struct rows {
    uint32_t black[PADDED_ROWS], usable[PADDED_ROWS];
};

static void mark_windows(const struct rows *rows, int size, struct point direction,
                         uint32_t with_two[PADDED_ROWS], uint32_t with_three[PADDED_ROWS])
{
    for (int row = MARGIN; row < MARGIN + size; row++) {
        uint32_t free = UINT32_MAX;
        uint32_t one = 0;
        uint32_t two = 0;
        uint32_t three = 0;
        for (int i = 0; i < FIVE; i++) {
            uint32_t black = rows->black[row + i * direction.row] >> (i * direction.col);
            free &= rows->usable[row + i * direction.row] >> (i * direction.col);
            three |= two & black;
            two |= one & black;
            one |= black;
        }
        for (int i = 0; (two & free) && i < FIVE; i++) {
            with_two[row + i * direction.row] |= (two & free) << (i * direction.col);
            with_three[row + i * direction.row] |= (three & free) << (i * direction.col);
        }
    }
}

static void find_suspects(const struct board *board, uint32_t suspects[PADDED_ROWS])
{
    struct rows rows = {0};
    uint32_t once[PADDED_ROWS] = {0};

    for (int row = 0; row < board->size; row++) {
        rows.black[MARGIN + row] = board->stones[0].rows[row];
        rows.usable[MARGIN + row] = ~board->stones[1].rows[row] & ((1U << board->size) - 1);
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        uint32_t with_two[PADDED_ROWS] = {0};
        mark_windows(&rows, board->size, directions[i], with_two, suspects);
        for (int row = 0; row < PADDED_ROWS; row++) {
            suspects[row] = (suspects[row] | (once[row] & with_two[row])) & ~rows.black[row];
            once[row] |= with_two[row];
        }
    }
}

void renju_find_forbidden(const struct board *board, struct point_set *forbidden)
{
    struct trial trial = {.board = *board};
    uint32_t suspects[PADDED_ROWS] = {0};

    *forbidden = (struct point_set){0};
    find_suspects(board, suspects);
    for (int row = 0; row < board->size; row++) {
        for (uint32_t left = suspects[MARGIN + row]; left; left &= left - 1) {
            struct point at = {__builtin_ctz(left), row};
            if (find_ban(&trial, at, NULL) != BAN_NONE)
                point_set_add(forbidden, at);
        }
    }
}
