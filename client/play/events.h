/* What the server says once the room is reached, passed on to the model and the view. */
#ifndef CLIENT_PLAY_EVENTS_H
#define CLIENT_PLAY_EVENTS_H

#include "client/screen/app.h"

void events_take(struct app *app, const struct message *message);
/* The server forgets the score when someone leaves; the user still wants it on the way out. */
void events_keep_tally(struct app *app);

#endif
