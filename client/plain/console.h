/* Standard input and output, as lines. */
#ifndef CLIENT_PLAIN_CONSOLE_H
#define CLIENT_PLAIN_CONSOLE_H

#include "client/screen/app.h"

enum { CONSOLE_LINE_SIZE = COMMAND_MAX_BYTES + 2 };

/* Adds what standard input has to the app's typed lines. */
void console_read(struct app *app);
/* Asks for more only when the lines so far are used up, so that an endless pipe takes no memory. */
void console_await_input(struct app *app);
/* Returns false if no line is there yet. At the end of input it also quits the app. */
bool console_take_line(struct app *app, char line[CONSOLE_LINE_SIZE]);
/* For a password. It does nothing unless input is a terminal. */
void console_hide_typing(bool hide);

void console_print_board(struct app *app, const struct diagram *diagram);
/* Fails the app if anything printed so far could not be written. */
void console_flush(struct app *app);
void console_ring(void);

#endif
