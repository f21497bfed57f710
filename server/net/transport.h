/* Whatever carries a session's bytes: a socket, or a browser's requests. It is the session's owner.
 */
#ifndef SERVER_NET_TRANSPORT_H
#define SERVER_NET_TRANSPORT_H

#include <event2/event.h>

#include "common/base/list.h"
#include "server/core/core.h"

struct carrier {
    /* Sends what it can of the session's output. May free the carrier. */
    void (*flush)(struct carrier *carrier);
    void (*drop)(struct carrier *carrier);
    struct list in_all, in_writable;
};

struct carriers {
    struct event_base *base;
    struct core *core;
    struct list all;
    struct list writable; /* had output waiting, and can now take more */
    size_t bytes_read;    /* since the last flush */
};

void carriers_init(struct carriers *carriers, struct event_base *base, struct core *core);
/* The two functions must be set. */
void carriers_add(struct carriers *carriers, struct carrier *carrier);
void carriers_remove(struct carrier *carrier);
/* The only place that sends what the core has said, since that must be stored first. */
void carriers_flush(struct carriers *carriers);
void carriers_drop_all(struct carriers *carriers);

#endif
