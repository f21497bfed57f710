/* A room as a screen: it is entered, played or watched, and left for the screen below. */
#ifndef CLIENT_PLAY_ROOM_SCREEN_H
#define CLIENT_PLAY_ROOM_SCREEN_H

#include "client/play/visit.h"

/* The session need not be ready yet, and must outlive the screen. NULL if the app has failed. */
struct visit *room_screen_open(struct app *app, struct client_session *session,
                               const struct room_wish *wish, rules_asker *ask_for_rules);
/* NULL if it is another kind of screen. */
const struct visit *room_screen_visit(const struct screen *screen);

/* The open visit on that session, wherever it is in the stack; or NULL. */
struct visit *room_screen_find(const struct app *app, const struct client_session *session);

/* For a view's `feed`: runs a typed line, or quits at the end of input. */
bool room_screen_step(struct visit *visit);

#endif
