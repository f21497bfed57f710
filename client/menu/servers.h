/* The servers on this network, the last one used, and a line for any other. */
#ifndef CLIENT_MENU_SERVERS_H
#define CLIENT_MENU_SERVERS_H

#include "client/screen/app.h"

void servers_open(struct app *app, bool to_watch);
/* gomoku find: prints them, and closes. */
void servers_print(struct app *app);

#endif
