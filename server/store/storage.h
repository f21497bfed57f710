/* Chooses the database that a server's configuration asks for, and opens it. */
#ifndef SERVER_STORE_STORAGE_H
#define SERVER_STORE_STORAGE_H

#include "server/config.h"
#include "server/core/recount.h"
#include "server/store/store.h"

/* NULL on failure. The store uses `where` for as long as it is open. */
struct store *storage_open(const struct server_config *config, struct server_storage *where,
                           struct problem *problem);

/* Gives a GAME and a MOVES message for each game that a built-in server of the family finished. */
MUST_CHECK bool server_recount_family(const char *family, message_taker *take, void *context,
                                      struct problem *problem);

#endif
