/* How a room comes to be settled. Whatever tells of a change to a room, stores one or moves its
 * clock marks the room, and the pass calls rooms_settle. A command's handler need do neither. */
#ifndef SERVER_CORE_ROOM_MARK_H
#define SERVER_CORE_ROOM_MARK_H

#include "server/core/state.h"

static inline void room_mark(struct room *room)
{
    if (!list_is_linked(&room->in_unsettled))
        list_append(&room->core->unsettled, &room->in_unsettled);
}

#endif
