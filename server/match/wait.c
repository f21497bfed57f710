#include "server/match/wait.h"

#include "server/match/room.h"
#include "server/match/session.h"

/* "turn", "over", or NULL while the session must wait on. */
static const char *find_answer(const struct session *session)
{
    struct room *room = session->room;
    const struct seat *seat = session->seat;

    if (!seat)
        return session->saw_game_end ? "over" : NULL;
    if (room->state == ROOM_PLAYING)
        return session->wait == WAIT_TURN && room_seat_to_act(room)->session == session ? "turn"
                                                                                        : NULL;
    if (room->offer.kind == OFFER_REMATCH && room->offer.from == seat)
        return NULL;
    return seat->played ? "over" : NULL;
}

static void release(struct session *session, const struct message *closing_line)
{
    session->wait = WAIT_NONE;
    session_send(session, closing_line);
    session_wake(session);
}

static void release_if_due(struct session *session)
{
    const char *answer = session && session->wait != WAIT_NONE ? find_answer(session) : NULL;

    if (answer)
        release(session, &(struct message){.kind = MSG_OK, .word = "WAIT", .argument = answer});
}

void wait_begin(struct session *session, enum wait_kind kind)
{
    session->wait = kind;
    release_if_due(session);
}

void wait_cancel(struct session *session)
{
    if (session->wait != WAIT_NONE)
        release(session, &(struct message){.kind = MSG_ERR,
                                           .word = error_names[ERR_NOT_IN_ROOM],
                                           .text = "the room has closed: LIST shows the others"});
}

void wait_release_players(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        release_if_due(room_player(room, i));
}

void wait_release_all(struct room *room)
{
    wait_release_players(room);
    LIST_EACH (link, &room->watchers) {
        struct session *watcher = CONTAINER_OF(link, struct session, in_audience);
        watcher->saw_game_end = true;
        release_if_due(watcher);
    }
}
