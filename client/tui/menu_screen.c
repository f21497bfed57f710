/* A menu on the full screen. */
#include <string.h>

#include "client/screen/menu.h"
#include "client/tui/help_page.h"
#include "client/tui/layout.h"
#include "client/tui/terminal.h"

enum { MARGIN = 2, MAX_WIDTH = 100, FOOT_ROWS = 3, CHAT_MIN_ROWS = 5, RULES_MIN_HEIGHT = 24 };

struct places {
    struct area rows;
    int value_column;
    int cursor_row, cursor_column;
};

static bool is_text(const struct menu_row *row)
{
    return row->kind == ROW_TEXT || row->kind == ROW_SECRET;
}

static bool has_shortcuts(const struct menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].kind != ROW_ACTION)
            return false;
    return !menu->digits_are_text;
}

static void paint_value(const struct menu *menu, int index, int row, struct places *places)
{
    const struct menu_row *entry = &menu->rows[index];
    int column = places->value_column;
    int width = places->rows.left + places->rows.width - column;
    bool selected = index == menu->selected;

    if (selected && is_text(entry)) {
        struct prompt shown = menu->line;
        if (!menu->editing)
            prompt_set(&shown, entry->value);
        shown.is_secret = entry->kind == ROW_SECRET;
        places->cursor_row = row;
        places->cursor_column = prompt_paint(&shown, row, column, width);
    } else if (selected && entry->kind == ROW_CHOICE) {
        paint_text(row, column - 2, width, STYLE_STRONG, sentence_of("< %s >", entry->value).text);
    } else {
        paint_text(row, column, width, STYLE_TEXT,
                   entry->kind == ROW_SECRET && *entry->value ? "***" : entry->value);
    }
}

static void paint_rows(struct menu *menu, struct places *places)
{
    struct area area = places->rows;
    int number_width = has_shortcuts(menu) ? 3 : 0;
    int label_width = 0;
    bool has_values = false;

    for (int i = 0; i < menu->count; i++) {
        label_width = int_max(label_width, paint_width(menu->rows[i].label));
        has_values |= *menu->rows[i].value || menu->rows[i].kind != ROW_ACTION;
    }
    label_width =
        int_min(label_width + number_width + 2, has_values ? area.width * 2 / 3 : area.width);
    places->value_column = area.left + label_width + 3;
    menu->first_in_view = int_max(
        0, int_clamp(menu->first_in_view, menu->selected - area.height + 1, menu->selected));
    for (int i = menu->first_in_view; i < menu->count && i < menu->first_in_view + area.height;
         i++) {
        int row = area.top + i - menu->first_in_view;
        enum style style = i == menu->selected ? STYLE_SELECTED : STYLE_TEXT;
        paint_fill((struct area){row, area.left, 1, label_width}, style);
        if (number_width > 0 && i < 9)
            paint_char(row, area.left + 1, style, (char)('1' + i));
        paint_text(row, area.left + 1 + number_width, label_width - 1 - number_width, style,
                   menu->rows[i].label);
        paint_value(menu, i, row, places);
    }
}

/* Chat may start with a digit or a q, so it needs Tab first, as at the board. */
static bool prompt_is_open(const struct menu *menu)
{
    return menu->prompt_label && (!menu->chat || menu->chatting);
}

static const char *choose_hint(const struct menu *menu)
{
    enum row_kind kind = menu->count > 0 ? menu->rows[menu->selected].kind : ROW_ACTION;

    if (menu->shows_rules)
        return _("Press a number, use the arrows and Enter, or click.   q quit");
    if (menu->chatting)
        return _("Enter sends.   Tab back to the rooms");
    if (menu->chat)
        return _("Press a number, use the arrows and Enter, or click.   Tab chat   Esc back");
    if (kind == ROW_CHOICE)
        return _("Left and Right change it, Up and Down choose another.   Esc back");
    if (kind != ROW_ACTION)
        return _("Type to change it, Up and Down choose another.   Esc back");
    return _("Use the arrows and Enter, or click.   Esc back");
}

static void paint_foot(struct menu *menu, struct area area, struct places *places)
{
    const char *help = menu->count > 0 ? menu->rows[menu->selected].help : "";
    int last = area.top + area.height - 1;

    /* A help that repeats the row's value is for when that is cut off. */
    if (*help && strcmp(help, menu->rows[menu->selected].value) == 0 &&
        places->value_column + paint_width(help) <= area.left + area.width)
        help = "";
    if (prompt_is_open(menu)) {
        int used =
            paint_text(last - 1, area.left, area.width, STYLE_QUESTION, menu->prompt_label) + 1;
        places->cursor_row = last - 1;
        places->cursor_column =
            prompt_paint(&menu->line, last - 1, area.left + used, area.width - used);
    }
    area.height = FOOT_ROWS - 1;
    paint_wrapped(area, 0, *menu->complaint.text ? STYLE_REFUSAL : STYLE_TEXT,
                  *menu->complaint.text ? menu->complaint.text : help);
    paint_text(last, area.left, area.width, STYLE_FAINT, choose_hint(menu));
}

static struct places paint_menu(struct menu *menu)
{
    struct area screen = paint_screen();
    struct area page = paint_page(MARGIN, MAX_WIDTH);
    int foot_rows = FOOT_ROWS + (menu->prompt_label != NULL);
    struct places places = {.cursor_row = -1};

    paint_clear();
    if (screen.width < LAYOUT_MIN_WIDTH || screen.height < LAYOUT_MIN_HEIGHT) {
        help_paint_too_small();
        return places;
    }
    paint_paragraph(&page, STYLE_TITLE, menu->title);
    area_skip_rows(&page, 1);
    if (menu->shows_rules && screen.height >= RULES_MIN_HEIGHT && screen.width >= 80) {
        area_skip_rows(&page, help_paint_rules(page) + 1);
        area_skip_rows(&page, help_paint_first_keys(page) + 1);
    }
    if (menu->remark) {
        paint_paragraph(&page, STYLE_TEXT, menu->remark);
        area_skip_rows(&page, 1);
    }
    page.height -= foot_rows;
    places.rows = page;
    places.rows.height = int_clamp(menu->count, 1, page.height - (menu->chat ? CHAT_MIN_ROWS : 0));
    paint_rows(menu, &places);
    area_skip_rows(&page, places.rows.height + (page.height > places.rows.height));
    if (menu->chat) {
        news_paint(page, menu->chat);
        area_skip_rows(&page, page.height);
    }
    page.height = foot_rows;
    paint_foot(menu, page, &places);
    paint_finish(places.cursor_row, places.cursor_column);
    return places;
}

static struct menu_event take_line(struct menu *menu, enum menu_event_kind kind)
{
    struct menu_event event = {.kind = kind, .id = menu->rows[menu->selected].id};

    text_copy(event.text, sizeof event.text, text_trim(menu->line.text));
    prompt_clear(&menu->line);
    menu->editing = false;
    return event;
}

static struct menu_event use_selected(struct menu *menu, int step)
{
    const struct menu_row *row = &menu->rows[menu->selected];

    if (menu->count == 0 || is_text(row))
        return (struct menu_event){.kind = MENU_CHANGED};
    return (struct menu_event){row->kind == ROW_ACTION ? MENU_CHOSEN : MENU_STEPPED, row->id, step,
                               ""};
}

/* Leaving a text row hands its text in. Enter then goes back to the first row, which is the one
 * that gets on with it. */
static struct menu_event select_row(struct menu *menu, int index)
{
    struct menu_event event = {.kind = MENU_CHANGED};

    if (menu->editing)
        event = take_line(menu, MENU_FILLED);
    menu->selected = int_clamp(index, 0, menu->count - 1);
    return event;
}

static struct menu_event click(struct menu *menu, const struct press *press,
                               const struct places *places)
{
    int index = menu->first_in_view + press->row - places->rows.top;
    bool goes_back = index == menu->selected && press->column >= places->value_column - 2 &&
                     press->column < places->value_column;

    if (press->row < places->rows.top || press->row >= places->rows.top + places->rows.height ||
        index >= menu->count)
        return (struct menu_event){.kind = MENU_CHANGED};
    struct menu_event event = select_row(menu, index);
    if (event.kind == MENU_FILLED)
        keys_unread(press); /* the click still counts, once the text is taken */
    return event.kind == MENU_FILLED ? event : use_selected(menu, goes_back ? -1 : 1);
}

/* The first character replaces a row's text, as if it were selected; any other edit keeps it. */
static bool edit_text(struct menu *menu, const struct press *press)
{
    const struct menu_row *row = &menu->rows[menu->selected];

    if (prompt_is_open(menu))
        return prompt_edit(&menu->line, press);
    if (menu->count == 0 || !is_text(row))
        return false;
    if (!menu->editing)
        prompt_set(&menu->line, press->kind == PRESS_CHARACTER ? "" : row->value);
    bool edited = prompt_edit(&menu->line, press);
    menu->editing |= edited;
    return edited;
}

static struct menu_event navigate(struct menu *menu, const struct press *press,
                                  const struct places *places)
{
    struct menu_event nothing = {.kind = MENU_CHANGED};
    /* In a form, a slip onto q would cost work. */
    bool is_form = !has_shortcuts(menu) && !menu->digits_are_text;

    if (text_fold(press->character) == '?' || press->kind == PRESS_HELP)
        return help_browse() ? nothing : (struct menu_event){.kind = MENU_QUIT};
    if (press->kind == PRESS_ESCAPE || (text_fold(press->character) == 'q' && !is_form))
        return (struct menu_event){.kind = MENU_BACK};
    int step = press->kind == PRESS_TAB ? 1 : keys_step(press, places->rows.height);
    return step != 0 ? select_row(menu, menu->selected + step) : nothing;
}

static struct menu_event take_press(struct menu *menu, const struct press *press,
                                    const struct places *places)
{
    int digit = (int)text_fold(press->character) - '1';
    bool on_text = menu->count > 0 && is_text(&menu->rows[menu->selected]);
    bool on_choice = menu->count > 0 && menu->rows[menu->selected].kind == ROW_CHOICE;

    if (has_shortcuts(menu) && !prompt_is_open(menu) && digit >= 0 &&
        digit < int_min(menu->count, 9)) {
        menu->selected = digit;
        return use_selected(menu, 1);
    }
    if (press->kind == PRESS_ENTER && prompt_is_open(menu) && menu->line.length > 0)
        return take_line(menu, MENU_TYPED);
    if (press->kind == PRESS_ENTER)
        return on_text ? select_row(menu, 0) : use_selected(menu, 1);
    if (press->kind == PRESS_CLICK)
        return click(menu, press, places);
    if (on_choice &&
        (press->kind == PRESS_LEFT || press->kind == PRESS_RIGHT || press->character == ' '))
        return use_selected(menu, press->kind == PRESS_LEFT ? -1 : 1);
    if (edit_text(menu, press))
        return (struct menu_event){.kind = MENU_CHANGED};
    return navigate(menu, press, places);
}

/* Esc first gives up what is being typed. In chat, so do Tab and an empty Enter. */
static bool ends_typing(struct menu *menu, const struct press *press)
{
    bool is_typing =
        menu->editing || menu->chatting || (menu->prompt_label && menu->line.length > 0);

    if (menu->chat && (press->kind == PRESS_TAB ||
                       (menu->chatting && press->kind == PRESS_ENTER && menu->line.length == 0))) {
        menu->chatting = !menu->chatting;
        return true;
    }
    if (press->kind != PRESS_ESCAPE || !is_typing)
        return false;
    prompt_clear(&menu->line);
    menu->editing = false;
    menu->chatting = false;
    return true;
}

struct menu_event menu_next_on_full_screen(struct menu *menu)
{
    struct press press;

    if (!terminal_open())
        return (struct menu_event){.kind = MENU_QUIT};
    struct places places = paint_menu(menu);
    if (!keys_read(&press, false) && !(menu_wait(menu) && keys_read(&press, false)))
        return (struct menu_event){.kind = terminal_has_hung_up() ? MENU_QUIT : MENU_CHANGED};
    if (press.kind == PRESS_END_OF_INPUT)
        return (struct menu_event){.kind = MENU_QUIT};
    if (press.kind != PRESS_OTHER && press.kind != PRESS_CLICK)
        menu->complaint.text[0] = '\0';
    if (press.kind == PRESS_REDRAW)
        paint_afresh();
    return ends_typing(menu, &press) ? (struct menu_event){.kind = MENU_CHANGED}
                                     : take_press(menu, &press, &places);
}
