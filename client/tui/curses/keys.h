/* Key presses and clicks, with nothing of curses showing. */
#ifndef CLIENT_TUI_CURSES_KEYS_H
#define CLIENT_TUI_CURSES_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum press_kind {
    PRESS_OTHER, /* nothing to do but draw again */
    PRESS_CHARACTER,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_ERASE_WORD,
    PRESS_ERASE_LINE,
    PRESS_ERASE_REST,
    PRESS_TAB,
    PRESS_END_OF_INPUT,
    PRESS_REDRAW,
    PRESS_HELP,
    PRESS_HINT,
    PRESS_REVIEW,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_CLICK,
};

struct press {
    enum press_kind kind;
    uint32_t character;
    int row, column; /* of a click */
};

/* Returns false at once if there is no key. */
bool keys_read(struct press *press);

/* Looks through the keys that have come. Without an Esc, it keeps them for keys_read. */
bool keys_find_escape(void);

/* They are read again before anything else. */
void keys_unread_bytes(const char *bytes, size_t length);

/* How far the key moves through a list; 0 for one that does not. */
int keys_step(const struct press *press, int page);

#endif
