#include "server/core/room/broadcast.h"

#include "server/core/audience/audience.h"
#include "server/core/audience/lobby.h"
#include "server/core/output.h"
#include "server/core/room/mark.h"
#include "server/core/room/report.h"
#include "server/core/room/seating.h"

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

    room_mark(room);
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

void room_send_description(struct room *room, const struct session *except)
{
    struct name_lists lists;
    struct message message = report_description(room, MSG_ROOM, &lists);

    room_send(room, &message, except);
}

void room_send_to_watchers(struct room *room, const struct message *message)
{
    audience_send(&room->watchers, message->kind, format_once(room->core, message), NULL);
}
