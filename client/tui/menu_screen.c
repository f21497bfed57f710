/* A menu on the full screen: its keys and clicks. */
#include "client/tui/curses/terminal.h"
#include "client/tui/help_page.h"
#include "client/tui/input.h"
#include "client/tui/menu_paint.h"
#include "client/tui/views.h"

static void hand_in_line(struct menu_screen *screen, enum menu_event_kind kind)
{
    struct prompt typed = screen->line;
    const struct menu_row *row = menu_selected_row(screen->menu);

    prompt_clear(&screen->line);
    screen->editing = false;
    menu_tell(
        screen->menu,
        &(struct menu_event){.kind = kind, .id = row ? row->id : 0, .text = text_trim(typed.text)});
}

static void use_row(struct menu *menu, const struct menu_row *row, int step)
{
    if (row && !menu_row_is_text(row))
        menu_tell(menu, &(struct menu_event){row->kind == ROW_ACTION ? MENU_CHOSEN : MENU_STEPPED,
                                             row->id, step, ""});
}

static void go_back(struct menu *menu)
{
    menu_tell(menu, &(struct menu_event){.kind = MENU_BACK, .text = ""});
}

/* Leaving a text row hands its text in. */
static void select_row(struct menu_screen *screen, int index)
{
    struct menu *menu = screen->menu;

    if (screen->editing)
        hand_in_line(screen, MENU_FILLED);
    menu->selected = int_clamp(index, 0, int_max(menu->count - 1, 0));
}

/* Enter never changes a value. It confirms it, and goes to the first row, which is the one that
 * gets on with it. A menu with no such row is done. */
static void press_enter(struct menu_screen *screen)
{
    struct menu *menu = screen->menu;
    const struct menu_row *row = menu_selected_row(menu);

    if (menu_prompt_is_open(screen) && screen->line.length > 0)
        hand_in_line(screen, MENU_TYPED);
    else if (!row || row->kind == ROW_ACTION)
        use_row(menu, row, 1);
    else if (menu->rows[0].kind == ROW_ACTION)
        select_row(screen, 0);
    else
        go_back(menu);
}

static void click(struct menu_screen *screen, const struct press *press)
{
    struct menu *menu = screen->menu;
    int index = screen->first_in_view + press->row - screen->rows.top;
    bool steps_back = index == menu->selected && press->column >= screen->value_column - 2 &&
                      press->column < screen->value_column;

    if (press->row < screen->rows.top || press->row >= screen->rows.top + screen->rows.height ||
        index >= menu->count)
        return;
    select_row(screen, index);
    if (screen_is_on_top(&menu->screen))
        use_row(menu, &menu->rows[index], steps_back ? -1 : 1);
}

/* The first character replaces a row's text, as if it were selected; any other edit keeps it. */
static bool edit_text(struct menu_screen *screen, const struct press *press)
{
    const struct menu_row *row = menu_selected_row(screen->menu);

    if (menu_prompt_is_open(screen))
        return prompt_edit(&screen->line, press);
    if (!menu_row_is_text(row))
        return false;
    if (!screen->editing)
        prompt_set(&screen->line, press->kind == PRESS_CHARACTER ? "" : row->value);
    bool edited = prompt_edit(&screen->line, press);
    screen->editing |= edited;
    return edited;
}

static void navigate(struct menu_screen *screen, const struct press *press)
{
    struct menu *menu = screen->menu;
    uint32_t letter = text_fold(press->character);
    int digit = (int)letter - '1';
    int step = press->kind == PRESS_TAB ? 1 : keys_step(press, screen->rows.height);
    /* In a form, a slip onto q would cost work. */
    bool is_form = !menu_has_shortcuts(menu) && !menu->digits_are_text;

    if (menu_has_shortcuts(menu) && digit >= 0 && digit < int_min(menu->count, 9) &&
        !menu->rows[digit].key) {
        menu->selected = digit;
        use_row(menu, &menu->rows[digit], 1);
    } else if (menu_find_key(menu, letter) >= 0) {
        use_row(menu, &menu->rows[menu_find_key(menu, letter)], 1);
    } else if (letter == '?' || press->kind == PRESS_HELP) {
        menu->help_was_asked_for = true;
    } else if (press->kind == PRESS_ESCAPE || (letter == 'q' && !is_form)) {
        go_back(menu);
    } else if (step != 0) {
        select_row(screen, menu->selected + step);
    }
}

static void take_press(struct menu_screen *screen, const struct press *press)
{
    const struct menu_row *row = menu_selected_row(screen->menu);
    bool steps = press->kind == PRESS_LEFT || press->kind == PRESS_RIGHT || press->character == ' ';

    if (press->kind == PRESS_ENTER)
        press_enter(screen);
    else if (press->kind == PRESS_CLICK)
        click(screen, press);
    else if (row && row->kind == ROW_CHOICE && steps)
        use_row(screen->menu, row, press->kind == PRESS_LEFT ? -1 : 1);
    else if (!edit_text(screen, press))
        navigate(screen, press);
}

/* Esc first gives up what is being typed. In chat, so do Tab and an empty Enter. */
static bool ends_typing(struct menu_screen *screen, const struct press *press)
{
    const struct menu *menu = screen->menu;
    bool is_empty = screen->line.length == 0;
    bool is_typing = screen->editing || screen->chatting || (menu->prompt_label && !is_empty);

    if (menu->chat && (press->kind == PRESS_TAB ||
                       (screen->chatting && press->kind == PRESS_ENTER && is_empty))) {
        screen->chatting = !screen->chatting;
        return true;
    }
    if (press->kind != PRESS_ESCAPE || !is_typing)
        return false;
    prompt_clear(&screen->line);
    screen->editing = false;
    screen->chatting = false;
    return true;
}

static bool feed(struct screen *base)
{
    struct menu_screen *screen = base->view_state;
    struct press press;

    if (!input_take(base->app, &press))
        return false;
    if (press.kind != PRESS_OTHER && press.kind != PRESS_CLICK)
        screen->menu->complaint.text[0] = '\0';
    if (press.kind == PRESS_END_OF_INPUT)
        app_ask_to_quit(base->app);
    else if (press.kind == PRESS_REDRAW)
        paint_afresh();
    else if (screen->showing_help)
        screen->showing_help = help_scroll(&screen->help_start, &press);
    else if (!ends_typing(screen, &press))
        take_press(screen, &press);
    return true;
}

static void show(struct screen *base)
{
    struct menu_screen *screen = base->view_state;

    if (screen->menu->help_was_asked_for) {
        screen->showing_help = true;
        screen->help_start = 0;
    }
    screen->menu->help_was_asked_for = false;
    menu_paint(screen);
}

static bool open_view(struct screen *base, struct problem *problem)
{
    struct menu_screen *screen = base->view_state;

    screen->menu = (struct menu *)base;
    return terminal_open(problem);
}

const struct view tui_menu_view = {
    .size = sizeof(struct menu_screen), .open = open_view, .show = show, .feed = feed};
