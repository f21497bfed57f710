/* gomoku games --all: every game, as one collection on standard output. */
#ifndef CLIENT_RECORDS_EXPORT_H
#define CLIENT_RECORDS_EXPORT_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* With no session, the games are this machine's. The session need not be ready yet. */
void export_open(struct app *app, struct client_session *session);

#endif
