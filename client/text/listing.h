/* A room in one line, for a list of rooms. */
#ifndef CLIENT_TEXT_LISTING_H
#define CLIENT_TEXT_LISTING_H

#include "client/text/narrate.h"

/* "15x15 renju 5+3" */
struct sentence listing_terms(const struct room_options *options);
/* Who is in the room of a ROOM or LISTED message, and its terms. */
struct sentence listing_room(const struct message *room);

#endif
