/* The background: watchers and the lobby, of whom each pass serves only a few. Their chat and lobby
 * news is not queued for them, but fetched when they have room for it. */
#ifndef SERVER_CORE_AUDIENCE_FEED_H
#define SERVER_CORE_AUDIENCE_FEED_H

#include "server/core/state.h"

/* Adds unread news and chat to the output, up to one piece. */
void feed_fill(struct session *session);
/* Puts the session in the background again if it has sent all that it had, and there is more. */
void feed_continue(struct session *session);
/* Serves the session that has waited longest. False if none waits. */
bool feed_serve_next(struct core *core);

#endif
