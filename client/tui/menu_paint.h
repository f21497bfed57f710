/* The picture of a menu on the full screen. menu_screen.c has its keys. */
#ifndef CLIENT_TUI_MENU_PAINT_H
#define CLIENT_TUI_MENU_PAINT_H

#include "client/screen/menu.h"
#include "client/tui/curses/paint.h"
#include "client/tui/prompt.h"

struct menu_screen {
    struct menu *menu;
    struct prompt line; /* the prompt's, or the selected row's while it is edited */
    bool editing, chatting;
    bool showing_help;
    int help_start;

    /* Where things were drawn, for clicks. */
    int first_in_view;
    struct area rows;
    int value_column;
    int cursor_row, cursor_column;
};

void menu_paint(struct menu_screen *screen);

/* NULL if the menu is empty. */
const struct menu_row *menu_selected_row(const struct menu *menu);
bool menu_row_is_text(const struct menu_row *row);
/* Whether a digit chooses a row. */
bool menu_has_shortcuts(const struct menu *menu);
bool menu_prompt_is_open(const struct menu_screen *screen);

#endif
