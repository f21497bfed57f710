/* Carries bytes between a socket and its session.
 *
 * It uses plain events rather than bufferevents: output must stay put until the end of the pass,
 * and then usually leaves in one write, with no change to what the kernel is asked to watch. */
#ifndef SERVER_NET_CONNECTION_H
#define SERVER_NET_CONNECTION_H

#include "server/net/transport.h"

/* Takes over a non-blocking socket. If it can't be served, says BYE busy, closes it and returns
 * false. The last two arguments are core_connect's. */
MUST_CHECK bool connection_add(struct transports *transports, int fd, const char *address);

#endif
