#include "server/core/output.h"

#include "server/core/origin.h"

void session_count_bytes(struct session *session)
{
    size_t bytes = session->input.queue.capacity + session->output.capacity;

    if (session->origin)
        session->origin->held_bytes += bytes - session->held_bytes;
    session->held_bytes = bytes;
}

size_t session_byte_limit(const struct session *session, size_t usual, size_t reduced)
{
    return origin_holds_too_much(session->origin) ? reduced : usual;
}

void output_offer(struct session *session)
{
    session->unoffered_bytes = 0;
    if (!session->owner || list_is_linked(&session->in_changed))
        return;
    list_append(&session->core->changed, &session->in_changed);
    scheduler_add_cost(session->core, SEND_COST_US);
}

void output_offer_later(struct session *session)
{
    if (!list_is_linked(&session->in_background))
        list_append(&session->core->background, &session->in_background);
}

static bool takes_output(const struct session *session)
{
    return session->owner && !session->finished && !session->too_slow;
}

/* The session may be one of a list that the caller is walking, so it is only marked here. */
static void output_added(struct session *session, size_t length, bool is_event)
{
    session_count_bytes(session);
    scheduler_add_cost(session->core, (int64_t)length / BYTES_PER_US);
    if (is_event && session->core->replying != session) {
        session->unread_event_bytes += length;
        session->unoffered_bytes += length;
        session->too_slow =
            session->unread_event_bytes >
            session_byte_limit(session, UNREAD_EVENTS_MAX_BYTES, REDUCED_EVENTS_MAX_BYTES);
    }
    /* The event may have started its clock, and then the rate no longer holds it. */
    bool asks_again = is_event && session->seat && session->progress.gates & GATE_RATE_QUEUE;
    if (session->too_slow || session->output.failed || asks_again)
        task_wake(&session->task);
    if (session->seat || session->core->scheduler.current == &session->task)
        output_offer(session);
    else if (!list_is_linked(&session->in_changed))
        output_offer_later(session);
}

static void send_message(struct session *session, const struct message *message, bool is_event)
{
    size_t before = buffer_length(&session->output);

    if (!takes_output(session) || !session_hears(session, message->kind))
        return;
    message_write(&session->output, message);
    output_added(session, buffer_length(&session->output) - before, is_event);
}

void session_send(struct session *session, const struct message *message)
{
    send_message(session, message, true);
}

void session_send_news(struct session *session, const struct message *message)
{
    send_message(session, message, false);
}

void session_refuse(struct session *session, const struct refusal *refusal)
{
    const struct detail_row *row = &detail_rows[refusal->detail];
    char arguments[sizeof refusal->values];
    struct refusal spelled = *refusal;
    struct problem problem;

    refusal_write_arguments(refusal, arguments, sizeof arguments);
    if (session->types_numbers)
        refusal_spell_in_numbers(&spelled);
    refusal_describe(&spelled, &problem);
    session_send(session, &(struct message){.kind = MSG_WHY, .word = row->name, .text = arguments});
    session_send(
        session,
        &(struct message){.kind = MSG_ERR, .word = error_names[row->code], .text = problem.text});
}

void session_send_lines(struct session *session, const struct buffer *lines)
{
    if (!takes_output(session))
        return;
    buffer_add(&session->output, buffer_text(lines), buffer_length(lines));
    session->output.failed |= lines->failed;
    output_added(session, buffer_length(lines), true);
}

void session_send_optional(struct session *session, const char *lines, size_t length)
{
    if (!takes_output(session))
        return;
    buffer_add(&session->output, lines, length);
    output_added(session, length, false);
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
