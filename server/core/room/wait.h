/* WAIT: holding a session's later commands, and letting them go. */
#ifndef SERVER_CORE_ROOM_WAIT_H
#define SERVER_CORE_ROOM_WAIT_H

#include "server/core/state.h"

/* Returns the answer if there is nothing to wait for. Otherwise suspends the session, and sends the
 * closing line when the time comes. */
const char *wait_begin(struct session *session, enum awaited awaited);
/* Ends a held WAIT with an error, because the room is gone. */
void wait_cancel(struct session *session);

void wait_release_players(struct room *room);
/* The game has just ended. */
void wait_release_all(struct room *room);

#endif
