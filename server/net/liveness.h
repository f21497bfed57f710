/* Finds the peers that have vanished while data for them was on its way. Keepalive is silent then,
 * and the kernel would go on trying for a quarter of an hour.
 *
 * TCP_USER_TIMEOUT would do this, but it also resets a peer that is there and only does not read,
 * and chat must never get a reader dropped. Outside Linux, this is left to the kernel.
 *
 * Descriptors belong to the process, so there is one watch for all of it. */
#ifndef SERVER_NET_LIVENESS_H
#define SERVER_NET_LIVENESS_H

#include <event2/event.h>
#include <stdbool.h>

#include "common/base/util.h"

/* A peer has vanished once it has been silent so long, and has left several packets unanswered. */
MUST_CHECK bool liveness_start(struct event_base *base, int silence_ms);
void liveness_stop(void);

/* For a TCP socket, which is reset if its peer vanishes. Its owner may close it at any time.
 * False without memory. */
MUST_CHECK bool liveness_watch(int fd);

#endif
