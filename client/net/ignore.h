/* The names whose chat the user does not want. The server leaves it out, and the session asks
 * again on each new connection. */
#ifndef CLIENT_NET_IGNORE_H
#define CLIENT_NET_IGNORE_H

#include "client/net/session.h"

bool ignore_has(const struct client_session *session, const char *name);
/* `reply` is as for client_session_ask. */
void ignore_ask(struct client_session *session, const char *name, bool ignores,
                message_taker *reply, void *context);

#endif
