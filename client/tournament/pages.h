/* A list that may be longer than a menu, a page at a time. */
#ifndef CLIENT_TOURNAMENT_PAGES_H
#define CLIENT_TOURNAMENT_PAGES_H

#include "client/screen/menu.h"

enum { NEXT_PAGE = -100 }; /* a row's id */

/* The items from `first` up to `end` are shown. A zeroed one is on the first page. */
struct pages {
    int first, end;
};

/* For `fill`: fits the page to the list, and adds the row that turns it if there are more. */
void pages_fill(struct pages *pages, struct menu *menu, int count);
/* The first page follows the last. */
void pages_turn(struct pages *pages);

#endif
