#include "server/core/room/wait.h"

#include "protocol/offer.h"
#include "server/core/names.h"
#include "server/core/output.h"
#include "server/core/pace.h"
#include "server/core/room/seating.h"
#include "server/core/suspend.h"

static int64_t running_tournament_game(const struct session *session)
{
    const struct room *room = session->room;

    return session->seat && room->tournament && room->state == ROOM_PLAYING ? room->game_number : 0;
}

static const char *find_game(struct session *session)
{
    const struct entrant *entrant = names_find_entrant(session->core, session->name);
    int64_t game = running_tournament_game(session);

    if (game) {
        session->awaited_game = game;
        return "game";
    }
    return entrant && entrant->attendance == ATTENDANCE_IN &&
                   entrant->tournament->state != TOURNAMENT_OVER
               ? NULL
               : "over";
}

bool wait_is_behind(const struct session *session)
{
    return session->awaited_game && session->awaited_game != running_tournament_game(session) &&
           (!session->room || (session->seat && session->room->tournament));
}

/* "turn", "game", "review", "over", or NULL while the session must wait on. */
static const char *find_answer(struct session *session, enum awaited awaited)
{
    struct room *room = session->room;
    const struct seat *seat = session->seat;

    if (awaited == AWAIT_GAME)
        return find_game(session);
    if (awaited == AWAIT_REVIEW)
        return session->review ? NULL : "review";
    if (wait_is_behind(session))
        return "over";
    if (!seat)
        return session->saw_game_end ? "over" : NULL;
    if (room->state == ROOM_PLAYING)
        return awaited == AWAIT_TURN && room_seat_to_act(room)->session == session ? "turn" : NULL;
    if (offer_is_of_a_game(room->offer.kind) && room->offer.from == seat)
        return NULL;
    return seat->played ? "over" : NULL;
}

/* Its closing line has been sent. */
static void release(struct session *session)
{
    session_complete_command(session);
    pace_line(session);
    task_wake(&session->task);
}

/* The answer is given now, since another game may have begun by the session's next step. */
void wait_release(struct session *session)
{
    const char *answer = session && session_is_in_wait(session)
                             ? find_answer(session, session->progress.awaited)
                             : NULL;

    if (!answer)
        return;
    session_send(session, &(struct message){.kind = MSG_OK, .word = "WAIT", .argument = answer});
    release(session);
}

const char *wait_begin(struct session *session, enum awaited awaited)
{
    const char *answer = find_answer(session, awaited);

    if (!answer)
        session_suspend(session, awaited, 0);
    return answer;
}

void wait_cancel(struct session *session)
{
    if (!session_is_in_wait(session) || session->progress.awaited >= AWAIT_GAME)
        return;
    session_refuse(session, &(struct refusal){.detail = DETAIL_ROOM_CLOSED});
    release(session);
}

void wait_release_players(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        wait_release(room_player(room, i));
}

void wait_release_all(struct room *room)
{
    wait_release_players(room);
    LIST_EACH (link, &room->watchers.members) {
        struct session *watcher = CONTAINER_OF(link, struct session, in_audience);
        watcher->saw_game_end = true;
        wait_release(watcher);
    }
}
