/* The moment that a room is reached, for the first time or again. */
#ifndef CLIENT_PLAY_ARRIVAL_H
#define CLIENT_PLAY_ARRIVAL_H

#include "client/play/invitation.h"
#include "client/play/visit.h"

/* `joined` is the OK line of a new seat, or NULL. */
void arrive(struct visit *visit, const struct message *joined);
/* Empty unless the user is the host, and a seat is free for anyone. */
struct invitation arrival_invitation(const struct visit *visit);

#endif
