#include "server/core/audience/feed.h"

#include "server/core/audience/chat.h"
#include "server/core/audience/lobby.h"
#include "server/core/audience/presence.h"
#include "server/core/audience/wall.h"
#include "server/core/output.h"

/* A ROOM line of news would pass for part of a list. */
static bool takes_feed(const struct session *session)
{
    return session->owner && !session->finished && !cursor_is_open(&session->progress.listed);
}

void feed_fill(struct session *session)
{
    if (!takes_feed(session))
        return;
    lobby_catch_up(session);
    presence_catch_up(session);
    wall_catch_up(session);
    chat_catch_up(session, OUTPUT_PIECE_BYTES);
}

void feed_continue(struct session *session)
{
    if (buffer_length(&session->output) == 0 && takes_feed(session) &&
        (chat_is_unread(session) || lobby_has_news_for(session) || wall_has_news_for(session) ||
         presence_has_news_for(session, session->core->last_arrival)))
        output_offer_later(session);
}

bool feed_serve_next(struct core *core)
{
    if (list_is_empty(&core->background))
        return false;
    struct session *session = CONTAINER_OF(core->background.next, struct session, in_background);
    feed_fill(session);
    output_offer(session);
    list_remove(&session->in_background);
    return true;
}
