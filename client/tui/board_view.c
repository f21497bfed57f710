#include "client/tui/board_view.h"

#include <string.h>

#include "common/base/text.h"

/* All that is known about one point. */
struct spot {
    struct area cell;
    int row, column; /* where its lines cross */
    enum color stone;
    enum ground ground;
    char mark;      /* '!', '?' or 0 */
    char number[8]; /* may be empty */
    bool is_star, is_last, is_winning;
    int edge_across, edge_up; /* 0 at the left or top edge, 2 at the other, 1 between */
};

static int edge_of(int index, int size)
{
    return index == 0 ? 0 : 1 + (index == size - 1);
}

static struct spot describe(const struct layout *layout, const struct diagram *diagram,
                            struct point at, const struct point *cursor)
{
    int size = diagram->board->size;
    char symbol = diagram_point(diagram, at);
    struct spot spot = {.cell = layout_cell(layout, at),
                        .stone = board_at(diagram->board, at),
                        .mark = (char)(symbol == '!' || symbol == '?' ? symbol : 0),
                        .is_star = diagram_is_star(diagram, at),
                        .is_last = diagram->last_move && point_equal(*diagram->last_move, at),
                        .is_winning = diagram_is_winning(diagram, at),
                        .edge_across = edge_of(at.col, size),
                        .edge_up = edge_of(size - 1 - at.row, size)};

    spot.row = spot.cell.top + (spot.cell.height - 1) / 2;
    spot.column = spot.cell.left + spot.cell.height - 1;
    text_format(spot.number, sizeof spot.number, "%.0d", diagram_number(diagram, at));
    if (spot.is_winning)
        spot.ground = GROUND_WON;
    else if (cursor && point_equal(*cursor, at))
        spot.ground = GROUND_CURSOR;
    else if (diagram_is_shut(diagram, at))
        spot.ground = GROUND_SHUT;
    return spot;
}

static void put(const struct spot *spot, int row, int column, enum ink ink, const char *text)
{
    paint_text(row, column, spot->cell.width, theme_on_board(ink, spot->ground), text);
}

static const char *crossing_of(const struct spot *spot)
{
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};

    if (theme_glyphs() == GLYPHS_NARROW)
        return spot->is_star ? "╋" : crossings[spot->edge_up][spot->edge_across];
    if (spot->cell.height > 1)
        return spot->is_star ? "*" : "+";
    if (theme_glyphs() == GLYPHS_WIDE)
        return spot->is_star ? "＊" : "＋";
    if (spot->is_star)
        return "+";
    return spot->ground == GROUND_SHUT ? " " : ".";
}

static void paint_grid(const struct spot *spot)
{
    const struct area *cell = &spot->cell;
    bool unicode = theme_glyphs() == GLYPHS_NARROW;

    for (int column = cell->left;
         (unicode || cell->height > 1) && column < cell->left + cell->width; column++)
        if (spot->edge_across != (column < spot->column ? 0 : 2))
            put(spot, spot->row, column, INK_GRID, unicode ? "─" : "-");
    for (int row = cell->top; row < cell->top + cell->height; row++)
        if (row != spot->row && spot->edge_up != (row < spot->row ? 0 : 2))
            put(spot, row, spot->column, INK_GRID, unicode ? "│" : "|");
    put(spot, spot->row, spot->column, spot->is_star ? INK_LABEL : INK_GRID, crossing_of(spot));
}

/* A stone of two rows has its middle between them, so the lines run along the edges of cells: an
 * underline across, and a thin block up. */
static void paint_grid_between_cells(const struct spot *spot)
{
    const struct area *cell = &spot->cell;

    for (int column = cell->left; column < cell->left + cell->width; column++) {
        bool has_line = spot->edge_across != (column <= spot->column ? 0 : 2);
        const char *glyph = column == spot->column && spot->edge_up != 0 ? "▕" : " ";
        bool in_star = spot->is_star && (column == spot->column || column == spot->column + 1);
        if (in_star)
            glyph = column == spot->column ? "▗" : "▖";
        paint_glyph(spot->row, column, theme_on_board(INK_GRID, spot->ground), glyph,
                    has_line ? GLYPH_UNDERLINED : GLYPH_PLAIN);
    }
    if (spot->edge_up != 2)
        put(spot, spot->row + 1, spot->column, INK_GRID, "▕");
}

/* Text on a stone, in a colour that shows against it. */
static void paint_on_stone(const struct spot *spot, int column, const char *text)
{
    enum ink ink = spot->is_last ? INK_MARK : theme_ink_of(color_other(spot->stone));

    paint_text(spot->row, column, spot->cell.width,
               theme_on_board(ink, spot->stone == COLOR_BLACK ? GROUND_BLACK : GROUND_WHITE), text);
}

/* Blocks rise from the bottom only, so a stone's lower edge is the ground, drawn in reverse. */
static void paint_large_stone(const struct spot *spot)
{
    static const char *const shapes[2][3] = {{"▗▆▆▖", "▙▂▂▟"}, {"▂▅▆▅▂", "     ", "▆▃▂▃▆"}};
    enum ground body = spot->stone == COLOR_BLACK ? GROUND_BLACK : GROUND_WHITE;
    enum ink ink = theme_ink_of(spot->stone);

    for (int row = 0; row < spot->cell.height; row++) {
        const char *shape = shapes[spot->cell.height - 2][row];
        for (int column = spot->cell.left; *shape; column++, text_next(&shape))
            paint_glyph(spot->cell.top + row, column, theme_on_board(ink, spot->ground), shape,
                        row > 0 ? GLYPH_REVERSED : GLYPH_PLAIN);
    }
    /* Unseen unless it is the last move, but there for whoever copies the screen as text. */
    if (*spot->number)
        paint_on_stone(spot,
                       spot->column - (strlen(spot->number) > 2 ||
                                       (strlen(spot->number) > 1 && spot->cell.height > 2)),
                       spot->number);
    else if (spot->is_last || spot->cell.height > 2)
        paint_text(spot->row, spot->column, 1, theme_on_board(spot->is_last ? INK_MARK : ink, body),
                   theme_stone(spot->stone));
}

static void paint_small_stone(const struct spot *spot)
{
    struct spot shown = *spot;
    bool has_gaps = theme_glyphs() != GLYPHS_WIDE || spot->cell.width > 2;

    if (spot->is_last && !has_gaps)
        shown.ground = GROUND_LAST;
    if (*spot->number) {
        char padded[8];
        text_format(padded, sizeof padded, "%-*s", spot->cell.width - spot->cell.height,
                    spot->number);
        paint_on_stone(spot, spot->column, padded);
    } else {
        put(&shown, spot->row, spot->column, theme_ink_of(spot->stone), theme_stone(spot->stone));
    }
}

static void paint_spot(const struct spot *spot, bool is_last_column)
{
    bool large = spot->cell.height > 1;
    bool has_blocks = large && theme_glyphs() == GLYPHS_NARROW;
    struct spot backdrop = *spot;

    /* In a small cell the second half is the gap to the next point, and not part of this one. */
    if (!large && theme_glyphs() != GLYPHS_WIDE) {
        backdrop.ground = spot->ground == GROUND_SHUT ? GROUND_SHUT : GROUND_WOOD;
        backdrop.cell.width -= is_last_column;
    }
    paint_fill(backdrop.cell, theme_on_board(INK_GRID, backdrop.ground));
    if (has_blocks && spot->cell.height == 2) {
        paint_grid_between_cells(spot);
    } else {
        paint_grid(&backdrop);
        put(spot, spot->row, spot->column,
            spot->is_star || spot->ground == GROUND_CURSOR ? INK_LABEL : INK_GRID,
            crossing_of(spot));
    }
    if (spot->cell.height == 3 && spot->ground != GROUND_SHUT) { /* the sixth column is a gap too */
        struct spot gap = *spot;
        gap.ground = GROUND_WOOD;
        for (int row = spot->cell.top; row < spot->cell.top + 3; row++)
            put(&gap, row, spot->cell.left + 5, INK_GRID,
                row == spot->row && spot->edge_across != 2 ? "─" : " ");
    }
    if (spot->mark)
        put(spot, spot->row, spot->column, INK_MARK,
            (char[]){spot->mark, theme_glyphs() == GLYPHS_WIDE ? ' ' : '\0', '\0'});
    if (spot->stone != COLOR_NONE)
        (has_blocks ? paint_large_stone : paint_small_stone)(spot);
}

/* [X] and *X* need no colour. They go in the gaps, once every point has been drawn. */
static void paint_gap_marks(const struct layout *layout, const struct diagram *diagram,
                            int board_row)
{
    bool large = layout->cell_height > 1;

    if ((large && theme_glyphs() == GLYPHS_NARROW) || (!large && theme_glyphs() == GLYPHS_WIDE) ||
        diagram->numbered)
        return;
    for (int i = 0; i <= layout->columns; i++) {
        struct point at = {layout->corner.col + i, board_row};
        struct area cell = layout_cell(layout, at);
        char mark = diagram_gap(diagram, at);
        if (mark != ' ')
            paint_char(cell.top, cell.left - 1, theme_on_board(INK_MARK, GROUND_WOOD), mark);
    }
}

static void paint_column_labels(const struct layout *layout, int row)
{
    enum style style = theme_on_board(INK_LABEL, GROUND_WOOD);

    for (struct point at = layout->corner; at.col < layout->corner.col + layout->columns;
         at.col++) {
        int column = layout_cell(layout, at).left + layout->cell_height - 1;
        char label[8] = {(char)('a' + at.col)};
        if (layout->numeric_labels)
            text_format(label, sizeof label, "%*d", layout->label_rows, at.col + 1);
        if (layout->label_rows == 2)
            paint_char(row, column, style, label[0]);
        paint_text(row + layout->label_rows - 1, column, 2, style, label + layout->label_rows - 1);
    }
}

static void paint_row_labels(const struct layout *layout, int board_row)
{
    enum style style = theme_on_board(INK_LABEL, GROUND_WOOD);
    int row = layout_cell(layout, (struct point){0, board_row}).top + (layout->cell_height - 1) / 2;
    char label[8];

    text_format(label, sizeof label, "%2d", board_row + 1);
    paint_text(row, layout->board.left, LABEL_WIDTH, style, label);
    paint_text(row, layout->board.left + layout->board.width - 2, 2, style, text_trim(label));
}

/* Arrows in the top corners say which way the board goes on. */
static void paint_scroll_marks(const struct layout *layout, int size)
{
    const struct area *board = &layout->board;
    enum style style = theme_on_board(INK_MARK, GROUND_WOOD);
    int right = board->left + board->width - 1;

    if (layout->corner.col > 0)
        paint_char(board->top, board->left, style, '<');
    if (layout->corner.row + layout->rows < size)
        paint_char(board->top, board->left + 1, style, '^');
    if (layout->corner.row > 0)
        paint_char(board->top, right - 1, style, 'v');
    if (layout->corner.col + layout->columns < size)
        paint_char(board->top, right, style, '>');
}

void board_view_paint(const struct layout *layout, const struct diagram *diagram,
                      const struct point *cursor)
{
    const struct area *board = &layout->board;

    paint_fill(*board, theme_on_board(INK_GRID, GROUND_WOOD));
    paint_column_labels(layout, board->top);
    if (layout->has_bottom_labels)
        paint_column_labels(layout, board->top + board->height - layout->label_rows);
    for (int row = layout->corner.row; row < layout->corner.row + layout->rows; row++) {
        for (int i = 0; i < layout->columns; i++) {
            struct spot spot =
                describe(layout, diagram, (struct point){layout->corner.col + i, row}, cursor);
            paint_spot(&spot, i == layout->columns - 1);
        }
        paint_row_labels(layout, row);
        paint_gap_marks(layout, diagram, row);
    }
    paint_scroll_marks(layout, diagram->board->size);
}

void board_view_paint_sign(const struct layout *layout, struct point at, enum style style,
                           const char *text)
{
    struct area cell = layout_cell(layout, at);
    int row = cell.top + (cell.height - 1) / 2;
    int column = cell.left + cell.height - 1;

    if (at.col < layout->corner.col || at.col >= layout->corner.col + layout->columns ||
        at.row < layout->corner.row || at.row >= layout->corner.row + layout->rows)
        return;
    if (cell.width > 2) /* a stone's number may be there */
        paint_text(row, column, 2, style, "  ");
    paint_text(row, column, cell.left + cell.width - column, style, text);
}
