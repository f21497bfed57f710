#include "server/core/room/watchers.h"

#include "server/core/audience/audience.h"
#include "server/core/audience/lobby.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/wait.h"

void room_add_watcher(struct room *room, struct session *session)
{
    room_send(room,
              &(struct message){.kind = MSG_JOINED,
                                .name = session->name,
                                .role = ROLE_WATCHER,
                                .is_claimed = session->signed_in},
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
    lobby_enter(session);
    room_send(room, &left, NULL);
}

void room_dismiss_watchers(struct room *room)
{
    room_send_to_watchers(room, &(struct message){.kind = MSG_CLOSED, .room = room->name});
    LIST_EACH (link, &room->watchers.members) {
        struct session *watcher = CONTAINER_OF(link, struct session, in_audience);
        lobby_enter(watcher);
        wait_cancel(watcher);
    }
}
