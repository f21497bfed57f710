#include "server/match/session.h"

#include <stdlib.h>
#include <string.h>

#include "server/match/command.h"
#include "server/match/names.h"
#include "server/match/origin.h"
#include "server/match/room.h"
#include "server/match/seat.h"

static void on_timer(struct timer *timer)
{
    session_wake(CONTAINER_OF(timer, struct session, timer));
}

static void greet(struct session *session)
{
    session_send(session, &(struct message){.kind = MSG_HELLO,
                                            .word = "gomoku",
                                            .number = PROTOCOL_VERSION,
                                            .name = session->name,
                                            .auth = session->authorised ? NULL : "required"});
    if (session->authorised)
        session_note(session, "Type HELP for the commands, or JOIN to play.");
    else
        session_note(session, "This server has a password: type AUTH and the password, or HELP.");
}

struct session *session_new(struct match *match, void *owner, struct origin *origin)
{
    struct session *session = calloc(1, sizeof *session);
    char name[NAME_SIZE];

    if (!session || !timers_register(&match->timers, &session->timer, on_timer)) {
        free(session);
        return NULL;
    }
    session->match = match;
    session->owner = owner;
    session->origin = origin;
    match->session_count++;
    session->input.limit = COMMAND_MAX_BYTES;
    session->probe_due = NEVER;
    session->authorised = !match->config.password;
    list_init(&session->in_match);
    list_init(&session->in_ready);
    list_init(&session->in_changed);
    list_init(&session->in_followers);
    list_init(&session->in_audience);
    list_append(&match->sessions, &session->in_match);

    names_make_guest(match, name);
    names_give(session, name);
    session_enter_lobby(session);
    greet(session);
    session_wake(session);
    return session;
}

void session_free(struct session *session)
{
    struct match *match = session->match;

    match->session_count--;
    origin_count(session->origin, -1, 0);
    table_remove(&match->sessions_by_name, &session->by_name);
    timers_unregister(&match->timers, &session->timer);
    list_remove(&session->in_match);
    list_remove(&session->in_ready);
    list_remove(&session->in_changed);
    list_remove(&session->in_followers);
    list_remove(&session->in_audience);
    lines_reset(&session->input);
    buffer_free(&session->output);
    free(session);
}

void session_enter_lobby(struct session *session)
{
    session->room = NULL;
    session->seat = NULL;
    list_append(&session->match->lobby, &session->in_audience);
}

void session_wake(struct session *session)
{
    if (!list_is_linked(&session->in_ready))
        list_append(&session->match->ready, &session->in_ready);
}

static void mark_changed(struct session *session)
{
    if (session->owner && !list_is_linked(&session->in_changed))
        list_append(&session->match->changed, &session->in_changed);
}

static bool takes_output(const struct session *session)
{
    return session->owner && !session->finished && !session->too_slow;
}

/* The session may be one of a list that the caller is walking, so it is only marked here. */
static void output_added(struct session *session)
{
    if (session->replying)
        session->unsent_replies = buffer_length(&session->output);
    else if (buffer_length(&session->output) - session->unsent_replies > UNREAD_EVENTS_MAX_BYTES)
        session->too_slow = true;
    if (session->too_slow || session->output.failed)
        session_wake(session);
    mark_changed(session);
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

void session_finish(struct session *session, const char *reason)
{
    if (session->finished)
        return;
    if (reason)
        message_write(&session->output, &(struct message){.kind = MSG_BYE, .word = reason});
    session->finished = true;
    session->wait = WAIT_NONE;
    lines_reset(&session->input);
    timers_set(&session->match->timers, &session->timer, NEVER);
    mark_changed(session);
}

void session_close(struct session *session, const char *reason)
{
    if (session->finished)
        return;
    session_finish(session, reason);
    table_remove(&session->match->sessions_by_name, &session->by_name);
    if (session->seat)
        seat_go_away(session);
    else if (session->room)
        room_remove_watcher(session);
    list_remove(&session->in_audience);
}

/* Keeps only the rest of the line that may be half sent, so that BYE starts a line. */
static void drop_unread_output(struct session *session)
{
    const char *text = buffer_text(&session->output);
    const char *end = strchr(text, '\n');

    buffer_truncate(&session->output, end ? (size_t)(end + 1 - text) : 0);
    session->output.failed = false;
    session->unsent_replies = 0;
}

static bool has_command_to_run(const struct session *session)
{
    return lines_ready(&session->input) && session->wait == WAIT_NONE &&
           !session_is_backed_up(session) && session->paused_until <= session->match->now;
}

/* A sender that is too fast waits, and so loses nothing. */
static void charge_for_line(struct session *session)
{
    int rate = session->match->config.lines_per_second;

    if (rate == 0 || !session->origin)
        return;
    int64_t cost_us = 1000000 / rate;
    session->lines_paid_until_us =
        later(session->lines_paid_until_us, session->match->now * 1000) + cost_us;
    session->paused_until = (session->lines_paid_until_us - (LINE_BURST - 1) * cost_us) / 1000;
}

static void run_next_command(struct session *session)
{
    char line[COMMAND_MAX_BYTES + 2];
    size_t length = lines_peek(&session->input, line);

    session->replying = true;
    bool ran = command_run(session, line, length);
    session->replying = false;
    if (ran) {
        lines_drop(&session->input, length);
        charge_for_line(session);
    }
}

static void run_commands(struct session *session)
{
    struct match *match = session->match;

    if (session->pass != match->pass) {
        session->pass = match->pass;
        session->budget = COMMANDS_PER_PASS;
    }
    for (; session->budget > 0 && has_command_to_run(session); session->budget--)
        run_next_command(session);
    if (has_command_to_run(session))
        list_append(&match->deferred, &session->in_ready);
}

/* When nothing can be read from a peer, only a write shows whether it is still there. And a client
 * whose password waits for its turn would take the silence for a dead link. */
static void probe_if_due(struct session *session)
{
    int64_t now = session->match->now;

    if (!session->has_guess_turn && (session->wait == WAIT_NONE || match_wants_input(session))) {
        session->probe_due = NEVER;
        return;
    }
    if (session->probe_due <= now)
        session_note(session, "Still waiting.");
    if (session->probe_due <= now || session->probe_due == NEVER)
        session->probe_due = now + HELD_PROBE_MS;
}

/* What has been received still runs, unheard, up to the first command that has to wait. */
static void serve_disconnected(struct session *session)
{
    buffer_clear(&session->output);
    run_commands(session);
    if (has_command_to_run(session))
        return;
    session_close(session, NULL);
    session_free(session);
}

static int64_t next_deadline(const struct session *session)
{
    bool paused = session->paused_until > session->match->now;

    return earlier(earlier(session->probe_due, session->idle_due),
                   paused ? session->paused_until : NEVER);
}

void session_serve(struct session *session)
{
    if (!session->owner) {
        serve_disconnected(session);
        return;
    }
    if (session->idle_due == 0)
        session->idle_due = session->match->now + FIRST_COMMAND_TIMEOUT_MS;
    if (!session->finished &&
        (session->too_slow || session->output.failed || session->input.queue.failed)) {
        match_log(session->match, session->too_slow ? LOG_NEWS : LOG_FAILURE, "dropped %s: %s",
                  session->name, session->too_slow ? "does not read" : "out of memory");
        drop_unread_output(session);
        session_close(session, session->too_slow ? "slow" : "busy");
    }

    run_commands(session);
    if (session->input_ended && !lines_ready(&session->input) && session->wait == WAIT_NONE)
        session_close(session, NULL);
    if (session->idle_due <= session->match->now)
        session_close(session, "idle");
    probe_if_due(session);
    if (!session->finished)
        timers_set(&session->match->timers, &session->timer, next_deadline(session));
    mark_changed(session);
}
