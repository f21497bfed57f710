/* Taking the terminal over, and giving it back whatever happens. */
#ifndef CLIENT_TUI_CURSES_TERMINAL_H
#define CLIENT_TUI_CURSES_TERMINAL_H

#include <stdbool.h>

#include "common/base/problem.h"

/* Whether input and output are a terminal that can move its cursor. */
bool terminal_is_capable(void);

void terminal_prefer_ascii(bool ascii);

/* Both are harmless when repeated. */
MUST_CHECK bool terminal_open(struct problem *problem);
void terminal_close(void);
bool terminal_is_open(void);

/* For a loop that handles SIGWINCH itself. */
void terminal_follow_resize(void);
bool terminal_has_hung_up(void);
void terminal_ring(void);

#endif
