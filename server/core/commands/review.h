/* REVIEW: the computer's judgement of a finished game. */
#ifndef SERVER_CORE_COMMANDS_REVIEW_H
#define SERVER_CORE_COMMANDS_REVIEW_H

#include "server/core/commands/call.h"

command_handler run_review;

#endif
