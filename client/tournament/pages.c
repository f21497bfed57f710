#include "client/tournament/pages.h"

enum { FULL_SCREEN_PAGE = 100, PLAIN_PAGE = 20 };

void pages_fill(struct pages *pages, struct menu *menu, int count)
{
    int length = menu->screen.app->frontend->is_full_screen ? FULL_SCREEN_PAGE : PLAIN_PAGE;

    pages->first = pages->first < count ? pages->first : 0;
    pages->end = int_min(pages->first + length, count);
    if (count > length)
        menu_add(menu, ROW_ACTION, NEXT_PAGE,
                 sentence_of("More (this is page %d of %d)", pages->first / length + 1,
                             (count + length - 1) / length)
                     .text,
                 NULL, NULL)
            ->key = 'm';
}

void pages_turn(struct pages *pages)
{
    pages->first = pages->end;
}
