#include "server/core/suspend.h"

/* The session's step sets its timer. */
void session_suspend(struct session *session, enum awaited awaited, int64_t until)
{
    session->progress.awaited = awaited;
    session->progress.until = until;
}

void session_resume(struct session *session)
{
    session->progress.awaited = AWAIT_NOTHING;
    task_wake(&session->task);
}

void session_complete_command(struct session *session)
{
    lines_drop(&session->input);
    session->progress.awaited = AWAIT_NOTHING;
    session->progress.gates = 0;
    cursor_close(&session->progress.listed);
    cursor_close(&session->progress.last);
    session->probe_due = NEVER;
}

bool session_wait_at(struct session *session, enum gate gate, int64_t turn)
{
    session->progress.gates |= gate;
    if (turn > session->core->now)
        session_suspend(session, AWAIT_TIME, turn);
    return session_is_suspended(session);
}
