/* The commands that need no room. */
#ifndef SERVER_CORE_COMMANDS_LOBBY_H
#define SERVER_CORE_COMMANDS_LOBBY_H

#include "server/core/commands/call.h"

command_handler run_auth, run_details, run_ignore, run_unignore, run_list, run_lobby, run_who,
    run_say, run_ping, run_quit;

#endif
