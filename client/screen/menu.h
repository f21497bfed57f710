/* A list of things to choose, change or fill in. Its owner fills in the rows, and menu_next shows
 * them, on the full screen or in plain lines, until something happens. */
#ifndef CLIENT_SCREEN_MENU_H
#define CLIENT_SCREEN_MENU_H

#include <event2/event.h>

#include "client/plain/console.h"
#include "client/text/narrate.h"
#include "client/tui/panel.h"
#include "client/tui/prompt.h"

enum { MENU_MAX_ROWS = 120 };

enum row_kind { ROW_ACTION, ROW_CHOICE, ROW_TEXT, ROW_SECRET };

struct menu_row {
    enum row_kind kind;
    int id;
    char label[160];
    char value[ANSWER_SIZE];
    char help[200]; /* shown while it is selected */
};

struct menu {
    bool plain;
    struct event_base *base; /* other events on it end a wait with MENU_CHANGED */

    const char *title;
    bool shows_rules;
    const char *remark;       /* above the rows; may be NULL */
    const char *prompt_label; /* for a line to type in; may be NULL */
    bool digits_are_text;     /* in that line, so they choose no row */
    struct news *chat;        /* may be NULL */
    struct sentence complaint;

    struct menu_row rows[MENU_MAX_ROWS];
    int count;
    int selected;

    /* The views' own. */
    struct prompt line;
    bool chatting; /* after Tab, in a menu with chat */
    bool editing;  /* the selected row's text is in `line` */
    int first_in_view;
    uint64_t shown_rows;
    size_t shown_chat;
};

enum menu_event_kind {
    MENU_CHANGED,
    MENU_CHOSEN,  /* an action */
    MENU_STEPPED, /* a choice, by `step` */
    MENU_FILLED,  /* a text row */
    MENU_TYPED,   /* the prompt's line */
    MENU_BACK,
    MENU_QUIT,
};

struct menu_event {
    enum menu_event_kind kind;
    int id;
    int step;
    char text[ANSWER_SIZE];
};

/* NULL without memory. */
struct menu *menu_new(bool plain, const char *title);
void menu_free(struct menu *menu);

/* Rows are made anew before each menu_next; the selection stays. `value` and `help` may be NULL. */
void menu_clear(struct menu *menu);
void menu_add(struct menu *menu, enum row_kind kind, int id, const char *label, const char *value,
              const char *help);
void menu_complain(struct menu *menu, const struct problem *problem);
struct menu_event menu_next(struct menu *menu);

/* For the two views. Returns whether input is ready, rather than another event. */
bool menu_wait(struct menu *menu);
struct menu_event menu_next_in_plain_lines(struct menu *menu);
struct menu_event menu_next_on_full_screen(struct menu *menu);

#endif
