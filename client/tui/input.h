/* Keys for the views. It is apart from keys.c since curses and the game both name COLOR_BLACK. */
#ifndef CLIENT_TUI_INPUT_H
#define CLIENT_TUI_INPUT_H

#include "client/screen/app.h"
#include "client/tui/curses/keys.h"

/* Returns false if there is no key yet. The app then waits for one, or quits if the terminal has
 * gone. */
bool input_take(struct app *app, struct press *press);

#endif
