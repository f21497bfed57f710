/* How friends reach the room of a host who waits. */
#ifndef CLIENT_PLAY_INVITATION_H
#define CLIENT_PLAY_INVITATION_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* The command is kept apart from its label, so that a view can keep it on one row. */
struct invitation {
    struct {
        const char *label;
        struct sentence command;
    } ways[SERVER_MAX_CONTACTS + 2]; /* the best first */
    int count;                       /* 0 unless the session's server is hosted here */
    struct sentence link; /* to the page, which is one of the ways; empty if there is none */
    bool reaches_phones;  /* that link works on other machines */
};

/* With no `room`, it leads to the lobby. */
struct invitation invitation_of(const struct client_session *session, const char *room,
                                const struct room_wish *wish);
/* Shows its link with a QR code. Returns why it can't, or else nothing. */
struct sentence invitation_share(struct app *app, const struct invitation *invitation);

#endif
