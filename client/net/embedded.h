/* The server that local and host bring with them. It is a process of its own, so that a stalled
 * terminal or Ctrl-Z stalls no other player. */
#ifndef CLIENT_NET_EMBEDDED_H
#define CLIENT_NET_EMBEDDED_H

#include <sys/types.h>

#include "server/server.h"

struct embedded {
    pid_t pid;    /* 0 when there is none */
    int lifeline; /* the server stops when this closes, even if the client is killed */
    struct server_contact contacts[SERVER_MAX_CONTACTS];
    int contact_count;
    struct server_storage storage;
    struct problem web_warning;
};

/* Returns a socket connected to the new server, or -1. */
int embedded_start(struct embedded *embedded, const struct server_config *config,
                   struct problem *problem);
/* Waits until the server has gone, so that its port is free. */
void embedded_stop(struct embedded *embedded);

#endif
