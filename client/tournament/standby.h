/* --tournament: enters it. An engine or a script has no use for menus, so it then waits here
 * between its games, until the tournament is over. */
#ifndef CLIENT_TOURNAMENT_STANDBY_H
#define CLIENT_TOURNAMENT_STANDBY_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* The wish names the tournament. For a person, the screen closes once they are in. The session need
 * not be ready yet. */
void standby_open(struct app *app, struct client_session *session, const struct room_wish *wish);
bool standby_is(const struct screen *screen);

#endif
