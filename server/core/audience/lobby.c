#include "server/core/audience/lobby.h"

#include "server/core/audience/audience.h"
#include "server/core/output.h"
#include "server/core/room/report.h"
#include "server/core/room/seating.h"

void lobby_enter(struct session *session)
{
    session->room = NULL;
    session->seat = NULL;
    audience_add(&session->core->lobby, session);
}

void lobby_note_change(struct room *room)
{
    if (!list_is_empty(&room->core->followers))
        list_append(&room->core->unannounced, &room->in_unannounced);
}

static struct session *follower_at(struct list *link)
{
    return CONTAINER_OF(link, struct session, news.in_cursors);
}

static void send_scratch(struct session *session)
{
    const struct buffer *line = &session->core->scratch;

    session->output.failed |= line->failed; /* its list would be wrong from now on */
    session_send_optional(session, buffer_text(line), buffer_length(line));
}

void lobby_publish_changes(struct core *core)
{
    if (list_is_empty(&core->unannounced))
        return;
    for (struct list *changed; (changed = list_pop(&core->unannounced));) {
        struct room *room = CONTAINER_OF(changed, struct room, in_unannounced);
        cursors_remove_member(&core->followers, &room->in_news);
        if (room_is_listed(room))
            list_append(&core->news, &room->in_news);
    }
    LIST_EACH (link, &core->followers) {
        struct session *follower = follower_at(link);
        if (lobby_has_news_for(follower) && buffer_length(&follower->output) < OUTPUT_PIECE_BYTES)
            output_offer_later(follower);
    }
}

/* GONE can't wait, since the room will not. It goes only to those who may have heard of the room,
 * so it stops growing for a follower that stops reading. */
void lobby_note_gone(struct room *room)
{
    struct core *core = room->core;

    cursors_remove_member(&core->followers, &room->in_news);
    buffer_clear(&core->scratch);
    message_write(&core->scratch, &(struct message){.kind = MSG_GONE, .room = room->name});
    LIST_EACH (link, &core->followers)
        if (room->id <= follower_at(link)->newest_room_told)
            send_scratch(follower_at(link));
}

void lobby_send(struct core *core, const struct message *message)
{
    LIST_EACH (link, &core->followers)
        if (follower_at(link)->wants_details)
            session_send(follower_at(link), message);
}

void lobby_follow(struct session *session)
{
    struct core *core = session->core;

    cursor_open(&session->news, &core->followers, core->news.previous);
}

bool lobby_has_news_for(const struct session *session)
{
    return cursor_is_open(&session->news) && session->news.at->next != &session->core->news;
}

void lobby_catch_up(struct session *session)
{
    struct buffer *line = &session->core->scratch;

    while (lobby_has_news_for(session) && buffer_length(&session->output) < OUTPUT_PIECE_BYTES &&
           !session->output.failed) {
        session->news.at = session->news.at->next;
        struct room *room = CONTAINER_OF(session->news.at, struct room, in_news);
        session->newest_room_told = int64_max(session->newest_room_told, room->id);
        buffer_clear(line);
        report_room_in(line, room, lobby_line_kind(session));
        send_scratch(session);
    }
}

static void add_if_it_fits(struct room *room, size_t limit, struct buffer *out)
{
    size_t before = buffer_length(out);

    report_room_in(out, room, MSG_ROOM);
    if (buffer_length(out) > limit)
        buffer_truncate(out, before);
}

void core_advertise(struct core *core, const struct message *server, size_t limit,
                    struct buffer *out)
{
    enum { ROOMS_LOOKED_AT = 64 };
    struct message heading = *server;

    heading.auth = core->config.password ? "required" : NULL;
    message_write(out, &heading);
    /* The newest rooms, and of those first the ones that someone can still join. */
    for (int waiting = 1; waiting >= 0 && !heading.auth; waiting--) {
        struct list *link = core->rooms.previous;
        for (int i = 0; i < ROOMS_LOOKED_AT && link != &core->rooms; i++, link = link->previous) {
            struct room *room = CONTAINER_OF(link, struct room, in_core);
            if (room_is_listed(room) && (room->state == ROOM_WAITING) == waiting)
                add_if_it_fits(room, limit, out);
        }
    }
}
