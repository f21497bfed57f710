/* Carries bytes between a socket and its session.
 *
 * It uses plain events rather than bufferevents: output must stay put until the end of the pass,
 * and then usually leaves in one write, with no change to what the kernel is asked to watch. */
#ifndef SERVER_NET_CONNECTION_H
#define SERVER_NET_CONNECTION_H

#include <event2/event.h>

#include "common/list.h"
#include "server/match/match.h"

struct connections {
    struct event_base *base;
    struct match *match;
    struct list all;
    struct list writable; /* had output waiting, and can now take more */
};

void connections_init(struct connections *connections, struct event_base *base,
                      struct match *match);
/* Takes over a non-blocking socket. If it can't be served, says BYE busy, closes it and returns
 * false. The last two arguments are match_connect's. */
MUST_CHECK bool connections_add(struct connections *connections, int fd, const char *address,
                                int64_t now);
/* The only place that sends what the match logic has said. */
void connections_flush(struct connections *connections);
void connections_close_all(struct connections *connections);

#endif
