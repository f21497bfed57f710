/* Undo, draw and rematch: what one player asks and the other answers. */
#ifndef SERVER_CORE_COMMANDS_OFFER_H
#define SERVER_CORE_COMMANDS_OFFER_H

#include "server/core/commands/call.h"

command_handler run_undo, run_draw, run_rematch, run_accept, run_decline;

#endif
