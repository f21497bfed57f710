/* What a command can do to a connection: rename it, or end it. */
#ifndef SERVER_CORE_SESSION_H
#define SERVER_CORE_SESSION_H

#include "server/core/output.h"

void session_greet(struct session *session);
/* Tells nobody: the session is closed already, or the whole core is going. */
void session_free(struct session *session);

/* Ends the output, with BYE if there is a reason or a ban, and drops held commands. */
void session_finish(struct session *session, const char *reason);
/* Does that, and takes the session out of its room and the lobby. */
void session_close(struct session *session, const char *reason);

/* The name must be free. The lobby hears of it, and the session of invitations for that name.
 * Another name signs it out. */
void session_rename(struct session *session, const char *name);
/* It keeps its name, and the lobby hears of the change. */
void session_set_signed_in(struct session *session, bool signed_in);

#endif
