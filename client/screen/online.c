#include "client/screen/online.h"

void online_open(struct online *online, struct screen *screen, struct client_session *session,
                 message_taker *take)
{
    online->session = session;
    client_session_listen(session, &online->listener, take, screen);
}

bool online_follow(struct online *online, struct screen *screen)
{
    const struct client_session *session = online->session;
    bool is_ready = session->state == SESSION_READY;

    if (!screen_is_on_top(screen))
        return false;
    if (online->greetings == 0 && is_ready) {
        online->greetings = session->greetings;
        return true;
    }
    if (session->state == SESSION_ENDED ||
        (online->greetings != 0 && (!is_ready || session->greetings != online->greetings)))
        screen_fail(screen, "%s", session->problem.text);
    return false;
}

void online_close(struct online *online, struct screen *screen)
{
    if (online->session)
        client_session_forget(online->session, screen);
}
