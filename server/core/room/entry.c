#include "server/core/room/entry.h"

#include "server/core/audience/chat.h"
#include "server/core/room/bot.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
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

void entry_seat_pair(struct room *room, struct session *const sessions[SEAT_COUNT])
{
    for (int i = 0; i < SEAT_COUNT; i++)
        if (sessions[i])
            seat_fill(&room->seats[i], sessions[i], sessions[i]->name);
    for (int i = 0; i < SEAT_COUNT; i++)
        if (!sessions[i])
            bot_fill_seat(&room->seats[i]);
    room->state = ROOM_PLAYING;
    room_send_description(room, NULL);
    play_start(room);
}

void entry_catch_up(struct session *session)
{
    report_state(session->room, session);
    if (session->board_on)
        report_board(session->room, session);
    chat_replay(session);
}
