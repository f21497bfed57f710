#include "server/core/core.h"

#include <stdlib.h>

#include "server/core/audience/feed.h"
#include "server/core/audience/lobby.h"
#include "server/core/audience/presence.h"
#include "server/core/audience/wall.h"
#include "server/core/club/club.h"
#include "server/core/origin.h"
#include "server/core/results.h"
#include "server/core/room/persist.h"
#include "server/core/room/play.h"
#include "server/core/room/room.h"
#include "server/core/session.h"
#include "server/core/state.h"
#include "server/core/step.h"
#include "server/core/suspend.h"
#include "server/core/tournament/director.h"
#include "server/core/tournament/tournament.h"

struct core *core_new(const struct core_config *config, const struct core_services *services)
{
    struct core *core = calloc(1, sizeof *core);
    uint64_t seed;

    if (!core)
        return NULL;
    core->config = *config;
    core->services = *services;
    core->started = core_unix_time(core);
    core->on_game_end = results_record;
    list_init(&core->sessions);
    list_init(&core->rooms);
    list_init(&core->origins);
    list_init(&core->session_cursors);
    list_init(&core->room_cursors);
    list_init(&core->unsettled);
    list_init(&core->unsaved);
    list_init(&core->lobby.members);
    list_init(&core->news);
    list_init(&core->background);
    list_init(&core->running);
    list_init(&core->followers);
    list_init(&core->present);
    list_init(&core->people_followers);
    list_init(&core->unannounced);
    list_init(&core->pairing);
    list_init(&core->changed);
    list_init(&core->wall_news);
    list_init(&core->walls);
    list_init(&core->reviews);
    list_init(&core->tournaments.all);
    list_init(&core->tournaments.live);
    list_init(&core->tournaments.cursors);
    job_queue_init(&core->jobs);
    scheduler_init(&core->scheduler);
    fair_share_init(&core->own_work.share);

    core_random(core, &seed, sizeof seed);
    if (club_init(&core->club, seed) && hash_init(&core->sessions_by_name, seed) &&
        hash_init(&core->rooms_by_name, seed) && hash_init(&core->seats_by_name, seed) &&
        hash_init(&core->seats_by_token, seed) && hash_init(&core->seats_by_invitee, seed) &&
        hash_init(&core->origins_by_address, seed) && tournaments_init(&core->tournaments, seed))
        return core;
    core_free(core);
    return NULL;
}

void core_free(struct core *core)
{
    if (!core)
        return;
    LIST_EACH (link, &core->sessions)
        session_free(CONTAINER_OF(link, struct session, in_core));
    LIST_EACH (link, &core->rooms)
        room_free(CONTAINER_OF(link, struct room, in_core));
    director_free_all(core);
    LIST_EACH (link, &core->origins)
        origin_free(CONTAINER_OF(link, struct origin, in_core));
    hash_free(&core->origins_by_address);
    hash_free(&core->sessions_by_name);
    hash_free(&core->rooms_by_name);
    hash_free(&core->seats_by_name);
    hash_free(&core->seats_by_token);
    hash_free(&core->seats_by_invitee);
    club_free(&core->club);
    timers_free(&core->timers);
    timers_free(&core->deadlines);
    buffer_free(&core->scratch);
    free(core);
}

/* Away seats do not count here, or their own players could be locked out. They count at JOIN. */
static bool has_room_for(const struct core *core, const struct origin *origin)
{
    return !exceeds(core->session_count + 1, core->config.max_clients) &&
           !exceeds(origin->connections + 1, core->config.max_per_address);
}

struct session *core_connect(struct core *core, void *owner, const char *address)
{
    struct origin *origin = address ? origin_get(core, address) : NULL;
    struct session *session = NULL;

    if (!origin || has_room_for(core, origin)) {
        session = origin || !address ? session_new(core, owner, origin) : NULL;
        if (!session)
            core_log(core, LOG_FAILURE, "turned a connection away: out of memory");
    }
    origin_count(origin, session != NULL, 0);
    return session;
}

bool core_open_task(struct core *core, struct task *task, const char *address,
                    void (*step)(struct task *task))
{
    struct origin *origin = origin_get(core, address);

    if (origin)
        task_open(task, core, origin, step);
    return origin != NULL;
}

void core_receive(struct session *session, const char *bytes, size_t length)
{
    if (session->finished)
        return;
    lines_feed(&session->input, bytes, length);
    session_count_bytes(session);
    task_wake(&session->task);
}

void core_end_of_input(struct session *session)
{
    lines_finish(&session->input);
    session->input_ended = true;
    task_wake(&session->task);
}

void core_disconnect(struct session *session)
{
    session->owner = NULL;
    list_remove(&session->in_changed);
    task_wake(&session->task);
}

static bool fire_deadline(struct core *core)
{
    bool has_fired = timers_fire_next(&core->deadlines, core->now);

    rooms_settle(core);
    return has_fired;
}

bool core_run(struct core *core, int64_t now)
{
    core->now = now;
    core->game_has_ended = false;
    rooms_settle(core); /* what the driver has changed since the last pass */
    while (timers_fire_next(&core->timers, now))
        continue;
    scheduler_run_tasks(core);
    rooms_settle(core);
    scheduler_run_for(core, PASS_DEADLINES_US, fire_deadline);
    lobby_publish_changes(core);
    presence_publish_arrivals(core);
    wall_publish_changes(core);
    scheduler_run_for(core, PASS_BACKGROUND_US, feed_serve_next);
    persist_changed_rooms(core);
    return !core->lost_a_fact;
}

bool core_is_busy(const struct core *core)
{
    return scheduler_is_busy(core);
}

int64_t core_next_run(const struct core *core)
{
    if (scheduler_is_busy(core) || !list_is_empty(&core->background) ||
        !list_is_empty(&core->unsettled))
        return 0;
    int64_t deadline = timers_next(&core->deadlines);
    return int64_min(timers_next(&core->timers),
                     deadline == NEVER ? NEVER : int64_min(deadline, core->now + HEARTBEAT_MS));
}

void core_await_returns(struct core *core)
{
    LIST_EACH (link, &core->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_core);
        if (room->clock.running && !core->config.local_only)
            play_await_return(room);
    }
}

bool core_shut_down(struct core *core)
{
    LIST_EACH (link, &core->sessions)
        session_finish(CONTAINER_OF(link, struct session, in_core), "shutdown");
    LIST_EACH (link, &core->rooms)
        play_save_clock(CONTAINER_OF(link, struct room, in_core));
    return !core->lost_a_fact;
}

void *core_next_changed(struct core *core)
{
    struct list *link = list_pop(&core->changed);

    return link ? CONTAINER_OF(link, struct session, in_changed)->owner : NULL;
}

const struct buffer *core_output(const struct session *session)
{
    return &session->output;
}

void core_output_sent(struct session *session, size_t length)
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

bool core_wants_input(const struct session *session)
{
    return session_wants_input(session);
}

bool core_is_finished(const struct session *session)
{
    return session->finished;
}
