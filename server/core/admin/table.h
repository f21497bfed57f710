/* ADMIN, the one verb that holds every power of the host. */
#ifndef SERVER_CORE_ADMIN_TABLE_H
#define SERVER_CORE_ADMIN_TABLE_H

#include "server/core/commands/call.h"

/* Its words. The table ends with a NULL name. */
extern const struct command admin_commands[];

request_reader admin_read;
command_handler run_admin;

#endif
