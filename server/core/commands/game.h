/* The commands that play a game or look at it. */
#ifndef SERVER_CORE_COMMANDS_GAME_H
#define SERVER_CORE_COMMANDS_GAME_H

#include "server/core/commands/call.h"

command_handler run_move, run_action, run_wait, run_board, run_state, run_resign, run_abort;

#endif
