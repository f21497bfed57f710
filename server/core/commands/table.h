/* Every command. The same rows drive the dispatcher and HELP. */
#ifndef SERVER_CORE_COMMANDS_TABLE_H
#define SERVER_CORE_COMMANDS_TABLE_H

#include "server/core/commands/call.h"

/* Ends with a NULL name. */
extern const struct command commands[];

#endif
