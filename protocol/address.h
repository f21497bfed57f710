/* A server's address as people type it: HOST, HOST:PORT, an IPv6 address, or [IPV6]:PORT. */
#ifndef PROTOCOL_ADDRESS_H
#define PROTOCOL_ADDRESS_H

#include "common/base/problem.h"

struct address {
    char host[256];
    int port;
};

struct address_text {
    char text[sizeof(struct address) + 16];
};

MUST_CHECK bool address_parse(const char *typed, struct address *address, struct problem *problem);
/* An IP address with no port, spelled as the server spells a peer's. False for anything else. */
MUST_CHECK bool address_read_numeric(const char *typed, struct address_text *address);

/* Always with the port. */
struct address_text address_in_full(const char *host, int port);
/* What to type after "gomoku join": the default port is left out. */
struct address_text address_to_type(const char *host, int port);

#endif
