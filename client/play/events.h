/* What the server says once the room is reached, passed on to the model and the view. */
#ifndef CLIENT_PLAY_EVENTS_H
#define CLIENT_PLAY_EVENTS_H

#include "client/play/visit.h"

/* `context` is the visit. It is also the callback for the replies to the user's commands. */
void events_take(void *context, const struct message *message);

#endif
