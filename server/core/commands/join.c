#include "server/core/commands/join.h"

#include <inttypes.h>
#include <string.h>

#include "server/core/audience/lobby.h"
#include "server/core/club/claims.h"
#include "server/core/club/club.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/bot.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/entry.h"
#include "server/core/room/invitation.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"
#include "server/core/room/watchers.h"
#include "server/core/session.h"
#include "server/core/tournament/tournament.h"

static enum color wished_color(enum seat_wish wish)
{
    if (wish == WISH_BLACK)
        return COLOR_BLACK;
    return wish == WISH_WHITE ? COLOR_WHITE : COLOR_NONE;
}

/* An away seat gives way to a wish; a connected player does not. */
static bool wish_fits(struct room *room, enum seat_wish wish)
{
    enum color color = wished_color(wish);

    if (wish == WISH_BOTH)
        return room_connected_count(room) == 0;
    return color == COLOR_NONE || !room_seat(room, color)->session;
}

static struct seat *choose_seat(struct room *room, enum seat_wish wish)
{
    struct seat *black = room_seat(room, COLOR_BLACK);
    struct seat *white = room_seat(room, COLOR_WHITE);
    unsigned char coin = 0;

    if (wished_color(wish) != COLOR_NONE)
        return room_seat(room, wished_color(wish));
    if (black->taken && white->taken)
        return black->session ? white : black;
    if (black->taken || white->taken)
        return black->taken ? white : black;
    if (wish == WISH_RANDOM)
        core_random(room->core, &coin, sizeof coin);
    return coin & 1 ? white : black;
}

static void vacate_all(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        if (room->seats[i].taken)
            seat_vacate(&room->seats[i]);
    room->opener = 0;
    room->shared = false;
}

static void take_both_seats(struct call *call, struct room *room)
{
    char partner[NAME_SIZE];

    text_copy(partner, sizeof partner, call->request.options.partner);
    if (!*partner)
        names_make_guest(call->core, partner);
    vacate_all(room);
    room->shared = true;
    seat_take(&room->seats[0], call->session, call->session->name);
    seat_take(&room->seats[1], call->session, partner);
}

static void take_one_seat(struct call *call, struct room *room)
{
    struct session *session = call->session;

    for (int i = 0; i < SEAT_COUNT; i++)
        if (room->seats[i].taken && name_equal(room->seats[i].name, session->name))
            seat_vacate(&room->seats[i]);

    struct seat *seat = choose_seat(room, call->request.options.color);
    if (seat->taken)
        seat_vacate(seat);
    seat_take(seat, session, session->name);
}

static void invite(struct seat *seat, struct session *invitee)
{
    invitation_keep_seat(seat, invitee->name);
    invitation_send(seat, invitee);
    /* A room that is made anew may have watchers already. */
    room_send_description(seat->room, seat_opponent(seat)->session);
}

static bool sit_down(struct call *call, struct room *room)
{
    struct session *session = call->session;

    if (call->request.options.color == WISH_BOTH)
        take_both_seats(call, room);
    else
        take_one_seat(call, room);
    if (room->options.bot)
        bot_take_seat(session->seat);
    if (call->request.invitee)
        invite(seat_opponent(session->seat), names_find(call->core, call->request.invitee));
    entry_complete(room, session);

    call->reply.argument = room->name;
    call->reply.role = seat_role(session->seat);
    call->reply.token = session->seat->token;
    return true;
}

/* The away seats that a JOIN to `room`, which may be NULL, is about to free do not count. */
static bool check_address_limit(struct call *call, const struct room *room)
{
    const struct session *session = call->session;
    int yielding = 0;

    for (int i = 0; room && room->state != ROOM_PLAYING && i < SEAT_COUNT; i++) {
        const struct seat *seat = &room->seats[i];
        yielding += !seat->session && seat->origin == session->origin &&
                    (room->state == ROOM_OVER || name_equal(seat->name, session->name));
    }
    if (!origin_is_over_limit(session->origin, yielding))
        return true;
    return REFUSE(call, DETAIL_ADDRESS_LIMIT,
                  refusal_number(call->core->config.max_per_address).text);
}

/* `options` are those that the room is to have. */
static bool check_may_sit(struct call *call, const struct room *room,
                          const struct room_options *options)
{
    const struct session *session = call->session;
    const char *invitee = call->request.invitee;

    if (options->rated && !check_signed_in(call, session->name, session->signed_in))
        return false;
    if (options->rated && invitee &&
        !check_signed_in(call, invitee, claims_include(call->core, invitee)))
        return false;
    return check_address_limit(call, room);
}

static bool is_quick(const struct request *request)
{
    return !request->text && request->make_new != TOGGLE_ON && !request->invitee;
}

static void choose_room_name(struct core *core, char name[NAME_SIZE])
{
    do
        text_format(name, NAME_SIZE, "room%" PRId64, ++core->last_unnamed_room);
    while (room_find(core, name) || tournament_owning(core, name));
}

static bool open_room(struct call *call)
{
    struct core *core = call->core;
    char name[NAME_SIZE];

    if (!check_may_sit(call, NULL, &call->request.options))
        return false;
    if (!room_is_within_limit(core))
        return REFUSE(call, DETAIL_ROOM_LIMIT, refusal_number(core->config.max_rooms).text);
    if (call->request.text)
        text_copy(name, sizeof name, call->request.text);
    else
        choose_room_name(core, name);
    struct room *room = room_new(core, name, &call->request.options);
    if (!room)
        return refuse_for_memory(call);
    room->quick = is_quick(&call->request);
    return sit_down(call, room);
}

static bool enter_room(struct call *call, struct room *room)
{
    return check_may_sit(call, room, &room->options) && sit_down(call, room);
}

static struct room *find_pairing(const struct call *call, const char *terms)
{
    const struct room_options *options = &call->request.options;

    LIST_EACH (link, &call->core->pairing) {
        struct room *room = CONTAINER_OF(link, struct room, in_pairing);
        if (strcmp(room->terms, terms) == 0 && text_equal_secret(room->options.key, options->key) &&
            wish_fits(room, options->color))
            return room;
    }
    return NULL;
}

static bool join_quickly(struct call *call)
{
    struct buffer *written = &call->core->scratch;

    buffer_clear(written);
    options_write_public(written, &call->request.options);
    if (written->failed)
        return refuse_for_memory(call);

    struct room *room = find_pairing(call, buffer_text(written));
    if (room)
        return enter_room(call, room);
    if (*call->request.options.key) /* finding no partner tells that nobody has this key */
        origin_guessed_wrong(call->session->origin);
    return open_room(call);
}

static bool check_key(struct call *call, const struct room *room)
{
    const char *key = call->request.options.key;

    if (room_is_listed(room) || text_equal_secret(room->options.key, key))
        return true;
    if (!*key)
        return REFUSE(call, DETAIL_KEY_NEEDED, room->name);
    origin_guessed_wrong(call->session->origin);
    return REFUSE(call, DETAIL_WRONG_KEY, room->name);
}

static bool renew_room(struct call *call, struct room *room)
{
    const struct room_options *options = &call->request.options;
    bool was_listed = room_is_listed(room);

    if (!check_may_sit(call, room, options))
        return false;
    if (!room_set_options(room, options))
        return refuse_for_memory(call);
    if (was_listed && !room_is_listed(room))
        lobby_note_gone(room);
    vacate_all(room);
    if (was_listed && !room_is_listed(room))
        room_dismiss_watchers(room); /* they never gave the new key */
    room->quick = false;
    buffer_free(&room->earlier_chat);
    room_send_description(room, NULL);
    return sit_down(call, room);
}

static bool check_seat_is_free(struct call *call, struct room *room)
{
    int present = room_connected_count(room) + (room->options.bot != 0);

    if (room->state == ROOM_PLAYING && present < SEAT_COUNT)
        return REFUSE(call, DETAIL_SEAT_AWAY, room->name);
    if (present == SEAT_COUNT)
        return REFUSE(call, DETAIL_ROOM_FULL, room->name);
    if (room_kept_seat(room) && !room_seat_kept_for(room, call->session->name))
        return REFUSE(call, DETAIL_SEAT_KEPT, room->name, room_kept_seat(room)->name);
    return true;
}

/* Whoever has a seat kept gets that one, even while the other seat's player is away. */
static bool check_color(struct call *call, struct room *room)
{
    const struct seat *kept = room_seat_kept_for(room, call->session->name);
    enum seat_wish *wish = &call->request.options.color;

    if (!kept)
        return wish_fits(room, *wish) ||
               REFUSE(call, DETAIL_COLOR_TAKEN,
                      room_seat(room, COLOR_BLACK)->session ? "black" : "white", room->name);
    enum color other = color_other(seat_color(kept));
    if (*wish == WISH_BOTH || wished_color(*wish) == other)
        return REFUSE(call, DETAIL_COLOR_TAKEN, color_names[other], room->name);
    *wish = other == COLOR_BLACK ? WISH_WHITE : WISH_BLACK;
    return true;
}

static bool join_as_it_is(struct call *call, struct room *room)
{
    const struct room_options *options = &call->request.options;

    if (!check_seat_is_free(call, room) ||
        !options_try_agree(&room->options, options, &call->refusal))
        return false;
    if (room_is_listed(room) && options->key[0])
        return REFUSE(call, DETAIL_ROOM_IS_OPEN, room->name);
    return check_color(call, room) && enter_room(call, room);
}

static bool is_deserted(const struct room *room)
{
    return room->state == ROOM_OVER && room_connected_count(room) == 0;
}

static bool check_invitee(struct call *call)
{
    const char *name = call->request.invitee;
    const struct session *invitee = names_find(call->core, name);

    if (!invitee || !invitee->owner || !invitee->authorised)
        return REFUSE(call, DETAIL_NO_PLAYER, name);
    if (!check_unmuted(call))
        return false;
    return invitation_can_be_sent(invitee) || REFUSE(call, DETAIL_INVITATION_LIMIT, invitee->name);
}

/* A house that rates its games still lets guests play. */
static void follow_house(struct call *call)
{
    struct room_options house = call->core->club.house;
    const char *invitee = call->request.invitee;

    house.rated &= call->session->signed_in && (!invitee || claims_include(call->core, invitee));
    options_follow_house(&call->request.options, &house);
}

/* `room` may be NULL. */
static bool check_tournaments(struct call *call, const struct room *room)
{
    const char *name = call->request.text;
    const struct tournament *owner = name && !room ? tournament_owning(call->core, name) : NULL;
    const struct entrant *entrant = names_find_entrant(call->core, call->session->name);

    if (owner)
        return REFUSE(call, DETAIL_NAME_OF_TOURNAMENT, name, owner->name);
    if (room && room->tournament)
        return REFUSE(call, DETAIL_TOURNAMENT_ROOM, room->name, room->tournament);
    return !entrant || !entrant_next_match(entrant) ||
           REFUSE(call, DETAIL_GAME_IS_DUE, entrant->tournament->name);
}

/* What can be refused before any wait, in the order of the error codes. `room` may be NULL. */
static bool check_join(struct call *call, const struct room *room)
{
    const struct request *request = &call->request;
    const char *partner = request->options.partner;
    bool makes_room = !room || (is_deserted(room) && request->make_new != TOGGLE_ON);
    bool needs_new_room = request->make_new == TOGGLE_ON || request->invitee;

    if (makes_room && club_has_house_rules(&call->core->club))
        follow_house(call);
    if ((makes_room || needs_new_room) &&
        !options_try_check(&request->options, true, &call->refusal))
        return false;
    if (request->invitee && name_equal(request->invitee, call->session->name))
        return REFUSE(call, DETAIL_INVITING_YOURSELF);
    if (!check_in_lobby(call))
        return false;
    if (*partner && (names_in_use(call->core, partner, NULL) || claims_find(call->core, partner)))
        return REFUSE(call, DETAIL_PARTNER_TAKEN, partner);
    if (!check_tournaments(call, room))
        return false;
    if (needs_new_room && !makes_room)
        return REFUSE(call, DETAIL_ROOM_EXISTS, room->name);
    if (makes_room && request->options.bot && !call->core->config.has_engine)
        return REFUSE(call, DETAIL_NO_ENGINE);
    return !request->invitee || check_invitee(call);
}

bool run_join(struct call *call)
{
    const struct request *request = &call->request;
    struct room *room = request->text ? room_find(call->core, request->text) : NULL;

    if (!check_join(call, room))
        return false;
    if (pace_entry(call->session) || (*request->options.key && pace_guess(call->session)))
        return true;
    if (!room)
        return is_quick(request) ? join_quickly(call) : open_room(call);

    const struct seat *kept = room_seat_kept_for(room, call->session->name);
    if (!(kept && invitation_was_sent(kept, call->session)) && !check_key(call, room))
        return false;
    return is_deserted(room) ? renew_room(call, room) : join_as_it_is(call, room);
}

bool run_watch(struct call *call)
{
    struct room *room = room_find(call->core, call->request.text);
    int max_watchers = call->core->config.max_watchers;

    if (!room)
        return REFUSE(call, DETAIL_NO_ROOM, call->request.text);
    if (pace_entry(call->session) || (*call->request.options.key && pace_guess(call->session)))
        return true;
    if (!check_key(call, room) || !check_address_limit(call, NULL))
        return false;
    if (exceeds(room->watchers.count + 1, max_watchers))
        return REFUSE(call, DETAIL_WATCHER_LIMIT, room->name, refusal_number(max_watchers).text);
    room_add_watcher(room, call->session);
    entry_catch_up(call->session);
    call->reply.argument = room->name;
    return true;
}

/* The answer is made in one step, so no event of the sender's own room can fall inside it. */
bool run_peek(struct call *call)
{
    struct room *room = room_find(call->core, call->request.text);

    if (!room)
        return REFUSE(call, DETAIL_NO_ROOM, call->request.text);
    if (*call->request.options.key && pace_guess(call->session))
        return true;
    if (!check_key(call, room))
        return false;
    session_send(call->session, &(struct message){.kind = MSG_PEEKING, .room = room->name});
    report_state(room, call->session);
    report_board(room, call->session);
    call->reply.argument = room->name;
    return true;
}

bool run_leave(struct call *call)
{
    struct session *session = call->session;

    if (call->request.text && !name_equal(call->request.text, session->room->name))
        return REFUSE(call, DETAIL_IN_ROOM, session->room->name);
    if (session->seat && session->room->state == ROOM_PLAYING)
        play_forfeit(seat_acting_for(session), ENDING_RESIGN);
    if (session->seat)
        seat_give_up(session->seat);
    else
        room_remove_watcher(session);
    return true;
}
