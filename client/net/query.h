/* Asks a server one thing, and waits for the answer. For screens that have no loop of their own. */
#ifndef CLIENT_NET_QUERY_H
#define CLIENT_NET_QUERY_H

#include "client/options.h"

/* `take` gets every line of the reply, the OK line too. An ERR is a failure. */
MUST_CHECK bool query_server(const struct client_options *options, const char *command,
                             message_taker *take, void *context, struct problem *problem);

#endif
