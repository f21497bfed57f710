/* What a session is to be sent, and how much the server holds for it.
 *
 * Players, and whoever has given a command, are offered to the driver after the same pass. Everyone
 * else waits in the background, of which each pass takes a few: see feed.h. */
#ifndef SERVER_CORE_OUTPUT_H
#define SERVER_CORE_OUTPUT_H

#include "server/core/state.h"

static inline bool session_hears(const struct session *session, enum message_kind kind)
{
    return session->wants_details || !message_needs_details(kind);
}

/* A reply, or an event. A session that leaves too many events unread is dropped. */
void session_send(struct session *session, const struct message *message);
void session_send_lines(struct session *session, const struct buffer *lines);
void session_note(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);
/* WHY and ERR. */
void session_refuse(struct session *session, const struct refusal *refusal);
/* Chat or lobby news, which never gets a session dropped. The caller bounds it. */
void session_send_optional(struct session *session, const char *lines, size_t length);
void session_send_news(struct session *session, const struct message *message);

/* Has the driver look at the session after this pass, or after a later one. */
void output_offer(struct session *session);
void output_offer_later(struct session *session);

/* After the input or the output may have grown or shrunk. */
void session_count_bytes(struct session *session);
/* `usual`, or `reduced` while the session's address holds more bytes than it may. */
size_t session_byte_limit(const struct session *session, size_t usual, size_t reduced);

#endif
