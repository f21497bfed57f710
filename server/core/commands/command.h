/* Takes a line of a session's input through the checks and the command's handler. */
#ifndef SERVER_CORE_COMMANDS_COMMAND_H
#define SERVER_CORE_COMMANDS_COMMAND_H

#include "server/core/state.h"

/* Runs the session's first line. Unless that suspends it, the line gets exactly one closing line,
 * or none if it is blank or a comment, and is dropped. */
void command_run(struct session *session);

#endif
