/* A tournament's crosstable to look at, and to save. */
#ifndef CLIENT_TOURNAMENT_CROSSTABLE_SCREEN_H
#define CLIENT_TOURNAMENT_CROSSTABLE_SCREEN_H

#include "client/net/session.h"
#include "client/screen/app.h"

void crosstable_screen_open(struct app *app, struct client_session *session, const char *name);

#endif
