#include "server/match/lobby.h"

#include "server/match/report.h"
#include "server/match/room.h"
#include "server/match/session.h"

void lobby_note_change(struct room *room)
{
    if (!list_is_empty(&room->match->followers))
        list_append(&room->match->unannounced, &room->in_unannounced);
}

void lobby_send_changes(struct match *match)
{
    for (struct list *changed; (changed = list_pop(&match->unannounced));) {
        struct room *room = CONTAINER_OF(changed, struct room, in_unannounced);
        if (!room_is_listed(room))
            continue;
        LIST_EACH (link, &match->followers)
            report_room(room, CONTAINER_OF(link, struct session, in_followers));
    }
}

void lobby_note_gone(struct room *room)
{
    if (!room_is_listed(room))
        return;
    LIST_EACH (link, &room->match->followers)
        session_send(CONTAINER_OF(link, struct session, in_followers),
                     &(struct message){.kind = MSG_GONE, .room = room->name});
}

static void add_if_it_fits(struct room *room, size_t limit, struct buffer *out)
{
    size_t before = buffer_length(out);

    report_room_in(out, room);
    if (buffer_length(out) > limit)
        buffer_truncate(out, before);
}

void match_advertise(struct match *match, const struct message *server, size_t limit,
                     struct buffer *out)
{
    enum { ROOMS_LOOKED_AT = 64 };
    struct message heading = *server;

    heading.auth = match->config.password ? "required" : NULL;
    message_write(out, &heading);
    /* The newest rooms, and of those first the ones that someone can still join. */
    for (int waiting = 1; waiting >= 0 && !heading.auth; waiting--) {
        struct list *link = match->rooms.previous;
        for (int i = 0; i < ROOMS_LOOKED_AT && link != &match->rooms; i++, link = link->previous) {
            struct room *room = CONTAINER_OF(link, struct room, in_match);
            if (room_is_listed(room) && (room->state == ROOM_WAITING) == waiting)
                add_if_it_fits(room, limit, out);
        }
    }
}
