#include "server/core/step.h"

#include <stdlib.h>
#include <string.h>

#include "server/core/audience/feed.h"
#include "server/core/audience/lobby.h"
#include "server/core/audience/presence.h"
#include "server/core/club/bans.h"
#include "server/core/club/claims.h"
#include "server/core/commands/command.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/session.h"
#include "server/core/suspend.h"

/* Keeps only the rest of the line that may be half sent, so that BYE starts a line. */
static void drop_unread_output(struct session *session)
{
    const char *text = buffer_text(&session->output);
    const char *end = strchr(text, '\n');

    buffer_truncate(&session->output, end ? (size_t)(end + 1 - text) : 0);
    session->output.failed = false;
}

static void close_if_failed(struct session *session)
{
    if (session->finished ||
        !(session->too_slow || session->output.failed || session->input.queue.failed))
        return;
    core_log(session->core, session->too_slow ? LOG_NEWS : LOG_FAILURE, "dropped %s: %s",
             session->name, session->too_slow ? "does not read" : "out of memory");
    drop_unread_output(session);
    session_close(session, session->too_slow ? "slow" : "busy");
}

static bool can_run(const struct session *session)
{
    return lines_ready(&session->input) && !session_is_suspended(session);
}

/* When a script hangs up, the kernels discard what the server has not read, so it reads well ahead.
 * Behind a WAIT that would gain nothing: a hang-up drops those commands. */
static bool input_is_full(const struct session *session)
{
    size_t limit = origin_holds_little(session->origin) && !session_is_in_wait(session)
                       ? RAISED_INPUT_MAX_BYTES
                       : session_byte_limit(session, HELD_INPUT_MAX_BYTES, REDUCED_MAX_BYTES);

    return buffer_length(&session->input.queue) >= limit;
}

bool session_wants_input(const struct session *session)
{
    return !session->input_ended && !input_is_full(session);
}

/* The kernel takes little of the output, so that a move never waits behind much chat. The replies
 * of a script that never reads are therefore kept here. */
static size_t reply_backlog_limit(const struct session *session)
{
    return origin_holds_little(session->origin)
               ? RAISED_REPLIES_MAX_BYTES
               : session_byte_limit(session, REPLY_BACKLOG_MAX_BYTES, REDUCED_REPLIES_MAX_BYTES);
}

static void run_next_command(struct session *session)
{
    size_t backlog = reply_backlog_limit(session);

    if (lines_ready(&session->input))
        pace_next_line(session);
    if (can_run(session) && buffer_length(&session->output) >= backlog)
        session_suspend(session, AWAIT_READER, (int64_t)backlog);
    if (can_run(session)) {
        session->unread_event_bytes = 0; /* the backlog's limit has covered them */
        command_run(session);
    }
    if (can_run(session))
        task_wake(&session->task);
}

/* When nothing can be read from a peer, only a write shows whether it is still there. And a client
 * whose command waits for its turn would take the silence for a dead link. */
static void probe_if_due(struct session *session)
{
    int64_t now = session->core->now;
    bool is_silent = session_is_in_wait(session)
                         ? !session_wants_input(session)
                         : session->progress.awaited == AWAIT_TIME && lines_ready(&session->input);

    if (!is_silent) {
        session->probe_due = NEVER;
        return;
    }
    if (session->probe_due <= now)
        session_note(session, "Still waiting.");
    if (session->probe_due <= now || session->probe_due == NEVER)
        session->probe_due = now + HELD_PROBE_MS;
}

static void set_timer(struct session *session)
{
    int64_t due = session->progress.awaited == AWAIT_TIME ? session->progress.until : NEVER;

    if (session->owner)
        due = int64_min(due, int64_min(session->probe_due, session->idle_due));
    timers_set(&session->core->timers, &session->timer, session->finished ? NEVER : due);
}

/* A script that has hung up bears its name only while one of its commands runs, so that its restart
 * can have the name. A seat holds its name regardless. */
static void release_name(struct session *session)
{
    if (session->seat)
        return;
    presence_remove(session);
    hash_remove(&session->core->sessions_by_name, &session->by_name);
}

static bool has_lost_name(const struct session *session)
{
    const struct core *core = session->core;
    const struct session *bearer = names_find(core, session->name);
    const struct entrant *entrant = names_find_entrant(core, session->name);

    if (entrant) /* the name is kept for whoever has proved it last */
        return entrant->bearer != session->id || (bearer && bearer != session);
    if (session->signed_in) /* any seat that holds the name is its own */
        return bearer && bearer != session;
    return names_in_use(core, session->name, session) || claims_include(core, session->name);
}

static void reclaim_name(struct session *session)
{
    char name[NAME_SIZE];

    if (session->seat || session->finished)
        return;
    text_copy(name, sizeof name, session->name);
    if (has_lost_name(session)) {
        names_make_guest(session->core, name);
        session->signed_in = session->knows_code = false;
    }
    names_give(session, name);
}

/* What has been received still runs, unheard and at its pace, up to a WAIT or a guess that waits.
 */
static void step_disconnected(struct session *session)
{
    buffer_clear(&session->output);
    if (session->progress.awaited == AWAIT_READER)
        session_resume(session);
    reclaim_name(session);
    run_next_command(session);
    if (lines_ready(&session->input) && !session_is_in_wait(session) &&
        !(session->progress.gates & (GATE_GUESS | GATE_GUESS_QUEUE))) {
        release_name(session);
        set_timer(session);
        session_count_bytes(session);
        return;
    }
    session_close(session, NULL);
    session_free(session);
}

static void step(struct task *task)
{
    struct session *session = CONTAINER_OF(task, struct session, task);

    if (session->idle_due == 0) {
        session->idle_due =
            session->core->now + (session->is_banned ? BANNED_LOGIN_MS : FIRST_COMMAND_TIMEOUT_MS);
        pace_begin(session);
    }
    if (!session->owner) {
        step_disconnected(session);
        return;
    }
    close_if_failed(session);
    feed_fill(session);
    run_next_command(session);
    if (session->input_ended && !lines_ready(&session->input))
        session_close(session, NULL);
    if (session->idle_due <= session->core->now)
        session_close(session, "idle");
    probe_if_due(session);
    set_timer(session);
    session_count_bytes(session);
    feed_continue(session);
    output_offer(session);
}

static void on_timer(struct timer *timer)
{
    struct session *session = CONTAINER_OF(timer, struct session, timer);

    if (session->progress.awaited == AWAIT_TIME && session->progress.until <= session->core->now)
        session_resume(session);
    task_wake(&session->task);
}

struct session *session_new(struct core *core, void *owner, struct origin *origin)
{
    struct session *session = calloc(1, sizeof *session);
    char name[NAME_SIZE];

    if (!session || !timers_register(&core->timers, &session->timer, on_timer)) {
        free(session);
        return NULL;
    }
    session->core = core;
    session->owner = owner;
    session->id = ++core->last_session;
    session->origin = origin;
    core->session_count++;
    session->input.limit = COMMAND_MAX_BYTES;
    session->probe_due = NEVER;
    session->is_admin = !origin;
    session->is_banned = origin && bans_find(core, origin->address);
    session->authorised = !core->config.password && !session->is_banned;
    list_init(&session->in_core);
    task_open(&session->task, core, origin, step);
    list_init(&session->in_changed);
    list_init(&session->in_background);
    list_init(&session->in_audience);
    list_init(&session->in_present);
    list_append(&core->sessions, &session->in_core);

    names_make_guest(core, name);
    names_give(session, name);
    lobby_enter(session);
    if (!session->is_banned)
        session_greet(session);
    task_wake(&session->task);
    return session;
}
