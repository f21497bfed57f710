/* The ways into a room, and out of it. */
#ifndef SERVER_CORE_COMMANDS_JOIN_H
#define SERVER_CORE_COMMANDS_JOIN_H

#include "server/core/commands/call.h"

command_handler run_join, run_watch, run_peek, run_leave;

#endif
