/* The codes of claimed names on disk: a file for each name on each server, which only the user
 * can read. `server` is as in a saved seat. */
#ifndef CLIENT_NET_CODES_H
#define CLIENT_NET_CODES_H

#include "client/plan.h"

/* False if none is kept. */
bool codes_find(const char *server, const char *name, char code[TYPED_CODE_SIZE]);
/* The name whose code was last used on that server. False if there is none. */
bool codes_find_name(const char *server, char name[NAME_SIZE]);
MUST_CHECK bool codes_keep(const char *server, const char *name, const char *code,
                           struct problem *problem);
MUST_CHECK bool codes_forget(const char *server, const char *name, struct problem *problem);

#endif
