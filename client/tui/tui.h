/* The screens on the whole terminal, drawn with curses. */
#ifndef CLIENT_TUI_TUI_H
#define CLIENT_TUI_TUI_H

#include "client/screen/app.h"

/* The terminal is taken over when the first view opens. terminal_close gives it back. */
extern const struct frontend tui_frontend;

#endif
