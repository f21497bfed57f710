#include "client/tui/menu_paint.h"

#include <string.h>

#include "client/tui/help_page.h"
#include "client/tui/layout.h"
#include "client/tui/panel.h"
#include "client/tui/qr_paint.h"

enum { MARGIN = 2, MAX_WIDTH = 100, FOOT_ROWS = 3, CHAT_MIN_ROWS = 5, RULES_MIN_HEIGHT = 24 };
enum { FIGURE_SPARE_ROWS = 3 };

const struct menu_row *menu_selected_row(const struct menu *menu)
{
    return menu->count > 0 ? &menu->rows[menu->selected] : NULL;
}

bool menu_row_is_text(const struct menu_row *row)
{
    return row && (row->kind == ROW_TEXT || row->kind == ROW_SECRET);
}

bool menu_has_shortcuts(const struct menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].kind != ROW_ACTION)
            return false;
    return !menu->digits_are_text;
}

/* Chat may start with a digit or a q, so it needs Tab first, as at the board. */
bool menu_prompt_is_open(const struct menu_screen *screen)
{
    return screen->menu->prompt_label && (!screen->menu->chat || screen->chatting);
}

static void paint_value(struct menu_screen *screen, const struct menu_row *entry, int row)
{
    int column = screen->value_column;
    int width = screen->rows.left + screen->rows.width - column;
    bool selected = entry == menu_selected_row(screen->menu);

    if (selected && menu_row_is_text(entry)) {
        struct prompt shown = screen->line;
        if (!screen->editing)
            prompt_set(&shown, entry->value);
        shown.is_secret = entry->kind == ROW_SECRET;
        screen->cursor_row = row;
        screen->cursor_column = prompt_paint(&shown, row, column, width);
    } else if (selected && entry->kind == ROW_CHOICE) {
        paint_text(row, column - 2, width, STYLE_STRONG, sentence_of("< %s >", entry->value).text);
    } else {
        paint_text(row, column, width, STYLE_TEXT,
                   entry->kind == ROW_SECRET && *entry->value ? "***" : entry->value);
    }
}

static int measure_labels(const struct menu *menu, int key_width, int width)
{
    int widest = 0;
    bool has_values = false;

    for (int i = 0; i < menu->count; i++) {
        widest = int_max(widest, paint_width(menu->rows[i].label));
        has_values |= *menu->rows[i].value || menu->rows[i].kind != ROW_ACTION;
    }
    return int_min(widest + key_width + 2, has_values ? width * 2 / 3 : width);
}

static bool has_keys(const struct menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].key)
            return true;
    return false;
}

static void paint_rows(struct menu_screen *screen)
{
    const struct menu *menu = screen->menu;
    struct area area = screen->rows;
    bool has_digits = menu_has_shortcuts(menu);
    int key_width = has_digits || (menu->digits_are_text && has_keys(menu)) ? 3 : 0;
    int label_width = measure_labels(menu, key_width, area.width);
    int first = int_clamp(int_min(screen->first_in_view, menu->count - area.height),
                          menu->selected - area.height + 1, menu->selected);

    screen->value_column = area.left + label_width + 3;
    screen->first_in_view = first = int_max(0, first);
    for (int i = first; i < menu->count && i < first + area.height; i++) {
        const struct menu_row *entry = &menu->rows[i];
        int row = area.top + i - first;
        enum style style = i == menu->selected ? STYLE_SELECTED : STYLE_TEXT;
        paint_fill((struct area){row, area.left, 1, label_width}, style);
        if (key_width > 0 && (entry->key || (has_digits && i < 9)))
            paint_char(row, area.left + 1, style, (char)(entry->key ? entry->key : '1' + i));
        paint_text(row, area.left + 1 + key_width, label_width - 1 - key_width, style,
                   entry->label);
        paint_value(screen, entry, row);
    }
}

/* A long list of rooms or people would otherwise hide that these rows exist. */
static void paint_keys_below(const struct menu_screen *screen)
{
    const struct menu *menu = screen->menu;
    struct area area = screen->rows;
    int used = 1;

    for (int i = screen->first_in_view + area.height; i < menu->count; i++) {
        const struct menu_row *entry = &menu->rows[i];
        if (entry->key && used + 2 + paint_width(entry->label) <= area.width)
            used +=
                2 + paint_text(area.top + area.height, area.left + used, area.width - used,
                               STYLE_FAINT, sentence_of("%c %s", entry->key, entry->label).text);
    }
}

static const char *choose_hint(const struct menu_screen *screen)
{
    const struct menu *menu = screen->menu;
    const struct menu_row *row = menu_selected_row(menu);

    if (menu->shows_rules)
        return _("Press a number, use the arrows and Enter, or click.   q quit");
    if (screen->chatting)
        return _("Enter sends.   Tab back to the rooms");
    if (menu->chat)
        return _("Press a row's key, use the arrows and Enter, or click.   Tab chat   Esc back");
    if (row && row->kind == ROW_CHOICE)
        return _("Left and Right change it, and Enter confirms.   Esc back");
    if (menu_row_is_text(row))
        return _("Type to change it, and Enter confirms.   Esc back");
    return _("Use the arrows and Enter, or click.   Esc back");
}

static void paint_foot(struct menu_screen *screen, struct area area)
{
    const struct menu *menu = screen->menu;
    const struct menu_row *row = menu_selected_row(menu);
    const char *help = row ? row->help : "";
    int last = area.top + area.height - 1;

    /* A help that repeats the row's value is for when that is cut off. */
    if (row && strcmp(help, row->value) == 0 &&
        screen->value_column + paint_width(help) <= area.left + area.width)
        help = "";
    if (menu_prompt_is_open(screen)) {
        int used =
            paint_text(last - 1, area.left, area.width, STYLE_QUESTION, menu->prompt_label) + 1;
        screen->cursor_row = last - 1;
        screen->cursor_column =
            prompt_paint(&screen->line, last - 1, area.left + used, area.width - used);
    }
    area.height = FOOT_ROWS - 1;
    paint_wrapped(area, 0, *menu->complaint.text ? STYLE_REFUSAL : STYLE_TEXT,
                  *menu->complaint.text ? menu->complaint.text : help);
    paint_text(last, area.left, area.width, STYLE_FAINT, choose_hint(screen));
}

/* In a low window it is cut short, so that some rows still show. */
static void paint_figure(const char *figure, struct area *page)
{
    for (size_t length; *figure && page->height > FOOT_ROWS + FIGURE_SPARE_ROWS; figure += length) {
        length = strcspn(figure, "\n");
        paint_text(page->top, page->left, page->width, STYLE_TEXT,
                   sentence_of("%.*s", (int)length, figure).text);
        area_skip_rows(page, 1);
        length += figure[length] != '\0';
    }
    area_skip_rows(page, 1);
}

static void paint_head(const struct menu *menu, struct area *page)
{
    struct area window = paint_screen();

    paint_paragraph(page, STYLE_TITLE, menu->title.text);
    area_skip_rows(page, 1);
    if (menu->shows_rules && window.height >= RULES_MIN_HEIGHT && window.width >= 80) {
        area_skip_rows(page, help_paint_rules(*page) + 1);
        area_skip_rows(page, help_paint_first_keys(*page) + 1);
    }
    if (*menu->remark.text) {
        paint_paragraph(page, STYLE_TEXT, menu->remark.text);
        area_skip_rows(page, 1);
    }
    if (menu->figure)
        paint_figure(menu->figure, page);
}

static void paint_page_of_rows(struct menu_screen *screen)
{
    const struct menu *menu = screen->menu;
    struct area page = paint_page(MARGIN, MAX_WIDTH);
    int foot_rows = FOOT_ROWS + (menu->prompt_label != NULL);
    bool has_footnote = *menu->footnote.text != '\0';
    int gap = has_footnote || has_keys(menu);
    int below = (menu->chat ? CHAT_MIN_ROWS : gap) + has_footnote;

    paint_head(menu, &page);
    page.height -= foot_rows;
    screen->rows = page;
    screen->rows.height = int_max(int_min(menu->count, page.height - below), 1);
    paint_rows(screen);
    if (page.height > screen->rows.height)
        paint_keys_below(screen);
    area_skip_rows(&page, screen->rows.height + (page.height > screen->rows.height));
    if (has_footnote && page.height > 0) {
        paint_text(page.top, page.left, page.width, STYLE_STRONG, menu->footnote.text);
        area_skip_rows(&page, 1);
    }
    if (menu->chat) {
        news_paint(page, menu->chat);
        area_skip_rows(&page, page.height);
    }
    page.height = foot_rows;
    paint_foot(screen, page);
    paint_finish(screen->cursor_row, screen->cursor_column);
}

void menu_paint(struct menu_screen *screen)
{
    struct area window = paint_screen();

    screen->rows = (struct area){0};
    screen->cursor_row = -1;
    paint_clear();
    if (window.width < LAYOUT_MIN_WIDTH || window.height < LAYOUT_MIN_HEIGHT)
        help_paint_too_small();
    else if (screen->showing_help)
        help_paint(&screen->help_start, FOR_EVERYONE, false);
    else if (screen->menu->link)
        qr_paint_page(screen->menu->title.text, screen->menu->remark.text, screen->menu->link);
    else
        paint_page_of_rows(screen);
}
