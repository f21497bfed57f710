#include "client/tui/help_page.h"

#include "client/text/help.h"

enum { TERM_WIDTH = 21, MARGIN = 1, MAX_WIDTH = 100 };

static void paint_entry(struct area area, const struct help *help, int index)
{
    const char *text = help->entries[index].text;

    paint_text(area.top, area.left + (text != NULL), area.width, text ? STYLE_STRONG : STYLE_TITLE,
               help->entries[index].term);
    if (text)
        paint_text(area.top, area.left + TERM_WIDTH, area.width - TERM_WIDTH, STYLE_TEXT, text);
}

int help_paint_rules(struct area area)
{
    int top = area.top;

    for (const char *const *rule = help_rules; *rule; rule++)
        paint_paragraph(&area, STYLE_TEXT, _(*rule));
    return area.top - top;
}

int help_paint_first_keys(struct area area)
{
    struct help help;

    help_open(&help, true, FOR_EVERYONE, false);
    for (int i = 1; i <= HELP_FIRST_KEYS; i++, area.top++)
        paint_entry(area, &help, i);
    return HELP_FIRST_KEYS;
}

void help_paint(int *first, enum audience audience, bool in_tournament)
{
    struct area page = paint_page(MARGIN, MAX_WIDTH);
    struct help help;

    page.top = 0;
    page.height = paint_screen().height - 1;
    help_open(&help, true, audience, in_tournament);
    *first = int_clamp(*first, 0, help.count - page.height);
    paint_clear();
    for (int i = *first; i < help.count && page.height > 0; i++, area_skip_rows(&page, 1))
        paint_entry(page, &help, i);
    paint_text(paint_screen().height - 1, page.left, page.width, STYLE_FAINT,
               _("Down, Space and Up scroll.   Esc back"));
    paint_finish(-1, 0);
}

bool help_scroll(int *first, const struct press *press)
{
    int page = paint_screen().height - 2;
    int step = text_fold(press->character) == ' ' ? page : keys_step(press, page);

    *first += step;
    return step != 0 || press->kind == PRESS_OTHER;
}

void help_paint_too_small(void)
{
    paint_wrapped(paint_screen(), 0, STYLE_STRONG, _("Window too small. Enlarge it."));
    paint_finish(-1, 0);
}
