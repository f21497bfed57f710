/* RESUME: the way back to a seat, or into a tournament. */
#ifndef SERVER_CORE_COMMANDS_RESUME_H
#define SERVER_CORE_COMMANDS_RESUME_H

#include "server/core/commands/call.h"

command_handler run_resume;

#endif
