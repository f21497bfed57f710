#include "common/game/board.h"

const char *const color_names[] = {"-", "black", "white", NULL};

const struct point directions[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

struct run board_run(const struct board *board, struct point at, struct point direction)
{
    enum color color = board_at(board, at);
    int before = 0;
    int after = 0;

    if (color == COLOR_NONE)
        return (struct run){at, direction, 0};
    while (board_at(board, point_step(at, direction, -before - 1)) == color)
        before++;
    while (board_at(board, point_step(at, direction, after + 1)) == color)
        after++;
    return (struct run){point_step(at, direction, -before), direction, before + 1 + after};
}

int board_list(const struct board *board, enum color color, struct point points[BOARD_MAX_POINTS])
{
    int count = 0;

    for (int col = 0; col < board->size; col++)
        for (int row = 0; row < board->size; row++)
            if (board_at(board, (struct point){col, row}) == color)
                points[count++] = (struct point){col, row};
    return count;
}

void board_play(struct board *board, const struct move *moves, int count)
{
    for (int i = 0; i < count; i++)
        if (!point_is_pass(moves[i].at))
            board_put(board, moves[i].at, moves[i].color);
}

int board_count_empty(const struct board *board)
{
    int count = board->size * board->size;

    for (int row = 0; row < board->size; row++)
        count -= __builtin_popcount((board->stones[0].rows[row] | board->stones[1].rows[row]) &
                                    ((1U << board->size) - 1));
    return count;
}

bool run_contains(const struct run *run, struct point at)
{
    for (int i = 0; i < run->length; i++)
        if (point_equal(point_step(run->first, run->direction, i), at))
            return true;
    return false;
}

void run_write(struct buffer *out, const struct run *run)
{
    struct point points[BOARD_MAX_SIZE];

    for (int i = 0; i < run->length; i++)
        points[i] = point_step(run->first, run->direction, i);
    point_list_write(out, points, run->length);
}

bool run_parse(const char *text, struct run *run)
{
    struct run read = {0};

    for (struct point at; *text; read.length++) {
        if (read.length == BOARD_MAX_SIZE || !point_parse_listed(&text, &at))
            return false;
        if (read.length == 0)
            read.first = at;
        else if (read.length == 1)
            read.direction = (struct point){at.col - read.first.col, at.row - read.first.row};
        else if (!point_equal(at, point_step(read.first, read.direction, read.length)))
            return false;
    }
    *run = read;
    return true;
}
