/* A stay on one server. Its screen owns the session, and lies below the lobby and the rooms. */
#ifndef CLIENT_MENU_LAUNCH_H
#define CLIENT_MENU_LAUNCH_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* Straight into the plan's room or tournament. The lobby comes after it, if the server has one. */
void launch_game(struct app *app, const struct plan *plan);
/* Of the wish, only `watches` counts. */
void launch_lobby(struct app *app, const struct plan *plan);
/* For a screen that the caller opens next. The stay ends with it. NULL if the app has failed. */
struct client_session *launch_session(struct app *app, const struct plan *plan);

#endif
