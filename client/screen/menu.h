/* A screen with a list of things to choose, change or fill in. Its owner makes the rows afresh
 * before each showing, and is told what the user does with them. */
#ifndef CLIENT_SCREEN_MENU_H
#define CLIENT_SCREEN_MENU_H

#include "client/screen/app.h"

enum { MENU_MAX_ROWS = 128, ANSWER_SIZE = 300 };

enum row_kind { ROW_ACTION, ROW_CHOICE, ROW_TEXT, ROW_SECRET };

struct menu_row {
    enum row_kind kind;
    int id;
    char key;       /* a letter that chooses it, in place of a number; or 0 */
    bool is_hidden; /* only in plain lines, where a script may still give its number */
    char label[160];
    char value[ANSWER_SIZE];
    char help[200]; /* shown while it is selected */
};

enum menu_event_kind {
    MENU_CHOSEN,  /* an action */
    MENU_STEPPED, /* a choice, by `step` */
    MENU_FILLED,  /* a text row */
    MENU_TYPED,   /* the prompt's line */
    MENU_BACK,    /* the menu has closed already */
};

struct menu_event {
    enum menu_event_kind kind;
    int id;
    int step;
    const char *text;
};

struct menu;

/* All but the first two may be NULL. The next three are as in struct screen_type. */
struct menu_type {
    void (*fill)(struct menu *menu);
    void (*take)(struct menu *menu, const struct menu_event *event);
    void (*update)(struct menu *menu);
    void (*resume)(struct menu *menu, const struct screen *above);
    void (*free)(struct menu *menu);
    /* The user wants to go back. Returns true if it will ask them first, and close the menu itself.
     */
    bool (*guard_back)(struct menu *menu);
};

/* The first member of its owner's struct. */
struct menu {
    struct screen screen;
    const struct menu_type *type;

    struct sentence title;
    bool shows_rules;
    bool is_question;         /* its prompt says all that there is to do */
    struct sentence remark;   /* above the rows */
    const char *figure;       /* lines that are shown as they are, after the remark; may be NULL */
    const char *link;         /* on the full screen, a QR code in place of the rows; may be NULL */
    struct sentence footnote; /* below the rows */
    const char *prompt_label; /* for a line to type in; may be NULL */
    bool digits_are_text;     /* in that line, so they choose no row */
    struct news *chat;        /* may be NULL */
    struct sentence complaint;
    bool help_was_asked_for; /* until the view has shown it */
    bool is_loading;         /* so it is not shown yet */
    bool is_waiting;         /* for a reply that the next plain line must not overtake */

    struct menu_row rows[MENU_MAX_ROWS];
    int count;
    int selected;
    int fallback; /* the row that is selected when the selected one has gone; -1 for its place */
};

/* Pushes a zeroed owner of `size` bytes. NULL if the app has failed. */
void *menu_open(struct app *app, const struct menu_type *type, size_t size, const char *title);

bool menu_is_of_type(const struct screen *screen, const struct menu_type *type);

/* For `fill`. `value` and `help` may be NULL. The row is valid until the next call. */
struct menu_row *menu_add(struct menu *menu, enum row_kind kind, int id, const char *label,
                          const char *value, const char *help);
void menu_complain(struct menu *menu, const struct problem *problem);
/* A callback for a reply. The context is the menu. */
void menu_tell_refusal(void *context, const struct message *reply);

/* For the views. */
void menu_tell(struct menu *menu, const struct menu_event *event);
/* The index of the row that the letter chooses, or -1. */
int menu_find_key(const struct menu *menu, uint32_t letter);

#endif
