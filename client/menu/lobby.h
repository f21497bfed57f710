/* A server's lobby: its rooms and people, live, and its chat. */
#ifndef CLIENT_MENU_LOBBY_H
#define CLIENT_MENU_LOBBY_H

#include "client/menu/lobby_rows.h"

/* The list's session need not be ready yet. `complaint` may be empty. */
void lobby_open(struct app *app, const struct lobby_setup *setup, const struct problem *complaint);

#endif
