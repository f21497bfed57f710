/* The way into a room: RESUME with a saved seat, or else a name and JOIN or WATCH. */
#ifndef CLIENT_PLAY_JOINING_H
#define CLIENT_PLAY_JOINING_H

#include "client/play/visit.h"

/* Looks for a seat that an earlier visit left on this server. */
void joining_find_seat(struct visit *visit);
/* For each new connection. */
void joining_begin(struct visit *visit);
/* Takes the events that come before the room is reached. */
void joining_take(struct visit *visit, const struct message *message);
/* Leaves the room and asks for another, as the command line did. */
void joining_start_over(struct visit *visit, const struct model *room);

#endif
