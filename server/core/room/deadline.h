/* A room's timer, which rings when a flag falls or a grace time ends. */
#ifndef SERVER_CORE_ROOM_DEADLINE_H
#define SERVER_CORE_ROOM_DEADLINE_H

#include "server/core/state.h"

/* False without memory. */
MUST_CHECK bool deadline_open(struct room *room);
void deadline_close(struct room *room);
/* Sets the timer from the room's clock and seats. */
void deadline_update(struct room *room);

#endif
