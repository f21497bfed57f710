/* WAIT: holding a session's later commands, and letting them go. */
#ifndef SERVER_MATCH_WAIT_H
#define SERVER_MATCH_WAIT_H

#include "server/match/state.h"

/* Holds the session. The closing line comes from here, at once if there is nothing to wait for. */
void wait_begin(struct session *session, enum wait_kind kind);
/* Ends a held WAIT with an error, because the room is gone. */
void wait_cancel(struct session *session);

void wait_release_players(struct room *room);
/* The game has just ended. */
void wait_release_all(struct room *room);

#endif
