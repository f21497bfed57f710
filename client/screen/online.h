/* The tie between a screen and the connection that it asks its questions on. */
#ifndef CLIENT_SCREEN_ONLINE_H
#define CLIENT_SCREEN_ONLINE_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* The session need not be ready yet. Zero the rest. */
struct online {
    struct client_session *session;
    struct session_listener listener;
    int greetings; /* the session's, once it has been ready; else 0 */
};

/* `take` hears the server's events, and has the screen as its context. */
void online_open(struct online *online, struct screen *screen, struct client_session *session,
                 message_taker *take);
/* For the screen's `update`. Returns true once, when it is time to ask. Fails the screen if the
 * connection can't be made or is lost, since the replies are lost with it. */
bool online_follow(struct online *online, struct screen *screen);
void online_close(struct online *online, struct screen *screen);

#endif
