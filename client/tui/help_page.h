/* The rules and the keys, for the welcome screen and for '?'. */
#ifndef CLIENT_TUI_HELP_PAGE_H
#define CLIENT_TUI_HELP_PAGE_H

#include "client/tui/paint.h"

/* Each draws from the top of the area, and returns how many rows it needs. */
int help_paint_rules(struct area area);
int help_paint_keys(struct area area);
int help_paint_orders(struct area area);

/* The notice for a window that is too small. */
void help_paint_too_small(void);

#endif
