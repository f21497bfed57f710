/* The help on the full screen. */
#ifndef CLIENT_TUI_HELP_PAGE_H
#define CLIENT_TUI_HELP_PAGE_H

#include "client/text/vocabulary.h"
#include "client/tui/curses/keys.h"
#include "client/tui/curses/paint.h"

/* For the start menu. Each draws from the top of the area, and returns how many rows it needs. */
int help_paint_rules(struct area area);
int help_paint_first_keys(struct area area);

/* Draws the page from entry `*first`, which it keeps in range. */
void help_paint(int *first, enum audience audience, bool in_tournament);
/* Returns whether the key was one that scrolls. */
bool help_scroll(int *first, const struct press *press);

/* The notice for a window that is too small. */
void help_paint_too_small(void);

#endif
