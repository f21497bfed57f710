#include "client/tournament/standby.h"

#include <stdio.h>

#include "client/net/account.h"
#include "client/net/entry.h"
#include "client/play/room_screen.h"
#include "client/text/refusal.h"
#include "client/text/tournament.h"
#include "common/os/monotonic.h"

/* Two machines often have the same login name, so the second becomes name2. */
enum { NAME_TRIES = 9 };

struct standby {
    struct screen screen;
    struct client_session *session;
    struct session_listener listener;
    struct room_wish wish;
    struct heading heading;
    bool has_begun, has_entered;
    int64_t offline_since; /* 0 while there is a connection */
};

/* ---- Entering */

static void settle_in(struct standby *standby)
{
    standby->has_entered = true;
    standby->session->persists = true;
    standby->screen.app->has_visited = true;
    if (!standby->screen.app->is_scripted)
        screen_close(&standby->screen);
}

static void on_enter_reply(void *context, const struct message *reply)
{
    struct standby *standby = context;

    if (reply->kind == MSG_ERR) {
        screen_fail(&standby->screen, "%s", refusal_explain(reply).text);
        return;
    }
    if (standby->screen.app->is_scripted)
        print_line(sentence_of("You have entered %s as %s.", standby->wish.tournament,
                               standby->session->name)
                       .text);
    settle_in(standby);
}

/* Options that the user has named are a condition, as they are for a room that exists. So is the
 * one size that an engine plays. */
static void on_table_reply(void *context, const struct message *reply)
{
    struct standby *standby = context;
    const struct room_options *options = &standby->heading.options;
    struct refusal refusal;

    if (message_is_error(reply, ERR_UNKNOWN_COMMAND))
        screen_fail(&standby->screen, "this server is too old for tournaments");
    else if (reply->kind == MSG_ERR)
        screen_fail(&standby->screen, "%s", refusal_explain(reply).text);
    else if (standby->wish.is_bot && options->game.win != 5)
        screen_fail(&standby->screen, "a Gomocup engine plays one side of five in a row");
    else if (!options_try_agree(options, &standby->wish.options, &refusal))
        screen_fail(&standby->screen,
                    standby->wish.is_bot
                        ? N_("%s is played with %s=%s, which does not fit the engine or its flags")
                        : N_("%s is played with %s=%s: leave your own choice out"),
                    standby->wish.tournament, refusal.values[0], refusal.values[1]);
    else
        entry_enter(standby->session, &standby->heading, on_enter_reply, standby);
}

static void ask_for_terms(struct standby *standby)
{
    client_session_ask(standby->session, on_table_reply, standby, "TABLE %s round=1",
                       standby->wish.tournament);
}

static void on_name_reply(void *context, const struct message *reply)
{
    struct standby *standby = context;

    if (reply->kind == MSG_OK)
        ask_for_terms(standby);
    else if (detail_find(reply->detail) == DETAIL_NAME_TAKEN)
        screen_fail(&standby->screen,
                    "the name %s is taken on this server: choose another with --name",
                    standby->session->account.naming.wanted);
    else
        screen_fail(&standby->screen, "%s", refusal_explain(reply).text);
}

/* An engine's saved entry is found by its name, so it never settles for another. */
static void ask_for_name(struct standby *standby)
{
    const struct room_wish *wish = &standby->wish;
    const struct settings *settings = standby->screen.app->settings;
    bool is_guessed = !*wish->name && !wish->is_bot;
    char name[NAME_SIZE];

    text_copy(name, sizeof name, *wish->name ? wish->name : settings->name);
    if (is_guessed)
        account_choose_name(standby->session, settings, name);
    if (standby->session->is_named || !*name)
        ask_for_terms(standby);
    else
        account_take_name(
            standby->session,
            &(struct name_wish){name, is_guessed ? NAME_TRIES : 1, *wish->name || !wish->is_bot},
            on_name_reply, standby);
}

static void begin(struct standby *standby)
{
    const struct client_session *session = standby->session;

    standby->has_begun = true;
    if (name_equal(session->entry.saved.room, standby->wish.tournament) &&
        (entry_is_in(session) || session->entry.has_finished))
        settle_in(standby);
    else if (*standby->wish.token && !entry_is_for(session, standby->wish.tournament))
        screen_fail(&standby->screen, "no entry in %s has that token: ask the host for a new one",
                    standby->wish.tournament);
    else
        ask_for_name(standby);
}

static void on_message(void *context, const struct message *message)
{
    struct standby *standby = context;

    if (message->kind == MSG_TOURNAMENT)
        heading_read(&standby->heading, message, 0);
}

/* ---- Between games */

/* An engine that has run out of time is still there for the next round. */
static void follow_entry(struct standby *standby)
{
    const struct tournament_entry *entry = &standby->session->entry;
    const char *name = standby->wish.tournament;

    if (entry->has_finished) {
        client_session_ask(standby->session, NULL, NULL, "LEAVE");
        screen_close(&standby->screen);
    } else if (entry->is_known && entry->attendance == ATTENDANCE_ABSENT && standby->wish.is_bot) {
        ask_for_terms(standby);
    } else if (!entry_is_in(standby->session)) {
        screen_fail(&standby->screen, "you are out of the tournament %s before its end", name);
    }
}

/* The seat is not given up, since that LEAVE could cross the start of the next game, and resign it.
 */
static void close_finished_game(const struct standby *standby)
{
    struct visit *visit = room_screen_find(standby->screen.app, standby->session);

    if (visit && visit->stage == VISIT_INSIDE && visit->model.state != ROOM_PLAYING)
        screen_close(&visit->screen);
}

static void wait_for_connection(struct standby *standby)
{
    int64_t now = monotonic_ms();

    if (standby->offline_since == 0 && screen_is_on_top(&standby->screen))
        print_line(_("The connection is lost. Reconnecting..."));
    if (standby->offline_since == 0)
        standby->offline_since = now;
    if (now - standby->offline_since > SCRIPT_RECONNECT_LIMIT_MS)
        screen_fail(&standby->screen, "%s", standby->session->problem.text);
}

static void update(struct screen *screen)
{
    struct standby *standby = (struct standby *)screen;
    const struct client_session *session = standby->session;

    close_finished_game(standby);
    if (session->state == SESSION_ENDED)
        screen_fail(screen, "%s", session->problem.text);
    else if (session->state != SESSION_READY && standby->has_entered)
        wait_for_connection(standby);
    if (session->state == SESSION_READY)
        standby->offline_since = 0;
    if (client_session_is_idle(session) && !standby->has_begun)
        begin(standby);
    if (client_session_is_idle(session) && standby->has_entered && screen_is_on_top(screen))
        follow_entry(standby);
    if (fflush(stdout) != 0)
        app_fail(screen->app, "can't write the output: check where it goes");
}

static void free_standby(struct screen *screen)
{
    client_session_forget(((struct standby *)screen)->session, screen);
}

static const struct screen_type type = {.update = update, .free = free_standby};

void standby_open(struct app *app, struct client_session *session, const struct room_wish *wish)
{
    struct standby *standby = screen_push(app, &type, sizeof *standby);

    if (!standby)
        return;
    standby->session = session;
    standby->wish = *wish;
    client_session_listen(session, &standby->listener, on_message, standby);
    if (entry_is_for(session, wish->tournament)) {
        standby->has_begun = true;
        settle_in(standby);
    }
}

bool standby_is(const struct screen *screen)
{
    return screen->type == &type;
}
