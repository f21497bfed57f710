/* The line that the user is typing, with the usual keys to edit it. */
#ifndef CLIENT_TUI_PROMPT_H
#define CLIENT_TUI_PROMPT_H

#include <stddef.h>

#include "client/tui/curses/keys.h"

struct prompt {
    char text[1024];
    size_t length, cursor;
    bool is_secret;
};

/* Returns whether the key was one that edits. Keys that move do so only in a line with text. */
bool prompt_edit(struct prompt *prompt, const struct press *press);
void prompt_set(struct prompt *prompt, const char *text);
void prompt_clear(struct prompt *prompt);
/* Shows the part around the cursor, and returns the cursor's column. */
int prompt_paint(const struct prompt *prompt, int row, int column, int width);

#endif
