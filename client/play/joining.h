/* The way into a room: the password, then RESUME, or else a name and JOIN or WATCH. */
#ifndef CLIENT_PLAY_JOINING_H
#define CLIENT_PLAY_JOINING_H

#include "client/screen/app.h"

/* Looks for a seat that an earlier client left on this server. */
void joining_begin(struct app *app);
/* Takes every message until the stage is STAGE_INSIDE. */
void joining_take(struct app *app, const struct message *message);
/* Leaves the room and asks for one again, as the command line did. */
void joining_start_over(struct app *app, const struct model *room);

/* For local and host: the database of the newest unfinished game that fits the options, or of the
 * newest of all. */
bool joining_find_unfinished(const struct client_options *options, struct path *database);
bool joining_find_any_unfinished(const struct client_options *options, struct path *database);

bool joining_has_saved_seat(const struct client_options *options);

#endif
