/* Finds the saved seat of an unfinished game that fits a plan. */
#ifndef CLIENT_NET_UNFINISHED_H
#define CLIENT_NET_UNFINISHED_H

#include "client/net/saved.h"
#include "client/net/session.h"

/* For a built-in server: the database of the newest unfinished game that fits the plan, or of the
 * newest of all. */
bool unfinished_find(const struct plan *plan, struct path *database);
bool unfinished_find_any(const struct plan *plan, struct path *database);

/* How a seat's file names the session's server. Empty if that server keeps no games. */
struct path unfinished_server_name(const struct client_session *session);
/* Locks the newest seat on the session's server that fits the wish. `older_than` may be NULL. */
bool unfinished_claim(struct saved_seat *seat, const struct client_session *session,
                      const struct room_wish *wish, const char *older_than);

#endif
