/* How friends reach the room of a host who waits. */
#ifndef CLIENT_PLAY_INVITATION_H
#define CLIENT_PLAY_INVITATION_H

#include "client/net/session.h"
#include "client/text/narrate.h"

/* The command is kept apart from its label, so that a view can keep it on one row. */
struct invitation {
    struct {
        const char *label;
        struct sentence command;
    } ways[SERVER_MAX_CONTACTS + 2]; /* the best first */
    int count;                       /* 0 unless the session's server is hosted here */
};

/* With no `room`, it leads to the lobby. */
struct invitation invitation_of(const struct client_session *session, const char *room,
                                const struct room_wish *wish);

#endif
