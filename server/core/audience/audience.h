/* Those who only listen: a room's watchers, or the people in the lobby. */
#ifndef SERVER_CORE_AUDIENCE_AUDIENCE_H
#define SERVER_CORE_AUDIENCE_AUDIENCE_H

#include "server/core/state.h"

/* Takes the session out of any other audience. It hears no earlier chat. */
void audience_add(struct audience *audience, struct session *session);
/* It stops following the lobby too. Harmless for a session that is in none. */
void audience_remove(struct session *session);
/* An event of that kind, for all of them who hear such. `except` may be NULL. */
void audience_send(struct audience *audience, enum message_kind kind, const struct buffer *lines,
                   const struct session *except);

#endif
