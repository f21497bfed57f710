#include "server/core/audience/presence.h"

#include "server/core/names.h"
#include "server/core/output.h"

static struct session *follower_at(struct list *link)
{
    return CONTAINER_OF(link, struct session, people.in_cursors);
}

static struct session *person_at(struct list *link)
{
    return CONTAINER_OF(link, struct session, in_present);
}

void presence_add(struct session *session)
{
    struct core *core = session->core;

    if (session->room || session->finished || names_is_guest(session->name) ||
        list_is_linked(&session->in_present))
        return;
    session->arrival = ++core->last_arrival;
    list_append(&core->present, &session->in_present);
    core->has_arrivals = true;
}

/* ABSENT can't wait for a cursor, since the session may be freed. It stops growing for a follower
 * that stops reading, because that one hears of no more arrivals. */
void presence_remove(struct session *session)
{
    struct core *core = session->core;
    const struct message absent = {.kind = MSG_ABSENT, .name = session->name};

    if (!list_is_linked(&session->in_present))
        return;
    cursors_remove_member(&core->people_followers, &session->in_present);
    LIST_EACH (link, &core->people_followers)
        if (session->arrival <= follower_at(link)->newest_arrival_told)
            session_send(follower_at(link), &absent);
}

void presence_publish_arrivals(struct core *core)
{
    if (!core->has_arrivals)
        return;
    core->has_arrivals = false;
    LIST_EACH (link, &core->people_followers) {
        struct session *follower = follower_at(link);
        if (presence_has_news_for(follower, core->last_arrival) &&
            buffer_length(&follower->output) < OUTPUT_PIECE_BYTES)
            output_offer_later(follower);
    }
}

void presence_follow(struct session *session)
{
    if (!cursor_is_open(&session->people))
        session->newest_arrival_told = 0;
    cursor_open(&session->people, &session->core->people_followers, &session->core->present);
}

bool presence_has_news_for(const struct session *session, int64_t last_arrival)
{
    return cursor_is_open(&session->people) &&
           session->people.at->next != &session->core->present &&
           person_at(session->people.at->next)->arrival <= last_arrival;
}

void presence_catch_up(struct session *session)
{
    while (presence_has_news_for(session, session->core->last_arrival) &&
           buffer_length(&session->output) < OUTPUT_PIECE_BYTES && !session->output.failed) {
        session->people.at = session->people.at->next;
        const struct session *person = person_at(session->people.at);
        session->newest_arrival_told = int64_max(session->newest_arrival_told, person->arrival);
        session_send_news(session, &(struct message){.kind = MSG_PRESENT,
                                                     .name = person->name,
                                                     .is_claimed = person->signed_in});
    }
}
