/* What a session is to be sent. */
#ifndef SERVER_MATCH_OUTPUT_H
#define SERVER_MATCH_OUTPUT_H

#include "server/match/state.h"

void session_send(struct session *session, const struct message *message);
void session_send_lines(struct session *session, const struct buffer *lines);
void session_note(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Has the driver look at the session after this pass. */
void output_offer(struct session *session);

#endif
