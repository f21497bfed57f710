#include "server/match/output.h"

void output_offer(struct session *session)
{
    if (!session->owner || list_is_linked(&session->in_changed))
        return;
    list_append(&session->match->changed, &session->in_changed);
    scheduler_add_cost(session->match, SEND_COST_US);
}

static bool takes_output(const struct session *session)
{
    return session->owner && !session->finished && !session->too_slow;
}

/* The session may be one of a list that the caller is walking, so it is only marked here. */
static void output_added(struct session *session)
{
    if (session->match->replying == session)
        session->unsent_replies = buffer_length(&session->output);
    else if (buffer_length(&session->output) - session->unsent_replies > UNREAD_EVENTS_MAX_BYTES)
        session->too_slow = true;
    if (session->too_slow || session->output.failed)
        task_wake(&session->task);
    output_offer(session);
}

void session_send(struct session *session, const struct message *message)
{
    if (!takes_output(session))
        return;
    message_write(&session->output, message);
    output_added(session);
}

void session_send_lines(struct session *session, const struct buffer *lines)
{
    if (!takes_output(session))
        return;
    buffer_add(&session->output, buffer_text(lines), buffer_length(lines));
    session->output.failed |= lines->failed;
    output_added(session);
}

void session_note(struct session *session, const char *format, ...)
{
    char text[512];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    session_send(session, &(struct message){.kind = MSG_NOTE, .text = text});
}
