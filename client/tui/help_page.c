#include "client/tui/help_page.h"

#include "client/orders.h"
#include "client/welcome.h"

enum { KEY_COLUMN_WIDTH = 18 };

static struct area below(struct area area, int rows)
{
    return (struct area){area.top + rows, area.left, area.height - rows, area.width};
}

static int paint_entry(struct area area, const char *key, const char *text)
{
    if (area.height > 0) {
        paint_text(area.top, area.left, area.width, STYLE_STRONG, key);
        paint_text(area.top, area.left + KEY_COLUMN_WIDTH, area.width - KEY_COLUMN_WIDTH,
                   STYLE_TEXT, text);
    }
    return 1;
}

int help_paint_rules(struct area area)
{
    int rows = 0;

    for (const char *const *rule = welcome_rules; *rule; rule++)
        rows += paint_wrapped(below(area, rows), 0, STYLE_TEXT, *rule);
    return rows;
}

int help_paint_keys(struct area area)
{
    static const char *const keys[][2] = {
        {"h8, Enter", "place a stone by its column and row; 8 8 works too"},
        {"arrows, Enter", "place it at the cursor"},
        {"mouse click", "place it there"},
        {"?", "list the keys and commands, such as undo"},
        {"q, Enter", "quit; so does Ctrl-C"},
    };
    int rows = 0;

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        rows += paint_entry(below(area, rows), keys[i][0], keys[i][1]);
    return rows;
}

int help_paint_orders(struct area area)
{
    int rows = 0;

    for (const struct order *order = orders; order->help; order++)
        rows += paint_entry(below(area, rows), order_usage(order).text, order->help);
    return rows;
}

void help_paint_too_small(void)
{
    paint_wrapped(paint_screen(), 0, STYLE_STRONG, "Window too small. Enlarge it.");
    paint_finish(-1, 0);
}
