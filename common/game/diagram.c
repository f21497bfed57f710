#include "common/game/diagram.h"

char diagram_stone(enum color color)
{
    return color == COLOR_BLACK ? 'X' : 'O';
}

bool diagram_is_star(const struct diagram *diagram, struct point at)
{
    int size = diagram->board->size;
    int near = size >= 13 ? 3 : 2;
    int far = size - 1 - near;

    if (size < 9)
        return false;
    if (at.col * 2 == size - 1 && at.row == at.col)
        return true;
    return (at.col == near || at.col == far) && (at.row == near || at.row == far);
}

bool diagram_is_winning(const struct diagram *diagram, struct point at)
{
    return diagram->winning_line && run_contains(diagram->winning_line, at);
}

bool diagram_is_shut(const struct diagram *diagram, struct point at)
{
    const struct guide *guide = diagram->guide;

    /* Fifth moves may be proposed anywhere. */
    return guide && !(guide->can & action_bit(ACTION_PROPOSE)) &&
           !zone_contains(guide->zone, diagram->board->size, at);
}

int diagram_number(const struct diagram *diagram, struct point at)
{
    int number = diagram->numbered ? diagram->numbered_count : 0;

    while (number > 0 && !point_equal(diagram->numbered[number - 1].at, at))
        number--;
    return number;
}

char diagram_point(const struct diagram *diagram, struct point at)
{
    enum color color = board_at(diagram->board, at);

    if (color != COLOR_NONE)
        return diagram_stone(color);
    if (diagram->guide && point_set_has(&diagram->guide->forbidden, at))
        return '!';
    if (diagram->guide && point_set_has(&diagram->guide->choices, at))
        return '?';
    if (diagram_is_shut(diagram, at))
        return ' ';
    return diagram_is_star(diagram, at) ? '+' : '.';
}

char diagram_gap(const struct diagram *diagram, struct point at)
{
    struct point left = {at.col - 1, at.row};

    if (diagram->last_move && point_equal(*diagram->last_move, at))
        return '[';
    if (diagram->last_move && point_equal(*diagram->last_move, left))
        return ']';
    if (diagram_is_winning(diagram, at) || diagram_is_winning(diagram, left))
        return '*';
    return ' ';
}

/* Numbers go to the right of the stones, as in X12. */
static int number_width(const struct diagram *diagram)
{
    return diagram->numbered ? 2 + (diagram->numbered_count > 99) : 0;
}

/* Column numbers are written downwards, since a column is too narrow for two digits. */
static void write_labels(struct buffer *out, const struct diagram *diagram, const char *prefix)
{
    bool numeric = diagram->numeric_labels;

    for (int scale = numeric && diagram->board->size > 9 ? 10 : 1; scale > 0; scale /= 10) {
        buffer_printf(out, "%s  ", prefix);
        for (int col = 0; col < diagram->board->size; col++) {
            int digit = col + 1 < scale ? ' ' : '0' + (col + 1) / scale % 10;
            buffer_printf(out, "%*c", col == 0 ? 2 : 2 + number_width(diagram),
                          numeric ? digit : 'a' + col);
        }
        buffer_add_char(out, '\n');
    }
}

static void write_point(struct buffer *out, const struct diagram *diagram, struct point at)
{
    int number = diagram_number(diagram, at);
    int index = at.row * BOARD_MAX_SIZE + at.col;

    buffer_add_char(out, diagram_gap(diagram, at));
    if (diagram->symbols && diagram->symbols[index] && board_at(diagram->board, at) == COLOR_NONE)
        buffer_add_char(out, diagram->symbols[index]);
    else
        buffer_add_char(out, diagram_point(diagram, at));
    if (diagram->numbered)
        buffer_printf(out, "%-*.0d", number_width(diagram), number); /* 0 prints as nothing */
}

void diagram_write(struct buffer *out, const struct diagram *diagram, const char *prefix)
{
    int size = diagram->board->size;

    write_labels(out, diagram, prefix);
    for (int row = size - 1; row >= 0; row--) {
        buffer_printf(out, "%s%2d", prefix, row + 1);
        for (int col = 0; col < size; col++)
            write_point(out, diagram, (struct point){col, row});
        buffer_printf(out, "%c%d\n", diagram_gap(diagram, (struct point){size, row}), row + 1);
    }
    write_labels(out, diagram, prefix);
}
