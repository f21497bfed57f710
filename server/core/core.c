#include "server/core/core.h"

#include <stdlib.h>

#include "server/core/feed.h"
#include "server/core/lobby.h"
#include "server/core/origin.h"
#include "server/core/room/persist.h"
#include "server/core/room/play.h"
#include "server/core/room/room.h"
#include "server/core/session.h"
#include "server/core/state.h"
#include "server/core/suspend.h"

void match_log(const struct match *match, enum log_level level, const char *format, ...)
{
    char line[512];
    va_list args;

    va_start(args, format);
    text_vformat(line, sizeof line, format, args);
    va_end(args);
    match->services.log(match->services.context, level, line);
}

void match_random(const struct match *match, void *bytes, size_t count)
{
    match->services.random(match->services.context, bytes, count);
}

struct match *match_new(const struct match_config *config, const struct match_services *services)
{
    struct match *match = calloc(1, sizeof *match);
    uint64_t seed;

    if (!match)
        return NULL;
    match->config = *config;
    match->services = *services;
    list_init(&match->sessions);
    list_init(&match->rooms);
    list_init(&match->origins);
    list_init(&match->session_cursors);
    list_init(&match->room_cursors);
    list_init(&match->unsaved);
    list_init(&match->lobby.members);
    list_init(&match->news);
    list_init(&match->background);
    list_init(&match->running);
    list_init(&match->followers);
    list_init(&match->unannounced);
    list_init(&match->pairing);
    list_init(&match->changed);
    fair_queue_init(&match->questions, 0);
    fair_share_init(&match->own_engine_share);
    scheduler_init(&match->scheduler);
    fair_share_init(&match->own_work.share);

    match_random(match, &seed, sizeof seed);
    if (table_init(&match->sessions_by_name, seed) && table_init(&match->rooms_by_name, seed) &&
        table_init(&match->seats_by_name, seed) && table_init(&match->seats_by_token, seed) &&
        table_init(&match->origins_by_address, seed))
        return match;
    match_free(match);
    return NULL;
}

void match_free(struct match *match)
{
    if (!match)
        return;
    LIST_EACH (link, &match->sessions)
        session_free(CONTAINER_OF(link, struct session, in_match));
    LIST_EACH (link, &match->rooms)
        room_free(CONTAINER_OF(link, struct room, in_match));
    LIST_EACH (link, &match->origins)
        origin_free(CONTAINER_OF(link, struct origin, in_match));
    table_free(&match->origins_by_address);
    table_free(&match->sessions_by_name);
    table_free(&match->rooms_by_name);
    table_free(&match->seats_by_name);
    table_free(&match->seats_by_token);
    timers_free(&match->timers);
    timers_free(&match->deadlines);
    buffer_free(&match->scratch);
    free(match);
}

/* Away seats do not count here, or their own players could be locked out. They count at JOIN. */
static bool has_room_for(const struct match *match, const struct origin *origin)
{
    return !exceeds(match->session_count + 1, match->config.max_clients) &&
           !exceeds(origin->connections + 1, match->config.max_per_address);
}

struct session *match_connect(struct match *match, void *owner, const char *address)
{
    struct origin *origin = address ? origin_get(match, address) : NULL;
    struct session *session = NULL;

    if (!origin || has_room_for(match, origin)) {
        session = origin || !address ? session_new(match, owner, origin) : NULL;
        if (!session)
            match_log(match, LOG_FAILURE, "turned a connection away: out of memory");
    }
    origin_count(origin, session != NULL, 0);
    return session;
}

bool match_open_task(struct match *match, struct task *task, const char *address,
                     void (*step)(struct task *task))
{
    struct origin *origin = origin_get(match, address);

    if (origin)
        task_open(task, match, origin, step);
    return origin != NULL;
}

void match_receive(struct session *session, const char *bytes, size_t length)
{
    if (session->finished)
        return;
    lines_feed(&session->input, bytes, length);
    session_count_bytes(session);
    task_wake(&session->task);
}

void match_end_of_input(struct session *session)
{
    lines_finish(&session->input);
    session->input_ended = true;
    task_wake(&session->task);
}

void match_disconnect(struct session *session)
{
    session->owner = NULL;
    list_remove(&session->in_changed);
    task_wake(&session->task);
}

static bool fire_deadline(struct match *match)
{
    return timers_fire_next(&match->deadlines, match->now);
}

bool match_run(struct match *match, int64_t now)
{
    match->now = now;
    match->game_has_ended = false;
    while (timers_fire_next(&match->timers, now))
        continue;
    scheduler_run_tasks(match);
    scheduler_run_for(match, PASS_DEADLINES_US, fire_deadline);
    lobby_publish_changes(match);
    scheduler_run_for(match, PASS_BACKGROUND_US, feed_serve_next);
    persist_changed_rooms(match);
    return !match->lost_a_fact;
}

bool match_is_busy(const struct match *match)
{
    return scheduler_is_busy(match);
}

int64_t match_next_run(const struct match *match)
{
    if (scheduler_is_busy(match) || !list_is_empty(&match->background))
        return 0;
    int64_t deadline = timers_next(&match->deadlines);
    return earlier(timers_next(&match->timers),
                   deadline == NEVER ? NEVER : earlier(deadline, match->now + HEARTBEAT_MS));
}

void match_await_returns(struct match *match)
{
    LIST_EACH (link, &match->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_match);
        if (room->clock.running && !match->config.single_household) {
            play_await_return(room);
            room_settle(room);
        }
    }
}

bool match_shut_down(struct match *match)
{
    LIST_EACH (link, &match->sessions)
        session_finish(CONTAINER_OF(link, struct session, in_match), "shutdown");
    LIST_EACH (link, &match->rooms)
        play_save_clock(CONTAINER_OF(link, struct room, in_match));
    return !match->lost_a_fact;
}

void *match_next_changed(struct match *match)
{
    struct list *link = list_pop(&match->changed);

    return link ? CONTAINER_OF(link, struct session, in_changed)->owner : NULL;
}

const struct buffer *match_output(const struct session *session)
{
    return &session->output;
}

void match_output_sent(struct session *session, size_t length)
{
    buffer_drain(&session->output, length);
    if (session->unread_event_bytes > buffer_length(&session->output))
        session->unread_event_bytes = buffer_length(&session->output);
    session_count_bytes(session);
    feed_continue(session);
    if (session->progress.awaited == AWAIT_READER &&
        (int64_t)buffer_length(&session->output) < session->progress.until)
        session_resume(session);
}

bool match_wants_input(const struct session *session)
{
    return !session->input_ended && !session_input_is_full(session);
}

bool match_is_finished(const struct session *session)
{
    return session->finished;
}
