/* Keeps the room list current for those in the lobby who asked with LOBBY on. */
#ifndef SERVER_MATCH_LOBBY_H
#define SERVER_MATCH_LOBBY_H

#include "server/match/state.h"

/* The room's ROOM line may have changed. It is sent once, at the end of the pass. */
void lobby_note_change(struct room *room);
void lobby_send_changes(struct match *match);
/* The room is about to close, or to become private. */
void lobby_note_gone(struct room *room);

#endif
