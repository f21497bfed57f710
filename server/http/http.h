/* The web server: the page's files, and the protocol's lines by server-sent events and POST. */
#ifndef SERVER_HTTP_HTTP_H
#define SERVER_HTTP_HTTP_H

#include "server/net/listener.h"
#include "server/net/transport.h"

struct web;

/* Takes over the listener, even when it fails and returns NULL. */
struct web *web_open(struct listener *listener, const struct server_config *config,
                     struct transports *transports);
/* After its transports have been dropped. */
void web_close(struct web *web);

#endif
