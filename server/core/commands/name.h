/* Taking a name, claiming it, and signing in. */
#ifndef SERVER_CORE_COMMANDS_NAME_H
#define SERVER_CORE_COMMANDS_NAME_H

#include "server/core/commands/call.h"

command_handler run_name, run_claim;

/* Closes any other connection that bears the name, which is the caller's by right. */
void replace_bearer(struct session *session, const char *name);

#endif
