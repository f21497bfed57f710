#include "server/core/room/seat.h"

#include "server/core/audience/audience.h"
#include "server/core/audience/lobby.h"
#include "server/core/club/claims.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/invitation.h"
#include "server/core/room/offer.h"
#include "server/core/room/persist.h"

struct seat *seat_acting_for(const struct session *session)
{
    struct room *room = session->room;

    return room->shared && room->state == ROOM_PLAYING ? room_seat_to_act(room) : session->seat;
}

struct seat *seat_find_by_token(const struct core *core, const char *token)
{
    HASH_EACH_MATCH (entry, &core->seats_by_token, token)
        if (text_equal_secret(entry->name, token))
            return CONTAINER_OF(entry, struct seat, by_token);
    return NULL;
}

static int urgency(const struct seat *seat)
{
    return seat->room->state == ROOM_PLAYING ? 1 + (seat->room->tournament != NULL) : 0;
}

struct seat *seat_find_by_name(const struct core *core, const char *name)
{
    struct seat *found = NULL;

    HASH_EACH_MATCH (entry, &core->seats_by_name, name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        if (*seat->token && (!found || urgency(seat) > urgency(found)))
            found = seat;
    }
    return found;
}

struct seat *seat_find_idle(const struct core *core, const char *name)
{
    HASH_EACH_MATCH (entry, &core->seats_by_name, name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        if (*seat->token && seat->room->state != ROOM_PLAYING)
            return seat;
    }
    return NULL;
}

void seat_set_token(struct seat *seat, const char *token)
{
    struct core *core = seat->room->core;

    hash_remove(&core->seats_by_token, &seat->by_token);
    text_copy(seat->token, sizeof seat->token, token);
    hash_add(&core->seats_by_token, &seat->by_token, seat->token);
    persist_room_later(seat->room);
}

void seat_renew_token(struct seat *seat)
{
    char token[TOKEN_SIZE];

    core_make_token(seat->room->core, token);
    seat_set_token(seat, token);
}

static void restart_grace(struct seat *seat)
{
    struct room *room = seat->room;
    const struct core *core = room->core;
    bool runs = seat_is_away(seat) && core->config.grace_seconds > 0 &&
                (room->state != ROOM_PLAYING || seat == room_seat_to_act(room));

    seat->grace_due = runs ? core->now + (int64_t)core->config.grace_seconds * 1000 : NEVER;
}

void seats_restart_grace(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        restart_grace(&room->seats[i]);
}

static void attach(struct seat *seat, struct session *session)
{
    if (!seat->session)
        origin_count(seat->origin, 0, -1);
    persist_room_later(seat->room);
    seat->session = session;
    seat->holds_name = true;
    seat->grace_due = NEVER;
    seat->is_muted = session->is_muted = seat->is_muted || session->is_muted;
    if (!session->seat) {
        session->room = seat->room;
        session->seat = seat;
        seat->origin = session->origin;
        audience_remove(session);
    }
}

static void announce(struct seat *seat, enum message_kind kind, const struct session *except)
{
    struct message message = {.kind = kind, .name = seat->name};

    if (kind == MSG_JOINED) {
        message.role = (enum role)seat_color(seat);
        message.is_claimed = seat->signed_in;
    }
    if (kind == MSG_AWAY)
        message.grace = some_number(seat->room->core->config.grace_seconds);
    room_send(seat->room, &message, except);
}

void seat_fill(struct seat *seat, struct session *session, const char *name)
{
    invitation_end(seat);
    seat->taken = true;
    names_give_seat(seat, name);
    attach(seat, session);
    if (session->seat == seat) {
        seat->signed_in = session->signed_in;
        seat_renew_token(seat);
    }
}

void seat_take(struct seat *seat, struct session *session, const char *name)
{
    seat_fill(seat, session, name);
    announce(seat, MSG_JOINED, session);
}

void seat_clear(struct seat *seat)
{
    struct core *core = seat->room->core;

    if (!seat->session)
        origin_count(seat->origin, 0, -1);
    hash_remove(&core->seats_by_name, &seat->by_name);
    hash_remove(&core->seats_by_token, &seat->by_token);
    hash_remove(&core->seats_by_invitee, &seat->by_invitee);
    *seat = (struct seat){.room = seat->room, .grace_due = NEVER};
}

void seats_forget_game(struct room *room)
{
    room->opener ^= room->game.phase.swapped;
    game_free(&room->game);
}

void seat_vacate(struct seat *seat)
{
    struct room *room = seat->room;

    offer_review(room, PLAYER_LEAVES);
    announce(seat, MSG_LEFT, seat->session);
    invitation_end(seat_opponent(seat));
    seat_clear(seat);
    room->state = ROOM_WAITING;
    room->draws = 0;
    seat_opponent(seat)->wins = 0;
    if (!seat_opponent(seat)->played)
        seats_forget_game(room);
    persist_room_later(room);
    if (seat_opponent(seat)->is_bot) /* it waits for nobody */
        seat_vacate(seat_opponent(seat));
}

/* Whether the token of `own` also plays `seat`. */
static bool goes_with(const struct seat *seat, const struct seat *own)
{
    return seat == own || own->room->shared;
}

void seat_give_up(struct seat *seat)
{
    struct room *room = seat->room;
    struct session *session = seat->session;

    for (int i = 0; i < SEAT_COUNT; i++)
        if (goes_with(&room->seats[i], seat))
            seat_vacate(&room->seats[i]);
    if (session)
        lobby_enter(session);
}

static bool away_seats_hold_names(const struct room *room)
{
    return room->state == ROOM_PLAYING && !room->core->config.local_only;
}

void seat_go_away(struct session *session)
{
    struct room *room = session->room;

    for (int i = 0; i < SEAT_COUNT; i++) {
        struct seat *seat = &room->seats[i];
        if (!goes_with(seat, session->seat))
            continue;
        seat->session = NULL;
        seat->holds_name = away_seats_hold_names(room);
        origin_count(seat->origin, 0, 1);
        restart_grace(seat);
        if (room->offer.from != seat)
            offer_review(room, OPPONENT_GOES_AWAY);
        announce(seat, MSG_AWAY, session);
    }
    lobby_enter(session);
}

static bool name_is_free_for(const struct seat *seat, const struct session *asker)
{
    const struct core *core = seat->room->core;

    if (seat->signed_in || names_find_entrant(core, seat->name))
        return true;
    return !names_in_use(core, seat->name, asker) && !claims_include(core, seat->name);
}

/* If someone took the seat's name while it was free, the seat takes the connection's. */
static void reclaim_name(struct seat *seat, struct session *session)
{
    struct core *core = session->core;
    char name[NAME_SIZE];

    if (seat->holds_name || name_is_free_for(seat, session))
        return;
    if (session->seat || name_equal(session->name, seat_opponent(seat)->name))
        names_make_guest(core, name);
    else
        text_copy(name, sizeof name, session->name);
    names_give_seat(seat, name);
    seat->signed_in = session->signed_in && name_equal(name, session->name);
    room_send_description(seat->room, session);
}

void seat_resume(struct seat *seat, struct session *session)
{
    struct room *room = seat->room;
    bool was_away = !seat->session;

    for (int i = 0; i < SEAT_COUNT; i++) {
        struct seat *own = &room->seats[i];
        if (!goes_with(own, seat))
            continue;
        reclaim_name(own, session);
        attach(own, session);
        if (was_away)
            announce(own, MSG_BACK, session);
        if (own == room_seat_to_act(room))
            clock_release(&room->clock, room->core->now);
    }
}

void seats_review_names(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++) {
        struct seat *seat = &room->seats[i];
        if (seat->session || seat->is_bot)
            continue;
        seat->holds_name = false; /* or it would find the name taken by itself */
        seat->holds_name = away_seats_hold_names(room) && name_is_free_for(seat, NULL);
    }
}
