/* gomoku admin. */
#ifndef CLIENT_CLUB_ADMIN_H
#define CLIENT_CLUB_ADMIN_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* Fills in the address and the key that the user has not given. The key then points into `admin`.
 */
MUST_CHECK bool admin_find_server(struct destination *where, struct server_admin *admin,
                                  struct problem *problem);
/* Carries out the command line's words. The session need not be ready yet. */
void admin_open(struct app *app, struct client_session *session);

#endif
