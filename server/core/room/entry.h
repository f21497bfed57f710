/* How players come into a room, with a JOIN or with no command behind it. */
#ifndef SERVER_CORE_ROOM_ENTRY_H
#define SERVER_CORE_ROOM_ENTRY_H

#include "server/core/state.h"

/* For a session that has just taken a seat: sends it the room, and starts the game if both seats
 * are taken. */
void entry_complete(struct room *room, struct session *session);
/* For a watcher who has come, or a player who is back: sends it all that it has missed. */
void entry_catch_up(struct session *session);

/* Starts a game in a new room, with no JOIN. Black's session comes first, and NULL stands for the
 * room's computer. Each must be in the lobby, and hears ROOM, START and TURN. */
void entry_seat_pair(struct room *room, struct session *const sessions[SEAT_COUNT]);

#endif
