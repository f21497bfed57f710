#include "client/tui/layout.h"

enum {
    PANEL_GAP = 2,
    PANEL_MIN_WIDTH = 20,
    PANEL_MAX_WIDTH = 50,
    PANEL_MIN_HEIGHT = 17, /* so that a small board still has news beside it */
    TEXT_ROWS = 3,         /* status, notice and prompt */
};

static int width_of_board(const struct layout *layout, int columns)
{
    return columns * layout->cell_width - 1 + 2 * LABEL_WIDTH;
}

/* The first index in view. It keeps a margin around the focus, to show what lies ahead. */
static int scroll_to(int first, int in_view, int size, int focus)
{
    int margin = in_view > 4 ? 1 : 0;

    first = int_clamp(first, focus + margin - in_view + 1, focus - margin);
    return int_clamp(first, 0, size - in_view);
}

static bool take_row(int *spare)
{
    return (*spare)-- > 0;
}

/* Spare rows go to the most useful extras first. */
static void stack_rows(struct layout *layout, int height, int board_size, bool has_panel)
{
    int needed = TEXT_ROWS + 1 + !has_panel;
    int row = 0;

    layout->rows = int_min(board_size, height - needed);
    int spare = height - needed - layout->rows;
    layout->has_bottom_labels = take_row(&spare);
    bool has_hint = take_row(&spare);
    layout->title_row = take_row(&spare) ? row++ : -1;
    layout->names_row = has_panel ? -1 : row++;
    bool has_lower_gap = take_row(&spare);
    row += take_row(&spare);

    layout->board.top = row;
    layout->board.height = layout->rows + 1 + layout->has_bottom_labels;
    layout->panel.top = row;
    layout->panel.height = layout->board.height;
    if (has_panel)
        layout->panel.height += int_max(0, int_min(spare, PANEL_MIN_HEIGHT - layout->board.height));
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

    /* A character is about twice as high as wide, but a number needs its digits and a gap. */
    layout->cell_width = 2 + (layout->numbered_up_to > 9) + (layout->numbered_up_to > 99);
    int beside = screen.width - width_of_board(layout, board_size) - PANEL_GAP;
    layout->left = beside > PANEL_MIN_WIDTH ? 1 : 0;
    layout->width = screen.width - layout->left;
    layout->columns =
        int_min(board_size, (screen.width - width_of_board(layout, 0)) / layout->cell_width);
    layout->board.left = layout->left;
    layout->board.width = width_of_board(layout, layout->columns);
    layout->panel.left = layout->left + layout->board.width + PANEL_GAP;
    layout->panel.width =
        beside >= PANEL_MIN_WIDTH ? int_min(beside - layout->left, PANEL_MAX_WIDTH) : 0;
    stack_rows(layout, screen.height, board_size, layout->panel.width > 0);

    layout->corner.col = scroll_to(layout->corner.col, layout->columns, board_size, focus.col);
    layout->corner.row = scroll_to(layout->corner.row, layout->rows, board_size, focus.row);
}

int layout_row_of(const struct layout *layout, struct point at)
{
    return layout->board.top + layout->rows - (at.row - layout->corner.row);
}

int layout_column_of(const struct layout *layout, struct point at)
{
    return layout->board.left + LABEL_WIDTH + (at.col - layout->corner.col) * layout->cell_width;
}

bool layout_point_at(const struct layout *layout, int row, int column, struct point *at)
{
    int across = column - layout_column_of(layout, layout->corner);
    int up = layout_row_of(layout, layout->corner) - row;

    if (!layout->fits || across < 0 || across >= layout->columns * layout->cell_width || up < 0 ||
        up >= layout->rows)
        return false;
    *at = (struct point){layout->corner.col + across / layout->cell_width, layout->corner.row + up};
    return true;
}
