/* The moment that a room is reached, for the first time or again. */
#ifndef CLIENT_ARRIVAL_H
#define CLIENT_ARRIVAL_H

#include "client/app.h"

/* `token` is that of a new seat, or NULL. */
void arrive(struct app *app, const char *token);

#endif
