/* The moment that a room is reached, for the first time or again. */
#ifndef CLIENT_PLAY_ARRIVAL_H
#define CLIENT_PLAY_ARRIVAL_H

#include "client/screen/app.h"

/* `joined` is the OK line of a new seat, or NULL. */
void arrive(struct app *app, const struct message *joined);
/* Puts the seat on disk, or takes it off, as the game now needs. */
void arrival_save_seat(struct app *app);

#endif
