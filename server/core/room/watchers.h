/* A room's watchers: how they come and go. */
#ifndef SERVER_CORE_ROOM_WATCHERS_H
#define SERVER_CORE_ROOM_WATCHERS_H

#include "server/core/state.h"

void room_add_watcher(struct room *room, struct session *session);
void room_remove_watcher(struct session *session);
/* Sends the watchers back to the lobby with CLOSED. */
void room_dismiss_watchers(struct room *room);

#endif
