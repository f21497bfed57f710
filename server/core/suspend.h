/* The one way in which a command waits, whatever it waits for.
 *
 * Its line stays first in the session's input, which holds back the lines after it. When the wait
 * ends, the line either runs again from its start, or is completed by whoever ended the wait. So a
 * handler must suspend before it changes anything. */
#ifndef SERVER_CORE_SUSPEND_H
#define SERVER_CORE_SUSPEND_H

#include "server/core/state.h"

void session_suspend(struct session *session, enum awaited awaited, int64_t until);
void session_resume(struct session *session);
/* The first line has had its closing line, and the next may run. */
void session_complete_command(struct session *session);

/* Suspends until `turn`, unless that has come. Returns whether it did. */
bool session_wait_at(struct session *session, enum gate gate, int64_t turn);

static inline bool session_is_suspended(const struct session *session)
{
    return session->progress.awaited != AWAIT_NOTHING;
}

static inline bool session_is_in_wait(const struct session *session)
{
    return session->progress.awaited >= AWAIT_TURN;
}

#endif
