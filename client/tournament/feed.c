#include "client/tournament/feed.h"

#include "client/text/refusal.h"
#include "client/text/tournament.h"
#include "common/os/monotonic.h"

void table_feed_refresh(struct table_feed *feed)
{
    feed->greetings = 0;
}

static void on_message(void *context, const struct message *message)
{
    struct table_feed *feed = context;

    if (message->kind == MSG_PROGRESS && name_equal(message->tournament, feed->name)) {
        feed->latest_round = (int)int64_min(message->summary.round, TOURNAMENT_MAX_ROUNDS);
        if (feed->round != ALL_ROUNDS)
            table_feed_refresh(feed);
    } else if (client_session_is_answering(feed->session, feed)) {
        table_apply(&feed->coming, message, monotonic_ms());
    }
}

static int wanted_round(const struct table_feed *feed)
{
    return feed->round == LATEST_ROUND ? int_max(feed->latest_round, 1) : feed->round;
}

static void on_reply(void *context, const struct message *reply)
{
    struct table_feed *feed = context;

    feed->latest_round = feed->coming.heading.round;
    if (reply->kind == MSG_ERR || feed->coming.failed) {
        screen_fail(&feed->menu->screen, "%s",
                    feed->coming.failed ? _("out of memory") : refusal_explain(reply).text);
    } else if (feed->asked_round != wanted_round(feed)) {
        table_feed_refresh(feed);
    } else {
        table_discard(&feed->table);
        feed->table = feed->coming;
        feed->coming = (struct table){0};
        feed->menu->is_loading = false;
    }
}

/* A screen that is covered asks for nothing, since its player is likely to be in a game. */
void table_feed_follow(struct table_feed *feed)
{
    struct client_session *session = feed->session;
    struct menu *menu = feed->menu;

    if (menu->is_loading && session->state != SESSION_READY)
        screen_fail(&menu->screen, "there is no connection: try again when it is back");
    if (feed->greetings != session->greetings && screen_is_on_top(&menu->screen) &&
        client_session_is_idle(session)) {
        table_discard(&feed->coming);
        feed->greetings = session->greetings;
        feed->asked_round = wanted_round(feed);
        if (feed->round == ALL_ROUNDS)
            client_session_ask(session, on_reply, feed, "TABLE %s", feed->name);
        else
            client_session_ask(session, on_reply, feed, "TABLE %s round=%d", feed->name,
                               feed->asked_round);
    }
    menu->is_waiting = session->state == SESSION_READY && !client_session_is_idle(session);
}

/* Plain lines would print the whole menu again for each second of a countdown. */
struct sentence table_feed_status(const struct table_feed *feed)
{
    const struct heading *heading = &feed->table.heading;
    struct app *app = feed->menu->screen.app;
    int64_t now = app->frontend->is_full_screen ? monotonic_ms() : heading->read_at;

    if (feed->session->state != SESSION_READY)
        return sentence_of("The connection is lost. Reconnecting...");
    if (app->frontend->is_full_screen && heading->next_due > now)
        app_wake_at(app, now + (heading->next_due - now - 1) % 1000 + 1);
    return tournament_status(heading, now);
}

void table_feed_open(struct table_feed *feed, struct menu *menu, struct client_session *session,
                     const char *name, int round)
{
    *feed = (struct table_feed){.menu = menu, .session = session, .round = round};
    text_copy(feed->name, sizeof feed->name, name);
    menu->is_loading = true;
    menu->digits_are_text = true; /* the rows change by themselves, and their numbers with them */
    client_session_listen(session, &feed->listener, on_message, feed);
}

void table_feed_close(struct table_feed *feed)
{
    client_session_forget(feed->session, feed);
    table_discard(&feed->table);
    table_discard(&feed->coming);
}
