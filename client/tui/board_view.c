#include "client/tui/board_view.h"

#include <string.h>

#include "common/text.h"

static void paint_ground(struct area board)
{
    for (int row = 0; row < board.height; row++)
        for (int column = 0; column < board.width; column++)
            paint_char(board.top + row, board.left + column, STYLE_GRID, ' ');
}

static void paint_letters(const struct layout *layout, int row)
{
    for (struct point at = layout->corner; at.col < layout->corner.col + layout->columns; at.col++)
        paint_char(row, layout_column_of(layout, at), STYLE_LABEL, (char)('a' + at.col));
}

static enum style style_of(const struct diagram *diagram, struct point at,
                           const struct point *cursor)
{
    enum color color = board_at(diagram->board, at);

    if (diagram_is_winning(diagram, at))
        return color == COLOR_BLACK ? STYLE_BLACK_WON : STYLE_WHITE_WON;
    if (cursor && point_equal(*cursor, at))
        return STYLE_CURSOR;
    if (color == COLOR_NONE && diagram_is_shut(diagram, at))
        return STYLE_SHUT;
    if (color == COLOR_NONE)
        return strchr("!?", diagram_point(diagram, at)) ? STYLE_MARK : STYLE_GRID;
    return color == COLOR_BLACK ? STYLE_BLACK : STYLE_WHITE;
}

static void paint_row(const struct layout *layout, const struct diagram *diagram, int board_row,
                      const struct point *cursor)
{
    struct point at = {layout->corner.col, board_row};
    int row = layout_row_of(layout, at);
    char label[8];

    text_format(label, sizeof label, "%2d", board_row + 1);
    paint_text(row, layout->board.left, LABEL_WIDTH, STYLE_LABEL, label);
    for (;; at.col++) {
        int column = layout_column_of(layout, at);
        paint_char(row, column - 1, STYLE_MARK, diagram_gap(diagram, at));
        if (at.col == layout->corner.col + layout->columns)
            break;
        char text[8] = {diagram_point(diagram, at)};
        if (diagram_number(diagram, at) > 0)
            text_format(text, sizeof text, "%d", diagram_number(diagram, at));
        paint_text(row, column, layout->cell_width - 1, style_of(diagram, at, cursor), text);
    }
    paint_text(row, layout_column_of(layout, at), LABEL_WIDTH, STYLE_LABEL, text_trim(label));
}

/* Arrows in the top corners say which way the board goes on. */
static void paint_scroll_marks(const struct layout *layout, int size)
{
    const struct area *board = &layout->board;
    int right = board->left + board->width - 1;

    if (layout->corner.col > 0)
        paint_char(board->top, board->left, STYLE_MARK, '<');
    if (layout->corner.row + layout->rows < size)
        paint_char(board->top, board->left + 1, STYLE_MARK, '^');
    if (layout->corner.row > 0)
        paint_char(board->top, right - 1, STYLE_MARK, 'v');
    if (layout->corner.col + layout->columns < size)
        paint_char(board->top, right, STYLE_MARK, '>');
}

void board_view_paint(const struct layout *layout, const struct diagram *diagram,
                      const struct point *cursor)
{
    paint_ground(layout->board);
    paint_letters(layout, layout->board.top);
    if (layout->has_bottom_labels)
        paint_letters(layout, layout->board.top + layout->board.height - 1);
    for (int i = 0; i < layout->rows; i++)
        paint_row(layout, diagram, layout->corner.row + i, cursor);
    paint_scroll_marks(layout, diagram->board->size);
}
