/* Keeps the room list current for those in the lobby who asked with LOBBY on. Each has a cursor in
 * one list of changed rooms, so a slow reader gets only the latest state of each. */
#ifndef SERVER_CORE_AUDIENCE_LOBBY_H
#define SERVER_CORE_AUDIENCE_LOBBY_H

#include "server/core/state.h"

/* Puts the session in the lobby, with no word to the room that it was in. */
void lobby_enter(struct session *session);

/* The room's ROOM line may have changed. That becomes news at the end of the pass. */
void lobby_note_change(struct room *room);
void lobby_publish_changes(struct core *core);
/* A listed room is about to close, or has become private. */
void lobby_note_gone(struct room *room);
/* To the programs that follow the lobby. */
void lobby_send(struct core *core, const struct message *message);

static inline enum message_kind lobby_line_kind(const struct session *reader)
{
    return reader->wants_details ? MSG_LISTED : MSG_ROOM;
}

/* From now on, until its `news` cursor is closed. */
void lobby_follow(struct session *session);
bool lobby_has_news_for(const struct session *session);
/* Sends news until the output holds one piece. */
void lobby_catch_up(struct session *session);

#endif
