#include "common/diagram.h"

char diagram_stone(enum color color)
{
    return color == COLOR_BLACK ? 'X' : 'O';
}

static bool is_star_point(int size, struct point at)
{
    int near = size >= 13 ? 3 : 2;
    int far = size - 1 - near;

    if (size < 9)
        return false;
    if (at.col * 2 == size - 1 && at.row == at.col)
        return true;
    return (at.col == near || at.col == far) && (at.row == near || at.row == far);
}

char diagram_point(const struct diagram *diagram, struct point at)
{
    enum color color = board_at(diagram->board, at);

    if (color != COLOR_NONE)
        return diagram_stone(color);
    return is_star_point(diagram->board->size, at) ? '+' : '.';
}

char diagram_gap(const struct diagram *diagram, struct point at)
{
    struct point left = {at.col - 1, at.row};

    if (diagram->last_move && point_equal(*diagram->last_move, at))
        return '[';
    if (diagram->last_move && point_equal(*diagram->last_move, left))
        return ']';
    if (run_contains(diagram->winning_line, at) || run_contains(diagram->winning_line, left))
        return '*';
    return ' ';
}

static void write_letters(struct buffer *out, int size, const char *prefix)
{
    buffer_printf(out, "%s  ", prefix);
    for (int col = 0; col < size; col++) {
        buffer_add_char(out, ' ');
        buffer_add_char(out, (char)('a' + col));
    }
    buffer_add_char(out, '\n');
}

void diagram_write(struct buffer *out, const struct diagram *diagram, const char *prefix)
{
    int size = diagram->board->size;

    write_letters(out, size, prefix);
    for (int row = size - 1; row >= 0; row--) {
        buffer_printf(out, "%s%2d", prefix, row + 1);
        for (int col = 0; col < size; col++) {
            buffer_add_char(out, diagram_gap(diagram, (struct point){col, row}));
            buffer_add_char(out, diagram_point(diagram, (struct point){col, row}));
        }
        buffer_printf(out, "%c%d\n", diagram_gap(diagram, (struct point){size, row}), row + 1);
    }
    write_letters(out, size, prefix);
}
