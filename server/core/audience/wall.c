#include "server/core/audience/wall.h"

#include "server/core/output.h"
#include "server/core/room/report.h"
#include "server/core/room/seating.h"

static struct session *wall_at(struct list *link)
{
    return CONTAINER_OF(link, struct session, wall.in_cursors);
}

void wall_follow(struct session *session)
{
    struct core *core = session->core;
    bool is_first = list_is_empty(&core->walls);

    cursor_open(&session->wall, &core->walls, &core->wall_news);
    /* Without a wall, nobody pays for keeping the list. */
    if (is_first)
        LIST_EACH (link, &core->rooms)
            wall_note_change(CONTAINER_OF(link, struct room, in_core));
}

void wall_note_change(struct room *room)
{
    struct core *core = room->core;

    if (room->state == ROOM_WAITING || !room_is_listed(room)) {
        wall_note_gone(room);
    } else if (!list_is_empty(&core->walls)) {
        cursors_remove_member(&core->walls, &room->in_wall_news);
        list_append(&core->wall_news, &room->in_wall_news);
        core->has_wall_news = true;
    }
}

void wall_note_gone(struct room *room)
{
    if (!list_is_linked(&room->in_wall_news))
        return;
    cursors_remove_member(&room->core->walls, &room->in_wall_news);
    LIST_EACH (link, &room->core->walls)
        session_send(wall_at(link), &(struct message){.kind = MSG_CLEARED, .room = room->name});
}

void wall_publish_changes(struct core *core)
{
    if (!core->has_wall_news)
        return;
    core->has_wall_news = false;
    LIST_EACH (link, &core->walls)
        if (buffer_length(&wall_at(link)->output) < OUTPUT_PIECE_BYTES)
            output_offer_later(wall_at(link));
}

void wall_send(struct core *core, const struct message *message)
{
    LIST_EACH (link, &core->walls)
        if (!cursor_is_open(&wall_at(link)->news))
            session_send(wall_at(link), message);
}

bool wall_has_news_for(const struct session *session)
{
    return cursor_is_open(&session->wall) && session->wall.at->next != &session->core->wall_news;
}

void wall_catch_up(struct session *session)
{
    while (wall_has_news_for(session) && buffer_length(&session->output) < OUTPUT_PIECE_BYTES &&
           !session->output.failed) {
        session->wall.at = session->wall.at->next;
        struct room *room = CONTAINER_OF(session->wall.at, struct room, in_wall_news);
        /* It may have changed in this step, and not been settled yet. */
        if (room->state != ROOM_WAITING && room_is_listed(room))
            report_position(room, session);
    }
}
