#include "client/screen/menu.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/tui/terminal.h"

struct menu *menu_new(bool plain, const char *title)
{
    struct menu *menu = calloc(1, sizeof *menu);

    if (!menu)
        return NULL;
    menu->plain = plain;
    menu->title = title;
    menu->base = console_new_event_base();
    if (menu->base)
        return menu;
    free(menu);
    return NULL;
}

void menu_free(struct menu *menu)
{
    if (menu)
        event_base_free(menu->base);
    free(menu);
}

void menu_clear(struct menu *menu)
{
    menu->count = 0;
}

void menu_add(struct menu *menu, enum row_kind kind, int id, const char *label, const char *value,
              const char *help)
{
    if (menu->count == MENU_MAX_ROWS)
        return;
    struct menu_row *row = &menu->rows[menu->count++];
    row->kind = kind;
    row->id = id;
    text_copy(row->label, sizeof row->label, label);
    text_copy(row->value, sizeof row->value, value ? value : "");
    text_copy(row->help, sizeof row->help, help ? help : "");
}

void menu_complain(struct menu *menu, const struct problem *problem)
{
    if (*problem->text)
        menu->complaint = sentence_of("Sorry: %s.", problem->text);
}

struct menu_event menu_next(struct menu *menu)
{
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    return menu->plain ? menu_next_in_plain_lines(menu) : menu_next_on_full_screen(menu);
}

static void on_input(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    *(bool *)argument = true;
}

static void on_resize(evutil_socket_t fd, short what, void *argument)
{
    terminal_follow_resize();
    on_input(fd, what, argument);
}

bool menu_wait(struct menu *menu)
{
    bool ready = false;
    struct event *events[] = {event_new(menu->base, STDIN_FILENO, EV_READ, on_input, &ready),
                              evsignal_new(menu->base, SIGWINCH, on_resize, &ready),
                              evsignal_new(menu->base, SIGCONT, on_resize, &ready)};
    bool can_wait = true;

    for (size_t i = 0; i < (menu->plain ? 1 : COUNT_OF(events)); i++)
        can_wait = can_wait && events[i] && event_add(events[i], NULL) == 0;
    /* If the loop can't run, the menu still works, by waiting for input alone. */
    if (!can_wait || event_base_loop(menu->base, EVLOOP_ONCE) != 0)
        ready = true;
    for (size_t i = 0; i < COUNT_OF(events); i++)
        if (events[i])
            event_free(events[i]);
    return ready;
}
