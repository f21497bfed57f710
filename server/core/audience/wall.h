/* Keeps every public board current for those who asked with WALL. Each has a cursor in one list of
 * changed rooms, so a slow reader gets only the latest position of each. */
#ifndef SERVER_CORE_AUDIENCE_WALL_H
#define SERVER_CORE_AUDIENCE_WALL_H

#include "server/core/state.h"

/* From now on, until its `wall` cursor is closed. */
void wall_follow(struct session *session);

/* What the room shows may have changed. That becomes news at the end of the pass. */
void wall_note_change(struct room *room);
/* The room is about to close. */
void wall_note_gone(struct room *room);
void wall_publish_changes(struct core *core);
/* To the walls that do not follow the lobby too. */
void wall_send(struct core *core, const struct message *message);

bool wall_has_news_for(const struct session *session);
/* Sends news until the output holds one piece. */
void wall_catch_up(struct session *session);

#endif
