/* How a line reaches everyone in a room. */
#ifndef SERVER_CORE_ROOM_BROADCAST_H
#define SERVER_CORE_ROOM_BROADCAST_H

#include "server/core/state.h"

/* Sends to the players, then the watchers. `except` may be NULL. */
void room_send(struct room *room, const struct message *message, const struct session *except);
/* Sends the two lines of an ordinary move in one walk, since there may be thousands to tell. */
void room_send_move(struct room *room, const struct message *moved, const struct message *turn);
/* The room's ROOM line. */
void room_send_description(struct room *room, const struct session *except);
void room_send_to_watchers(struct room *room, const struct message *message);

#endif
