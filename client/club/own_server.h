/* The admin file of a server on this machine, which has its key, its page and its database. */
#ifndef CLIENT_CLUB_OWN_SERVER_H
#define CLIENT_CLUB_OWN_SERVER_H

#include "client/plan.h"

/* The server at that address, or with an empty host the only one. It fails for another machine's
 * address, even if a server here has the same port. */
MUST_CHECK bool own_server_find(const struct address *address, struct server_admin *admin,
                                struct problem *problem);

#endif
