/* Keys for the views. It is apart from keys.c since curses and the game both name COLOR_BLACK. */
#ifndef CLIENT_TUI_INPUT_H
#define CLIENT_TUI_INPUT_H

#include "client/screen/app.h"
#include "client/tui/curses/keys.h"

/* Has the app wait for a key, or quit if the terminal has gone. */
void input_await(struct app *app);
/* Does that, and returns false, if there is no key yet. */
bool input_take(struct app *app, struct press *press);

#endif
