/* The host's commands that are about tournaments. */
#ifndef SERVER_CORE_ADMIN_TOURNAMENT_H
#define SERVER_CORE_ADMIN_TOURNAMENT_H

#include "server/core/commands/call.h"

command_handler admin_tournament, admin_start, admin_computer, admin_result;
command_handler admin_withdraw, admin_finish;

#endif
