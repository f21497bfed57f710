/* A TCP port: binding it, accepting on it, and saying where it can be reached. */
#ifndef SERVER_NET_LISTENER_H
#define SERVER_NET_LISTENER_H

#include <event2/event.h>

#include "server/config.h"

struct evhttp;
struct listener;

/* Gets a non-blocking socket, and must close it. */
typedef void listener_callback(void *context, int fd, const char *address);

/* `host` is NULL for every interface, and `flag` is for messages. Returns NULL on failure. */
struct listener *listener_open(struct event_base *base, const char *host, int port,
                               const char *flag, listener_callback *accepted, void *context,
                               struct problem *problem);
/* The HTTP server accepts from now on, and will close the sockets. */
MUST_CHECK bool listener_give_to(struct listener *listener, struct evhttp *http);
void listener_close(struct listener *listener);

/* No delay for small writes, and a dead peer is found in time. */
MUST_CHECK bool listener_tune(int fd);

/* For the HTTP server, after each connection: a pass accepts only a few. */
void listener_count_accept(struct listener *listener);

/* While paused, new connections wait in the kernel. */
void listener_pause(struct listener *listener, bool paused);

void listener_describe(const struct listener *listener, struct buffer *out);
/* The first address that it listens on, and its port. */
const struct sockaddr_storage *listener_address(const struct listener *listener, int *port);
int listener_contacts(const struct listener *listener, struct server_contact contacts[]);

#endif
