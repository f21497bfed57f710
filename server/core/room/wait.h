/* WAIT: holding a session's later commands, and letting them go. */
#ifndef SERVER_CORE_ROOM_WAIT_H
#define SERVER_CORE_ROOM_WAIT_H

#include "server/core/state.h"

/* Returns the answer if there is nothing to wait for. Otherwise suspends the session, and sends the
 * closing line when the time comes. */
const char *wait_begin(struct session *session, enum awaited awaited);
/* Ends a held WAIT with an error, because the room is gone. Others than for a turn or a game's
 * end go on. */
void wait_cancel(struct session *session);
/* Whether the game that WAIT game has brought is over. A WAIT is then still about that game: the
 * server may well seat a script again before its WAIT over arrives. */
bool wait_is_behind(const struct session *session);

/* Answers a held WAIT, if its time has come. `session` may be NULL. */
void wait_release(struct session *session);
void wait_release_players(struct room *room);
/* The game has just ended. */
void wait_release_all(struct room *room);

#endif
