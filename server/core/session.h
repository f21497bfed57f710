/* One connection: its queue of commands, and how it ends. */
#ifndef SERVER_CORE_SESSION_H
#define SERVER_CORE_SESSION_H

#include "server/core/output.h"

struct session *session_new(struct core *core, void *owner, struct origin *origin);
/* Tells nobody: the session is closed already, or the whole core is going. */
void session_free(struct session *session);

/* Ends the output, with BYE if there is a reason, and drops held commands. */
void session_finish(struct session *session, const char *reason);
/* Does that, and takes the session out of its room and the lobby. */
void session_close(struct session *session, const char *reason);

/* The name must be free. The lobby hears of it, and the session of invitations for that name. */
void session_rename(struct session *session, const char *name);
/* Puts the session in the lobby, with no word to the room that it was in. */
void session_enter_lobby(struct session *session);

bool session_input_is_full(const struct session *session);

#endif
