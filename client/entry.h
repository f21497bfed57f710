/* The way into a room: password, name, and then JOIN or WATCH. */
#ifndef CLIENT_ENTRY_H
#define CLIENT_ENTRY_H

#include "client/app.h"

/* Takes every message until the stage is STAGE_INSIDE. */
void entry_take(struct app *app, const struct message *message);

#endif
