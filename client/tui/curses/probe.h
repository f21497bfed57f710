/* Finds out what the terminal can draw a board with. */
#ifndef CLIENT_TUI_CURSES_PROBE_H
#define CLIENT_TUI_CURSES_PROBE_H

#include <stdbool.h>

/* Curses must have started, and drawn nothing yet. */
void probe_and_load_theme(bool ascii);

#endif
