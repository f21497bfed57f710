/* Turns rooms into facts for the store, and facts back into rooms. */
#ifndef SERVER_CORE_ROOM_PERSIST_H
#define SERVER_CORE_ROOM_PERSIST_H

#include "server/core/state.h"

/* Has the room told once, at the end of the pass. */
void persist_room_later(struct room *room);
void persist_changed_rooms(struct core *core);
void persist_room_closed(struct room *room);

void persist_game_start(struct room *room);
/* The room's history has grown from `old_length` bytes by one entry. */
void persist_history(struct room *room, size_t old_length);
void persist_game_end(struct room *room);

#endif
