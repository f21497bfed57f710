/* The line that the user is typing. */
#ifndef CLIENT_TUI_PROMPT_H
#define CLIENT_TUI_PROMPT_H

#include <stddef.h>

#include "client/tui/keys.h"

struct prompt {
    char text[1024];
    size_t length;
};

/* Returns whether the key was one that edits. */
bool prompt_edit(struct prompt *prompt, const struct press *press);
void prompt_set(struct prompt *prompt, const char *text);
void prompt_clear(struct prompt *prompt);
/* Shows as much of the end as fits, and returns the column after it. */
int prompt_paint(const struct prompt *prompt, int row, int column, int width);

#endif
