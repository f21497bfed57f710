/* Chat, which gives way to everything else. A speaker is never refused and a reader never dropped:
 * a reader whom it would hold up misses some, and hears SKIPPED. */
#ifndef SERVER_CORE_AUDIENCE_CHAT_H
#define SERVER_CORE_AUDIENCE_CHAT_H

#include "server/core/state.h"

/* To the speaker's room, or the lobby. False without memory, and then nobody has heard it. */
MUST_CHECK bool chat_say(struct session *speaker, const char *text);
/* Sends the recent chat of the room that the session has just entered. */
void chat_replay(struct session *session);
/* Sends a member of an audience its unread chat, as far as its output stays within `limit`. */
void chat_catch_up(struct session *session, size_t limit);
/* For one who is leaving an audience: says SKIPPED if any of its chat is still unread. */
void chat_skip_unread(struct session *session);
/* Where the name is among those that the reader ignores, or -1. */
int chat_find_ignored(const struct session *reader, const char *name);

static inline int64_t chat_end(const struct audience *audience)
{
    return audience->chat_start + (int64_t)buffer_length(&audience->chat);
}

static inline bool chat_is_unread(const struct session *session)
{
    return session->audience && session->chat_read < chat_end(session->audience);
}

#endif
