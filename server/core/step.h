/* A session's turn in the pass: it runs the next command, and sees to what is due. */
#ifndef SERVER_CORE_STEP_H
#define SERVER_CORE_STEP_H

#include "server/core/state.h"

/* Greets the connection, and gives it turns from now on. NULL without memory. */
struct session *session_new(struct core *core, void *owner, struct origin *origin);
bool session_wants_input(const struct session *session);

#endif
