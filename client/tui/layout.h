/* Where everything goes on a screen with a board. Drawing and clicks both go through it. */
#ifndef CLIENT_TUI_LAYOUT_H
#define CLIENT_TUI_LAYOUT_H

#include "client/tui/curses/paint.h"
#include "common/game/point.h"

enum {
    LAYOUT_MIN_WIDTH = 30,
    LAYOUT_MIN_HEIGHT = 10,
    LABEL_WIDTH = 3, /* the row numbers at each side of the board */
};

/* A row is negative, and an area has no width, when there is no space for it. */
struct layout {
    /* Set by the caller. */
    int numbered_up_to; /* the highest number on a stone, or 0 for none */
    bool numeric_labels;

    bool fits;
    int left, width;
    int title_row, names_row, status_row, notice_row, prompt_row, hint_row;
    struct area board; /* with its labels */
    int cell_width, cell_height;
    int label_rows; /* above the board: narrow cells stack the digits of a number */
    bool has_bottom_labels;
    struct point corner; /* the bottom left point in view, when the board scrolls */
    int columns, rows;   /* the points in view */
    struct area panel;
};

/* Keeps the view where it was if `focus` is still in it. */
void layout_update(struct layout *layout, struct area screen, int board_size, struct point focus);

struct area layout_cell(const struct layout *layout, struct point at);
/* The point under a click, if there is one. */
bool layout_point_at(const struct layout *layout, int row, int column, struct point *at);

#endif
