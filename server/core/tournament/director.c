#include "server/core/tournament/director.h"

#include "server/core/room/seat.h"
#include "server/core/room/wait.h"
#include "server/core/tournament/boards.h"
#include "server/core/tournament/draft.h"
#include "server/core/tournament/outcome.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

enum {
    MEMORY_RETRY_MS = 1000,
    ABSENT_RETRY_S = 10,
    NEWS_MIN_MS = 100,
    NEWS_MS_PER_PLAYER = 10,
    READERS_PER_MS = 10
};

/* The entry's token may be the only one that its player has, and their game may go on. */
static void dismiss(const struct entrant *entrant)
{
    const struct tournament *tournament = entrant->tournament;
    struct seat *seat = entrant->level ? NULL : seat_find_by_name(tournament->core, entrant->name);

    if (seat && seat->room->tournament == tournament->name && seat->room->state == ROOM_PLAYING)
        seat_set_token(seat, entrant->token);
    wait_release(entrant_session(entrant));
}

void director_finish(struct tournament *tournament, enum early_end early_end)
{
    draft_cancel(tournament);
    for (int i = tournament->round_start; i < tournament->match_count; i++)
        if (tournament->matches[i].result == RESULT_PENDING)
            outcome_void(tournament, &tournament->matches[i]);
    tournament->settings.rounds = tournament_rounds(tournament);
    tournament->state = TOURNAMENT_OVER;
    tournament->early_end = early_end;
    announce_progress(tournament);
    announce_end(tournament);
    for (int i = 0; i < tournament->entrant_count; i++)
        dismiss(tournament->entrants[i]);
    tournament_retire(tournament);
    if (tournament->round > 0) {
        save_tournament(tournament);
        return;
    }
    unsave_tournament(tournament);
    tournament_free(tournament);
}

void director_start_round(struct tournament *tournament)
{
    if (tournament->state == TOURNAMENT_OPEN) {
        tournament->settings.rounds = tournament_rounds(tournament);
        tournament->state = TOURNAMENT_RUNNING;
        save_tournament(tournament);
    }
    tournament->awaits_return = false;
    tournament->next_round = tournament->core->now;
    task_wake(&tournament->task);
}

bool director_is_starting(const struct tournament *tournament)
{
    if (tournament->state != TOURNAMENT_RUNNING || tournament->next_round == UNTIMED)
        return false;
    return tournament->draft || (tournament->next_round <= tournament->core->now &&
                                 tournament_count(tournament, ATTENDANCE_IN) >= 2);
}

static void begin_pause(struct tournament *tournament)
{
    int pause_s = tournament->settings.pause_s;

    tournament->next_round =
        pause_s == PAUSE_MANUAL ? NEVER : tournament->core->now + pause_s * 1000L;
    tournament->has_news = true;
    if (pause_s != 0)
        announce_pause(tournament);
}

/* What a step has come to. */
struct sequel {
    int64_t due; /* of the next */
    bool ends;
    enum early_end early_end;
};

static struct sequel again_at(int64_t due)
{
    return (struct sequel){.due = due};
}

static struct sequel ending(enum early_end early_end)
{
    return (struct sequel){.ends = true, .early_end = early_end};
}

/* When most of the players are absent, their network is a likelier cause than their bedtime. */
static struct sequel give_up_round(struct tournament *tournament)
{
    int pause_s = tournament->settings.pause_s;

    if (tournament_count(tournament, ATTENDANCE_ABSENT) <=
        tournament_count(tournament, ATTENDANCE_IN))
        return ending(EARLY_UNPAIRABLE);
    tournament->next_round = pause_s == PAUSE_MANUAL
                                 ? NEVER
                                 : tournament->core->now + int_max(pause_s, ABSENT_RETRY_S) * 1000L;
    tournament->has_news = true;
    return again_at(tournament->next_round);
}

static struct sequel pair_round(struct tournament *tournament)
{
    struct core *core = tournament->core;

    switch (draft_step(tournament)) {
    case DRAFT_UNFINISHED:
        return again_at(core->now);
    case DRAFT_IMPOSSIBLE:
        return give_up_round(tournament);
    case DRAFT_NO_MEMORY:
        core_log(core, LOG_FAILURE, "can't pair %s: out of memory", tournament->name);
        tournament->next_round = core->now + MEMORY_RETRY_MS;
        return again_at(tournament->next_round);
    default:
        core_log(core, LOG_NEWS, "tournament %s: round %d of %d begins", tournament->name,
                 tournament->round, tournament->settings.rounds);
        tournament->next_round = UNTIMED;
        tournament_note_change(tournament);
        return again_at(boards_serve(tournament));
    }
}

static struct sequel advance(struct tournament *tournament)
{
    if (tournament->state != TOURNAMENT_RUNNING)
        return again_at(NEVER);
    if (tournament->draft)
        return pair_round(tournament);
    int64_t due = tournament->awaits_return ? NEVER : boards_serve(tournament);
    if (tournament_count_pending(tournament) > 0)
        return again_at(due);
    if (tournament->round >= tournament->settings.rounds)
        return ending(EARLY_NOT);
    if (tournament->entrant_count - tournament_count(tournament, ATTENDANCE_WITHDRAWN) < 2)
        return ending(EARLY_DESERTED);
    if (tournament->awaits_return)
        return again_at(NEVER);
    if (tournament->next_round == UNTIMED)
        begin_pause(tournament);
    if (tournament->next_round > tournament->core->now)
        return again_at(tournament->next_round);
    /* The absent may only have lost their network, so the event waits for them, or for the host. */
    return tournament_count(tournament, ATTENDANCE_IN) < 2 ? again_at(NEVER)
                                                           : pair_round(tournament);
}

/* Each PROGRESS has many readers ask for the table, so a large event sends fewer. */
static int64_t publish_news(struct tournament *tournament)
{
    const struct core *core = tournament->core;

    if (!tournament->has_news)
        return NEVER;
    if (tournament->next_news > core->now)
        return tournament->next_news;
    announce_progress(tournament);
    tournament->next_news = core->now + NEWS_MIN_MS + core->session_count / READERS_PER_MS +
                            (int64_t)tournament->entrant_count * NEWS_MS_PER_PLAYER;
    return NEVER;
}

void director_step(struct task *task)
{
    struct tournament *tournament = CONTAINER_OF(task, struct tournament, task);
    struct sequel sequel = advance(tournament);

    if (sequel.ends) {
        director_finish(tournament, sequel.early_end);
        return;
    }
    int64_t due = int64_min(sequel.due, publish_news(tournament));
    if (due <= tournament->core->now)
        task_wake(task);
    else
        timers_set(&tournament->core->timers, &tournament->timer, due);
}

void director_free_all(struct core *core)
{
    LIST_EACH (link, &core->tournaments.all) {
        struct tournament *tournament = CONTAINER_OF(link, struct tournament, in_core);
        draft_cancel(tournament);
        tournament_free(tournament);
    }
    tournaments_free(&core->tournaments);
}
