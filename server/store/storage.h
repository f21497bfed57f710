/* Chooses the database that a server's configuration asks for, and opens it. */
#ifndef SERVER_STORE_STORAGE_H
#define SERVER_STORE_STORAGE_H

#include "server/config.h"
#include "server/store/store.h"

/* NULL on failure. The store uses `where` for as long as it is open. */
struct store *storage_open(const struct server_config *config, struct server_storage *where,
                           struct problem *problem);

/* The file of a family's member, which is counted from 1. */
MUST_CHECK bool storage_family_path(const char *family, int member, struct path *path,
                                    struct problem *problem);

#endif
