/* A room's life, from its making to its closing. */
#ifndef SERVER_CORE_ROOM_ROOM_H
#define SERVER_CORE_ROOM_ROOM_H

#include "server/core/room/seating.h"
#include "server/core/room/watchers.h"

/* Whether --max-rooms allows one more. */
static inline bool room_is_within_limit(const struct core *core)
{
    return !exceeds((int64_t)core->rooms_by_name.count + 1, core->config.max_rooms);
}

/* NULL without memory. Unless a seat is taken or kept in the same step, the room closes again. */
struct room *room_new(struct core *core, const char *name, const struct room_options *options);
MUST_CHECK bool room_set_options(struct room *room, const struct room_options *options);
/* Tells nobody. */
void room_free(struct room *room);
struct room *room_find(const struct core *core, const char *name);

/* Follows up on each marked room: closes it if no seat is taken or kept, and otherwise asks for the
 * computer's move, releases WAITs and sets the timer. Only the pass calls this, between its steps,
 * so no room is freed under a command, and the next command finds no room that is half changed. */
void rooms_settle(struct core *core);

#endif
