/* Chooses the database that a server's configuration asks for, and opens it. */
#ifndef SERVER_STORE_STORAGE_H
#define SERVER_STORE_STORAGE_H

#include "server/server.h"
#include "server/store/store.h"

/* NULL on failure. The store uses `where` for as long as it is open. */
struct store *storage_open(const struct server_config *config, struct server_storage *where,
                           struct problem *problem);

#endif
