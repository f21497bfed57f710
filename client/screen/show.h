/* Things to look at: a screen of their own on the full screen, and otherwise just lines. */
#ifndef CLIENT_SCREEN_SHOW_H
#define CLIENT_SCREEN_SHOW_H

#include "client/screen/app.h"

void show_link(struct app *app, const char *title, const char *remark, const char *link);
/* Only the code of that, in plain lines. A pipe or a screen reader gets nothing. */
void show_qr_code(const struct app *app, const char *link);
/* Each line of the text has its line end. */
void show_lines(struct app *app, const char *title, const char *text);

#endif
