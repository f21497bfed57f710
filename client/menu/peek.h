/* A look at a room's game from the lobby, without entering it. */
#ifndef CLIENT_MENU_PEEK_H
#define CLIENT_MENU_PEEK_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* Pushes a screen that asks the server, and then gives its place to a replay of the game so far. */
void peek_open(struct app *app, struct client_session *session, const char *room);

#endif
