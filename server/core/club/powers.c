#include "server/core/club/powers.h"

#include "server/core/audience/lobby.h"
#include "server/core/club/claims.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/invitation.h"
#include "server/core/room/persist.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"
#include "server/core/session.h"

static void explain(struct session *session, enum deed deed)
{
    static const char *const notes[] = {
        [DEED_MUTED] = "The host has muted you: you can play, but not chat or make offers.",
        [DEED_UNMUTED] = "The host has let you chat again.",
        [DEED_ABORTED] = "The host has called the game off.",
        [DEED_CLOSED] = "The host has closed the room.",
        [DEED_UNCLAIMED] = "The host has freed your name: its code and its ratings are gone.",
        [DEED_TOKEN] = "The host has given your seat a new token.",
        [DEED_INTERRUPTED] =
            "This game is called off, since a tournament needs one of its players."};

    if (session && !session->wants_details)
        session_note(session, "%s", notes[deed]);
}

/* `session` may be NULL. */
static void tell(struct session *session, enum deed deed)
{
    if (session)
        session_send(session, &(struct message){.kind = MSG_HOST, .deed = deed});
    explain(session, deed);
}

static void tell_room(struct room *room, enum deed deed)
{
    room_send(room, &(struct message){.kind = MSG_HOST, .deed = deed}, NULL);
    for (int i = 0; i < SEAT_COUNT; i++)
        explain(room_player(room, i), deed);
}

bool powers_can_reach(const struct core *core, const char *name)
{
    return names_find(core, name) || seat_find_by_name(core, name);
}

void powers_mute(struct core *core, const char *name, bool is_muted)
{
    struct session *session = names_find(core, name);

    if (claims_include(core, name))
        claims_find(core, name)->is_muted = is_muted;
    HASH_EACH_MATCH (entry, &core->seats_by_name, name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        seat->is_muted = is_muted;
        persist_room_later(seat->room);
    }
    if (session)
        session->is_muted = is_muted;
    tell(session, is_muted ? DEED_MUTED : DEED_UNMUTED);
}

static void unseat(struct seat *seat)
{
    struct room *room = seat->room;

    if (room->state == ROOM_PLAYING)
        play_forfeit(room->shared ? room_seat_to_act(room) : seat, ENDING_RESIGN);
    seat_give_up(seat);
}

void powers_kick(struct core *core, const char *name)
{
    struct session *session = names_find(core, name);

    for (struct seat *seat; (seat = seat_find_by_name(core, name));)
        unseat(seat);
    if (session)
        session_close(session, "kicked");
}

void powers_clear_address(struct origin *origin)
{
    struct core *core = origin->core;

    origin_hold(origin);
    LIST_EACH (link, &core->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_core);
        for (struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++)
            if (seat->origin == origin && !(seat->session && seat->session->is_admin))
                unseat(seat);
    }
    LIST_EACH (link, &core->sessions) {
        struct session *session = CONTAINER_OF(link, struct session, in_core);
        if (session->origin != origin || session->is_admin)
            continue;
        session->is_banned = true;
        session_close(session, NULL);
    }
    origin_release(origin);
}

void powers_unclaim(struct core *core, struct claim *claim)
{
    char name[NAME_SIZE];

    text_copy(name, sizeof name, claim->name);
    claim_drop(core, claim);
    HASH_EACH_MATCH (entry, &core->seats_by_name, name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        seat->signed_in = false;
        seats_review_names(seat->room); /* only an owner can be in two places at once */
        persist_room_later(seat->room);
        lobby_note_change(seat->room);
        room_send_description(seat->room, NULL);
    }
    /* A script that has hung up is in no table of names. */
    LIST_EACH (link, &core->sessions) {
        struct session *session = CONTAINER_OF(link, struct session, in_core);
        if (!session->signed_in || !name_equal(session->name, name))
            continue;
        session_set_signed_in(session, false);
        tell(session, DEED_UNCLAIMED);
    }
}

void powers_renew_token(struct seat *seat)
{
    seat_renew_token(seat);
    tell(seat->session, DEED_TOKEN);
    if (seat->session)
        report_seat(seat, seat->session);
}

void powers_abort(struct room *room)
{
    tell_room(room, DEED_ABORTED);
    play_end_drawn(room, ENDING_ABORTED);
}

void powers_interrupt(struct room *room)
{
    tell_room(room, DEED_INTERRUPTED);
    play_end_drawn(room, ENDING_ABORTED);
}

/* With its seats empty, the room is closed when it is next settled, and its watchers hear so then.
 */
void powers_close(struct room *room)
{
    tell_room(room, DEED_CLOSED);
    if (room->state == ROOM_PLAYING)
        play_end_drawn(room, ENDING_ABORTED);
    for (int i = 0; i < SEAT_COUNT; i++) {
        struct session *player = room_player(room, i);
        if (!player)
            continue;
        session_send(player, &(struct message){.kind = MSG_CLOSED, .room = room->name});
        lobby_enter(player);
        wait_cancel(player);
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        invitation_end(&room->seats[i]);
        seat_clear(&room->seats[i]);
    }
}
