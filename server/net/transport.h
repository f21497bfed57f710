/* Whatever carries a session's bytes: a socket, or a browser's requests. It is the session's owner.
 */
#ifndef SERVER_NET_TRANSPORT_H
#define SERVER_NET_TRANSPORT_H

#include <event2/event.h>

#include "common/base/list.h"
#include "server/core/core.h"

struct transport {
    /* Sends what it can of the session's output. May free the transport. */
    void (*flush)(struct transport *transport);
    void (*drop)(struct transport *transport);
    struct list in_all, in_writable;
};

struct transports {
    struct event_base *base;
    struct core *core;
    struct list all;
    struct list writable; /* had output waiting, and can now take more */
    size_t bytes_read;    /* since the last flush */
};

void transports_init(struct transports *transports, struct event_base *base, struct core *core);
/* The two functions must be set. */
void transports_add(struct transports *transports, struct transport *transport);
void transports_remove(struct transport *transport);
/* The only place that sends what the core has said, since that must be stored first. */
void transports_flush(struct transports *transports);
void transports_drop_all(struct transports *transports);

#endif
