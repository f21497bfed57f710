#include "client/tui/layout.h"

enum {
    PANEL_GAP = 2,
    PANEL_MIN_WIDTH = 20,
    PANEL_GOOD_WIDTH = 32,
    PANEL_MAX_WIDTH = 56,
    PANEL_MIN_HEIGHT = 17, /* so that a small board still has news beside it */
    TEXT_ROWS = 3,         /* status, notice and prompt */
    TEXT_MIN_WIDTH = 79,
    LARGEST_CELL_HEIGHT = 3,
};

static int width_of_board(const struct layout *layout, int columns)
{
    bool ends_in_gap = layout->cell_height == 1 && theme_glyphs() != GLYPHS_WIDE;

    return columns * layout->cell_width - ends_in_gap + 2 * LABEL_WIDTH;
}

/* A character is about twice as high as wide, so these cells are square. */
static void choose_cells(struct layout *layout, struct area screen, int board_size)
{
    bool has_large_stones = theme_glyphs() == GLYPHS_NARROW;
    int height = has_large_stones ? LARGEST_CELL_HEIGHT : 1 + (screen.height >= 35);

    for (; height > 1; height--) {
        layout->cell_height = height;
        layout->cell_width = 2 * height;
        if (board_size * height + TEXT_ROWS + 2 <= screen.height &&
            width_of_board(layout, board_size) + PANEL_GAP + PANEL_GOOD_WIDTH <= screen.width)
            return;
    }
    /* A number needs its digits, and a gap. */
    layout->cell_height = 1;
    layout->cell_width = 2 + (layout->numbered_up_to > 9) + (layout->numbered_up_to > 99);
}

/* The first index in view. It keeps a margin around the focus, to show what lies ahead. */
static int scroll_to(int first, int in_view, int size, int focus)
{
    int margin = in_view > 4 ? 1 : 0;

    first = int_clamp(first, focus + margin - in_view + 1, focus - margin);
    return int_clamp(first, 0, size - in_view);
}

static bool take_rows(int *spare, int count)
{
    bool taken = *spare >= count;

    *spare -= taken ? count : 0;
    return taken;
}

/* Spare rows go to the most useful extras first. */
static void stack_rows(struct layout *layout, int height, int board_size, bool has_panel)
{
    int needed = TEXT_ROWS + layout->label_rows + !has_panel;

    layout->rows = int_min(board_size, (height - needed) / layout->cell_height);
    int spare = height - needed - layout->rows * layout->cell_height;
    bool has_hint = take_rows(&spare, 1);
    layout->has_bottom_labels = take_rows(&spare, layout->label_rows);
    bool has_title = take_rows(&spare, 1);
    bool has_lower_gap = take_rows(&spare, 1);
    bool has_upper_gap = take_rows(&spare, 1);

    layout->board.height =
        layout->rows * layout->cell_height + layout->label_rows * (1 + layout->has_bottom_labels);
    int extra = has_panel ? int_clamp(PANEL_MIN_HEIGHT - layout->board.height, 0, spare) : 0;
    int row = (spare - extra) / 3;
    layout->title_row = has_title ? row++ : -1;
    layout->names_row = has_panel ? -1 : row++;
    row += has_upper_gap;
    layout->board.top = row;
    layout->panel.top = row;
    layout->panel.height = layout->board.height + extra;
    row += layout->panel.height + has_lower_gap;
    layout->status_row = row++;
    layout->notice_row = row++;
    layout->prompt_row = row++;
    layout->hint_row = has_hint ? row : -1;
}

void layout_update(struct layout *layout, struct area screen, int board_size, struct point focus)
{
    layout->fits = screen.width >= LAYOUT_MIN_WIDTH && screen.height >= LAYOUT_MIN_HEIGHT;
    if (!layout->fits)
        return;

    choose_cells(layout, screen, board_size);
    layout->label_rows = 1 + (layout->numeric_labels && layout->cell_width < 3 && board_size > 9);
    layout->columns =
        int_min(board_size, (screen.width - width_of_board(layout, 0)) / layout->cell_width);
    layout->board.width = width_of_board(layout, layout->columns);

    int beside = screen.width - width_of_board(layout, board_size) - PANEL_GAP;
    int margin = beside > PANEL_MIN_WIDTH;
    layout->panel.width = beside >= PANEL_MIN_WIDTH ? int_min(beside - margin, PANEL_MAX_WIDTH) : 0;
    int used = int_max(layout->board.width + PANEL_GAP + layout->panel.width, TEXT_MIN_WIDTH);
    layout->left = int_max(margin, (screen.width - used) / 2);
    layout->width = screen.width - layout->left;
    layout->board.left = layout->left;
    layout->panel.left = layout->left + layout->board.width + PANEL_GAP;
    stack_rows(layout, screen.height, board_size, layout->panel.width > 0);

    layout->corner.col = scroll_to(layout->corner.col, layout->columns, board_size, focus.col);
    layout->corner.row = scroll_to(layout->corner.row, layout->rows, board_size, focus.row);
}

struct area layout_cell(const struct layout *layout, struct point at)
{
    int rows_above = layout->corner.row + layout->rows - 1 - at.row;

    return (struct area){layout->board.top + layout->label_rows + rows_above * layout->cell_height,
                         layout->board.left + LABEL_WIDTH +
                             (at.col - layout->corner.col) * layout->cell_width,
                         layout->cell_height, layout->cell_width};
}

bool layout_point_at(const struct layout *layout, int row, int column, struct point *at)
{
    struct area corner = layout_cell(layout, layout->corner);
    int across = column - corner.left;
    int up = corner.top + corner.height - 1 - row;

    if (!layout->fits || across < 0 || across >= layout->columns * corner.width || up < 0 ||
        up >= layout->rows * corner.height)
        return false;
    *at = (struct point){layout->corner.col + across / corner.width,
                         layout->corner.row + up / corner.height};
    return true;
}
