/* How players come into a room, with a JOIN or with no command behind it. */
#ifndef SERVER_CORE_ROOM_ENTRY_H
#define SERVER_CORE_ROOM_ENTRY_H

#include "server/core/state.h"

/* For a session that has just taken a seat: sends it the room, and starts the game if both seats
 * are taken. */
void entry_complete(struct room *room, struct session *session);

/* Makes a room whose seats are kept for two different names, and tells neither. Each is seated by
 * entry_seat, or by their own JOIN. The seats are kept through restarts, until entry_cancel or
 * until the one who came first has left. `options` must have no `bot`. NULL if the room's name is
 * in use, at --max-rooms, and without memory. */
struct room *entry_reserve(struct core *core, const char *name, const struct room_options *options,
                           const char *black, const char *white);
/* Gives a session the seat that is kept for its name. It hears what JOIN sends, except the OK line,
 * so the caller must pass the seat's token on. False if it has no such seat or is not in the lobby.
 */
MUST_CHECK bool entry_seat(struct room *room, struct session *session);
/* Frees the seats that are still kept. A room where nobody sits then closes. */
void entry_cancel(struct room *room);

#endif
