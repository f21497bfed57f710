/* Turns the address that a socket is bound to into addresses that a friend can type. */
#ifndef SERVER_NET_CONTACTS_H
#define SERVER_NET_CONTACTS_H

#include <sys/socket.h>

#include "server/config.h"

struct server_contact contact_at(const void *socket_address, int port);
bool address_is_wildcard(const struct sockaddr_storage *address);
/* For a wildcard, looks through the machine's interfaces. Always finds at least one. */
int contacts_find(const struct sockaddr_storage *bound, int port, struct server_contact contacts[]);

#endif
