/* Finding servers on a LAN: one UDP query, and one answer that is never longer. */
#ifndef PROTOCOL_DISCOVERY_H
#define PROTOCOL_DISCOVERY_H

#include <ifaddrs.h>
#include <sys/socket.h>

#include "common/base/buffer.h"

enum {
    DISCOVERY_PORT = 5555,
    DISCOVERY_BYTES = 1200, /* of a query; it fits any IPv6 link unfragmented */
};

void discovery_write_query(char query[DISCOVERY_BYTES]);
bool discovery_is_query(const char *bytes, size_t length);

socklen_t socket_address_length(const struct sockaddr_storage *address);
void socket_address_set_port(struct sockaddr_storage *address, int port);

/* The address that reaches every machine on an interface's subnet, if it has one. */
bool subnet_everyone(const struct ifaddrs *interface, struct sockaddr_storage *everyone);
bool subnet_contains(const struct ifaddrs *interface, const struct sockaddr_storage *address);
bool interface_has_address(const struct ifaddrs *interface, const struct sockaddr_storage *address);

#endif
