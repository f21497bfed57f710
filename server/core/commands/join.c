/* The ways into a room, and out of it. */
#include <inttypes.h>
#include <string.h>

#include "server/core/commands/command.h"
#include "server/core/lobby.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/bot.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"
#include "server/core/session.h"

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

static enum error_code sit_down(struct call *call, struct room *room)
{
    struct session *session = call->session;

    if (call->request.options.color == WISH_BOTH)
        take_both_seats(call, room);
    else
        take_one_seat(call, room);
    if (room->options.bot)
        bot_take_seat(session->seat);

    bool starts = room->seats[0].taken && room->seats[1].taken;
    if (starts) {
        room_forget_game(room);
        room->state = ROOM_PLAYING;
    }
    report_room(room, session);
    if (starts)
        play_start(room);
    else if (session->board_on)
        report_board(room, session);
    room_settle(room);

    call->reply.argument = room->name;
    call->reply.role = seat_role(session->seat);
    call->reply.token = session->seat->token;
    return ERR_NONE;
}

/* The away seats that a JOIN to `room`, which may be NULL, is about to free do not count. */
static enum error_code check_address_limit(struct call *call, const struct room *room)
{
    const struct session *session = call->session;
    int yielding = 0;

    for (int i = 0; room && room->state != ROOM_PLAYING && i < SEAT_COUNT; i++) {
        const struct seat *seat = &room->seats[i];
        yielding += !seat->session && seat->origin == session->origin &&
                    (room->state == ROOM_OVER || name_equal(seat->name, session->name));
    }
    if (!origin_is_over_limit(session->origin, yielding))
        return ERR_NONE;
    return REFUSE(call, ERR_BUSY,
                  "your address holds its limit of %d connections and away seats: RESUME a seat, "
                  "or wait until one is freed",
                  call->core->config.max_per_address);
}

static enum error_code open_room(struct call *call, const char *name)
{
    struct core *core = call->core;

    if (check_address_limit(call, NULL) != ERR_NONE)
        return ERR_BUSY;
    if (exceeds((int64_t)core->rooms_by_name.count + 1, core->config.max_rooms))
        return REFUSE(call, ERR_BUSY, "the server has its limit of %d rooms: join one that exists",
                      core->config.max_rooms);
    struct room *room = room_new(core, name, &call->request.options);
    if (!room)
        return refuse_for_memory(call);
    room->quick = !call->request.text;
    return sit_down(call, room);
}

static enum error_code enter_room(struct call *call, struct room *room)
{
    return check_address_limit(call, room) != ERR_NONE ? ERR_BUSY : sit_down(call, room);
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

static enum error_code join_quickly(struct call *call)
{
    struct buffer *written = &call->core->scratch;
    char name[NAME_SIZE];

    buffer_clear(written);
    options_write_public(written, &call->request.options);
    if (written->failed)
        return refuse_for_memory(call);

    struct room *room = find_pairing(call, buffer_text(written));
    if (room)
        return enter_room(call, room);
    if (*call->request.options.key) /* finding no partner tells that nobody has this key */
        origin_guessed_wrong(call->session->origin);

    do
        text_format(name, sizeof name, "room%" PRId64, ++call->core->last_unnamed_room);
    while (room_find(call->core, name));
    return open_room(call, name);
}

static enum error_code check_key(struct call *call, const struct room *room)
{
    const char *key = call->request.options.key;

    if (room_is_listed(room) || text_equal_secret(room->options.key, key))
        return ERR_NONE;
    if (!*key)
        return REFUSE(call, ERR_BAD_KEY, "%s is private: add key= and its key", room->name);
    origin_guessed_wrong(call->session->origin);
    return REFUSE(call, ERR_BAD_KEY, "that is not the key of %s: ask its players", room->name);
}

static enum error_code renew_room(struct call *call, struct room *room)
{
    const struct room_options *options = &call->request.options;
    bool was_listed = room_is_listed(room);

    if (check_address_limit(call, room) != ERR_NONE)
        return ERR_BUSY;
    if (!room_set_options(room, options))
        return refuse_for_memory(call);
    if (was_listed && !room_is_listed(room))
        lobby_note_gone(room);
    vacate_all(room);
    if (was_listed && !room_is_listed(room))
        room_dismiss_watchers(room); /* they never gave the new key */
    room->quick = false;
    report_room_to_all(room, NULL);
    return sit_down(call, room);
}

static enum error_code join_as_it_is(struct call *call, struct room *room)
{
    const struct room_options *options = &call->request.options;
    int present = room_connected_count(room) + (room->options.bot != 0);

    if (room->state == ROOM_PLAYING && present < SEAT_COUNT)
        return REFUSE(call, ERR_ROOM_FULL,
                      "both seats in %s are taken: if one is yours, RESUME with its token",
                      room->name);
    if (present == SEAT_COUNT)
        return REFUSE(call, ERR_ROOM_FULL,
                      "both seats in %s are taken: watch it, or choose another room", room->name);
    if (!options_agree(&room->options, options, &call->problem))
        return ERR_MISMATCH;
    if (room_is_listed(room) && options->key[0])
        return REFUSE(call, ERR_MISMATCH,
                      "%s is open to all: leave key out, or choose another room", room->name);
    if (!wish_fits(room, options->color))
        return REFUSE(call, ERR_MISMATCH, "%s is taken in %s: leave color out",
                      room_seat(room, COLOR_BLACK)->session ? "black" : "white", room->name);
    return enter_room(call, room);
}

enum error_code run_join(struct call *call)
{
    const struct request *request = &call->request;
    const char *partner = request->options.partner;
    struct room *room = request->text ? room_find(call->core, request->text) : NULL;
    bool deserted = room && room->state == ROOM_OVER && room_connected_count(room) == 0;

    if ((!room || deserted) && !options_check(&request->options, true, &call->problem))
        return ERR_BAD_ARGUMENT;
    if (call->session->room) /* here, since the check above needs the room and comes first */
        return refuse_unless_in_lobby(call);
    if (*partner && names_in_use(call->core, partner, NULL))
        return REFUSE(call, ERR_NAME_TAKEN,
                      "someone here is called %s: choose another partner name", partner);
    if ((!room || deserted) && request->options.bot && !call->core->config.has_engine)
        return REFUSE(call, ERR_NOT_ALLOWED,
                      "this server has no computer player: its host must install pbrain-gomoku");
    if (pace_entry(call->session) || (*request->options.key && pace_guess(call->session)))
        return ERR_NONE;
    if (!room)
        return request->text ? open_room(call, request->text) : join_quickly(call);
    if (check_key(call, room) != ERR_NONE)
        return ERR_BAD_KEY;
    return deserted ? renew_room(call, room) : join_as_it_is(call, room);
}

static void catch_up(struct session *session)
{
    report_state(session->room, session);
    if (session->board_on)
        report_board(session->room, session);
}

enum error_code run_watch(struct call *call)
{
    struct room *room = room_find(call->core, call->request.text);

    if (!room)
        return REFUSE(call, ERR_NO_ROOM, "there is no room %s: LIST shows the rooms",
                      call->request.text);
    if (pace_entry(call->session) || (*call->request.options.key && pace_guess(call->session)))
        return ERR_NONE;
    if (check_key(call, room) != ERR_NONE)
        return ERR_BAD_KEY;
    if (check_address_limit(call, NULL) != ERR_NONE)
        return ERR_BUSY;
    if (exceeds(room->watchers.count + 1, call->core->config.max_watchers))
        return REFUSE(call, ERR_BUSY, "%s has its limit of %d watchers: try again later",
                      room->name, call->core->config.max_watchers);
    room_add_watcher(room, call->session);
    catch_up(call->session);
    call->reply.argument = room->name;
    return ERR_NONE;
}

enum error_code run_resume(struct call *call)
{
    struct seat *seat = seat_find_by_token(call->core, call->request.text);

    if (!seat)
        return REFUSE(call, ERR_BAD_TOKEN, "no seat has that token any more: JOIN to play");
    if (pace_return(call->session, seat))
        return ERR_NONE;
    seat_resume(seat, call->session);
    catch_up(call->session);
    if (seat->played && seat->room->state == ROOM_WAITING) {
        const struct result *result = &seat->room->game.result;
        session_note(call->session, "Your last game ended: %s, %s. Your opponent has left.",
                     winner_names[result->winner], ending_names[result->ending]);
    }
    call->reply.argument = seat->room->name;
    call->reply.role = seat_role(seat);
    call->reply.name = seat->name;
    return ERR_NONE;
}

enum error_code run_leave(struct call *call)
{
    if (call->session->seat)
        seat_leave(call->session);
    else
        room_remove_watcher(call->session);
    return ERR_NONE;
}
