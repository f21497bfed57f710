#include "server/core/audience/audience.h"

#include "server/core/audience/chat.h"
#include "server/core/audience/presence.h"
#include "server/core/output.h"

void audience_add(struct audience *audience, struct session *session)
{
    audience_remove(session);
    list_append(&audience->members, &session->in_audience);
    audience->count++;
    session->audience = audience;
    session->chat_read = chat_end(audience);
    session->own_chat_at = -1;
    if (session->owner) /* one that has hung up may have lost its name to someone else */
        presence_add(session);
}

void audience_remove(struct session *session)
{
    struct audience *audience = session->audience;

    chat_skip_unread(session);
    cursor_close(&session->news);
    cursor_close(&session->people);
    cursor_close(&session->wall);
    presence_remove(session);
    list_remove(&session->in_audience);
    session->audience = NULL;
    if (audience && --audience->count == 0)
        buffer_free(&audience->chat);
}

void audience_send(struct audience *audience, enum message_kind kind, const struct buffer *lines,
                   const struct session *except)
{
    /* Chat keeps its place before the event, unless that takes much copying. */
    size_t chat_limit =
        (size_t)int_min(OUTPUT_PIECE_BYTES, CHAT_KEPT_MAX_BYTES / (audience->count + 1));

    LIST_EACH (link, &audience->members) {
        struct session *member = CONTAINER_OF(link, struct session, in_audience);
        if (member == except || !session_hears(member, kind))
            continue;
        if (chat_is_unread(member))
            chat_catch_up(member, chat_limit);
        if (kind == MSG_CLOSED)
            chat_skip_unread(member);
        session_send_lines(member, lines);
        if (member->unoffered_bytes > OUTPUT_PIECE_BYTES / 2 &&
            !list_is_linked(&member->in_changed))
            member->core->lagging_audience = audience->count;
    }
}
