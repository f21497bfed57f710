/* Key presses and clicks, with nothing of curses showing. */
#ifndef CLIENT_TUI_KEYS_H
#define CLIENT_TUI_KEYS_H

#include <stdbool.h>
#include <stdint.h>

enum press_kind {
    PRESS_OTHER, /* nothing to do but draw again */
    PRESS_CHARACTER,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_ERASE_LINE,
    PRESS_END_OF_INPUT,
    PRESS_REDRAW,
    PRESS_HELP,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_CLICK,
};

struct press {
    enum press_kind kind;
    uint32_t character;
    int row, column; /* of a click */
};

/* Returns false when there is no key: at once, unless `wait` is set. */
bool keys_read(struct press *press, bool wait);

#endif
