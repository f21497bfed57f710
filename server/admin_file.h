/* The file through which the host's commands find a running server and its admin key. */
#ifndef SERVER_ADMIN_FILE_H
#define SERVER_ADMIN_FILE_H

#include "server/config.h"

/* Takes the file that belongs to `port`, as --port gave it, and writes `admin` to it. If `admin`
 * has no key, it gets the one from the last run, or a new one, even on failure. Returns a
 * descriptor that marks the file as live for as long as it is open, or -1. */
int admin_file_write(int port, struct server_admin *admin, struct problem *problem);

/* See server_find_admin in server/server.h. */
MUST_CHECK bool admin_file_find(int port, struct server_admin *admin, struct problem *problem);

#endif
