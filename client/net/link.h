/* The connection to a server: commands out, typed and sanitized messages in. */
#ifndef CLIENT_NET_LINK_H
#define CLIENT_NET_LINK_H

#include <event2/event.h>

#include "protocol/address.h"
#include "protocol/message.h"

struct link;

struct link_listener {
    void *context;
    void (*message)(void *context, const struct message *message);
    /* The other machine has taken the connection, and has said nothing yet. */
    void (*connected)(void *context);
    /* A built-in server has not answered in time. The link stays up. */
    void (*stalled)(void *context);
    /* The connection has ended, or could not be made. */
    void (*down)(void *context, const struct problem *problem);
};

/* NULL without memory. */
struct link *link_new(struct event_base *base, const struct link_listener *listener);
void link_free(struct link *link);

/* Looks the host up, then tries its addresses in the background. */
MUST_CHECK bool link_dial(struct link *link, const struct address *address,
                          struct problem *problem);
/* Tries the same addresses again. */
MUST_CHECK bool link_redial(struct link *link, struct problem *problem);
/* Takes over a connected socket, and closes it on failure. */
MUST_CHECK bool link_adopt(struct link *link, int fd, struct problem *problem);

/* Adds the line end. A failure is reported through `down`. */
void link_send(struct link *link, const char *format, ...) PRINTF_LIKE(2, 3);
/* Whether a command lacked its closing line when the connection last ended. */
bool link_lost_a_command(const struct link *link);
/* Rises at once with a slow reply, and falls slowly. */
int64_t link_round_trip_ms(const struct link *link);

/* Handles bytes as if the server had sent them. */
void link_receive(struct link *link, const char *bytes, size_t length);

#endif
