#include "server/core/room/entry.h"

#include "server/core/audience/chat.h"
#include "server/core/audience/lobby.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/invitation.h"
#include "server/core/room/persist.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"

void entry_complete(struct room *room, struct session *session)
{
    bool starts = room->seats[0].taken && room->seats[1].taken;

    if (starts) {
        seats_forget_game(room);
        room->state = ROOM_PLAYING;
    }
    report_room(room, MSG_ROOM, session);
    if (starts)
        play_start(room);
    else if (session->board_on)
        report_board(room, session);
    chat_replay(session);
}

struct room *entry_reserve(struct core *core, const char *name, const struct room_options *options,
                           const char *black, const char *white)
{
    if (room_find(core, name) || !room_is_within_limit(core))
        return NULL;
    struct room *room = room_new(core, name, options);
    if (!room)
        return NULL;
    invitation_keep_seat(room_seat(room, COLOR_BLACK), black);
    invitation_keep_seat(room_seat(room, COLOR_WHITE), white);
    persist_room_later(room);
    lobby_note_change(room);
    return room;
}

bool entry_seat(struct room *room, struct session *session)
{
    struct seat *seat = room_seat_kept_for(room, session->name);

    if (!seat || session->room || session->finished)
        return false;
    seat_take(seat, session, session->name);
    entry_complete(room, session);
    return true;
}

void entry_cancel(struct room *room)
{
    if (!room_kept_seat(room))
        return;
    for (int i = 0; i < SEAT_COUNT; i++)
        invitation_end(&room->seats[i]);
    persist_room_later(room);
    lobby_note_change(room);
    room_send_description(room, NULL);
}
