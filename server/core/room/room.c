#include "server/core/room/room.h"

#include <stdlib.h>
#include <string.h>

#include "server/core/audience.h"
#include "server/core/lobby.h"
#include "server/core/room/bot.h"
#include "server/core/room/persist.h"
#include "server/core/room/play.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"
#include "server/core/session.h"

static int64_t first_grace_due(const struct room *room)
{
    return int64_min(room->seats[0].grace_due, room->seats[1].grace_due);
}

/* The computer's time is bounded another way: see stop_clock. */
static int64_t flag_due(struct room *room)
{
    return room->options.bot && room_seat_to_act(room)->is_bot ? NEVER
                                                               : clock_flag_due(&room->clock);
}

/* The move may have arrived and wait for its turn. So may a RESUME, from any address. */
static bool awaits_input(struct room *room)
{
    struct core *core = room->core;

    if (core->now >= int64_min(flag_due(room), first_grace_due(room)) + DEADLINE_DELAY_MAX_MS)
        return false;
    const struct session *mover = room_seat_to_act(room)->session;
    return mover && flag_due(room) <= core->now ? scheduler_is_busy_for(core, mover->origin)
                                                : scheduler_is_busy(core);
}

static void on_timer(struct timer *timer)
{
    struct room *room = CONTAINER_OF(timer, struct room, timer);

    if (awaits_input(room)) {
        timers_set(&room->core->deadlines, timer, room->core->now + 1);
        return;
    }
    if (flag_due(room) <= first_grace_due(room))
        play_forfeit(room_seat_to_act(room), ENDING_TIME);
    else
        seats_end_grace(room);
    room_settle(room);
}

bool room_set_options(struct room *room, const struct room_options *options)
{
    struct buffer written = {0};

    if (options->bot && !bot_prepare(room))
        return false;
    options_write_public(&written, options);
    char *terms = written.failed ? NULL : strdup(buffer_text(&written));
    buffer_free(&written);
    if (!terms)
        return false;
    free(room->terms);
    room->terms = terms;
    room->options = *options;
    return true;
}

struct room *room_new(struct core *core, const char *name, const struct room_options *options)
{
    struct room *room = calloc(1, sizeof *room);

    if (!room || !timers_register(&core->deadlines, &room->timer, on_timer)) {
        free(room);
        return NULL;
    }
    room->core = core;
    room->id = ++core->last_room;
    text_copy(room->name, sizeof room->name, name);
    for (int i = 0; i < SEAT_COUNT; i++)
        room->seats[i] = (struct seat){.room = room, .grace_due = NEVER};
    list_init(&room->watchers.members);
    list_init(&room->in_core);
    list_init(&room->in_pairing);
    list_init(&room->in_unsaved);
    list_init(&room->in_running);
    list_init(&room->in_unannounced);
    list_init(&room->in_news);
    list_append(&core->rooms, &room->in_core);
    hash_add(&core->rooms_by_name, &room->by_name, room->name);
    if (room_set_options(room, options))
        return room;
    room_free(room);
    return NULL;
}

void room_free(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        seat_clear(&room->seats[i]);
    bot_free(room);
    hash_remove(&room->core->rooms_by_name, &room->by_name);
    timers_unregister(&room->core->deadlines, &room->timer);
    cursors_remove_member(&room->core->room_cursors, &room->in_core);
    list_remove(&room->in_pairing);
    list_remove(&room->in_unsaved);
    list_remove(&room->in_running);
    list_remove(&room->in_unannounced);
    cursors_remove_member(&room->core->followers, &room->in_news);
    buffer_free(&room->watchers.chat);
    buffer_free(&room->earlier_chat);
    free(room->offer.terms);
    game_free(&room->game);
    buffer_free(&room->history);
    free(room->terms);
    free(room);
}

struct room *room_find(const struct core *core, const char *name)
{
    struct hash_entry *entry = hash_find(&core->rooms_by_name, name);

    return entry ? CONTAINER_OF(entry, struct room, by_name) : NULL;
}

static void update_pairing(struct room *room)
{
    if (!room->quick || room->state != ROOM_WAITING || room_connected_count(room) == 0)
        list_remove(&room->in_pairing);
    else if (!list_is_linked(&room->in_pairing))
        list_append(&room->core->pairing, &room->in_pairing);
}

void room_settle(struct room *room)
{
    if (!room->seats[0].taken && !room->seats[1].taken && !room_kept_seat(room)) {
        room_dismiss_watchers(room);
        if (room_is_listed(room))
            lobby_note_gone(room);
        persist_room_closed(room);
        room_free(room);
        return;
    }
    update_pairing(room);
    wait_release_players(room);
    timers_set(&room->core->deadlines, &room->timer,
               int64_min(first_grace_due(room), flag_due(room)));
}

void room_forget_game(struct room *room)
{
    room->opener ^= room->game.phase.swapped;
    game_free(&room->game);
}

static const struct buffer *format_once(struct core *core, const struct message *message)
{
    buffer_clear(&core->scratch);
    message_write(&core->scratch, message);
    return &core->scratch;
}

/* Whoever is to act hears first, since the game waits for them. */
static void send_lines(struct room *room, enum message_kind kind, const struct buffer *lines,
                       const struct session *except)
{
    int first = room_seat_to_act(room) != &room->seats[0];

    for (int i = 0; i < SEAT_COUNT; i++) {
        struct session *player = room_player(room, first ^ i);
        if (player && player != except && session_hears(player, kind))
            session_send_lines(player, lines);
    }
    audience_send(&room->watchers, kind, lines, except);
}

void room_send_move(struct room *room, const struct message *moved, const struct message *turn)
{
    format_once(room->core, moved);
    message_write(&room->core->scratch, turn);
    send_lines(room, MSG_MOVED, &room->core->scratch, NULL);
}

void room_send(struct room *room, const struct message *message, const struct session *except)
{
    static const bool changes_room_line[MSG_KIND_COUNT] = {
        [MSG_JOINED] = true, [MSG_LEFT] = true, [MSG_AWAY] = true,   [MSG_BACK] = true,
        [MSG_START] = true,  [MSG_OVER] = true, [MSG_SWAPPED] = true};

    if (changes_room_line[message->kind])
        lobby_note_change(room);
    send_lines(room, message->kind, format_once(room->core, message), except);
}

void room_add_watcher(struct room *room, struct session *session)
{
    room_send(room,
              &(struct message){.kind = MSG_JOINED, .name = session->name, .role = ROLE_WATCHER},
              NULL);
    session->room = room;
    session->saw_game_end = room->state == ROOM_OVER;
    audience_add(&room->watchers, session);
    room->watchers_want_boards |= session->board_on;
}

void room_remove_watcher(struct session *session)
{
    struct room *room = session->room;
    struct message left = {.kind = MSG_LEFT, .name = session->name};

    /* An away seat's name can be free, and then LEFT alone would not say who has gone. */
    for (int i = 0; i < SEAT_COUNT; i++)
        if (room->seats[i].taken && name_equal(room->seats[i].name, session->name))
            left.role = ROLE_WATCHER;
    session_enter_lobby(session);
    room_send(room, &left, NULL);
}

void room_dismiss_watchers(struct room *room)
{
    struct message closed = {.kind = MSG_CLOSED, .room = room->name};

    audience_send(&room->watchers, MSG_CLOSED, format_once(room->core, &closed), NULL);
    LIST_EACH (link, &room->watchers.members) {
        struct session *watcher = CONTAINER_OF(link, struct session, in_audience);
        session_enter_lobby(watcher);
        wait_cancel(watcher);
    }
}
