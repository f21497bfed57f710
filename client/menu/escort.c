#include "client/menu/escort.h"

#include "client/menu/new_game.h"
#include "client/net/entry.h"
#include "client/play/room_screen.h"
#include "client/text/tournament.h"
#include "client/tournament/standby.h"
#include "client/tournament/table_screen.h"

static void announce(const struct app *app, const char *text)
{
    if (app->frontend->announce)
        app->frontend->announce(text);
}

/* ---- News */

static void tell(struct escort *escort, const char *text)
{
    struct app *app = escort->server->app;
    struct visit *visit = room_screen_find(app, escort->list->session);

    if (visit && screen_is_on_top(&visit->screen) && visit->has_entered)
        visit_note(visit, TONE_NOTICE, "%s", text);
    else if (visit && !visit->has_entered && !app->is_scripted)
        visit->missed_news = sentence_of("%s", text);
    else if (!visit && app->top->below == escort->server && !standby_is(app->top))
        news_add(&escort->list->chat, TONE_NOTICE, text);
    else
        announce(app, text);
}

static bool is_in_other_game(const struct escort *escort)
{
    const struct visit *visit = room_screen_find(escort->server->app, escort->list->session);

    return visit && visit->model.is_player && visit->model.state == ROOM_PLAYING;
}

/* The table shows the news of a round beside the rest, and what ENTERED and FINISHED say anyway. */
static void take_news(struct escort *escort, const struct message *message)
{
    struct client_session *session = escort->list->session;
    struct app *app = escort->server->app;
    struct sentence news =
        tournament_news(message, session->entry.system, is_in_other_game(escort));
    bool is_of_round = message->match.round > 0;
    bool is_greeting = message->kind == MSG_ENTERED && message->attendance == ATTENDANCE_IN;

    if (is_of_round)
        session->entry.news = news;
    if (is_greeting && !app->is_scripted)
        return;
    if (!is_greeting)
        app_ring(app);
    if (message->kind == MSG_ERR || !table_screen_shows(app->top, message->tournament))
        tell(escort, news.text);
}

/* ---- To the board */

static void fetch(struct escort *escort, struct sentence news)
{
    struct client_session *session = escort->list->session;
    struct app *app = escort->server->app;
    struct room_wish wish = {
        .options = options_default(), .is_seated = true, .is_bot = escort->wish->is_bot};

    text_copy(wish.room, sizeof wish.room, session->entry.room);
    escort->clear(escort->server);
    announce(app, ""); /* the news before this is out of date */
    struct visit *visit = room_screen_open(app, session, &wish, new_game_ask_for_rules);
    if (visit)
        visit->missed_news = news;
}

static void take_pairing(struct escort *escort, const struct message *paired)
{
    struct tournament_entry *entry = &escort->list->session->entry;
    const char *before = escort->interruption.text;

    entry->news.text[0] = '\0';
    fetch(escort, sentence_of("%s%s%s", tournament_news(paired, entry->system, false).text,
                              *before ? " " : "", before));
    escort->interruption.text[0] = '\0';
    app_ring(escort->server->app);
}

static bool is_on_the_way(const struct visit *visit, const char *room)
{
    if (visit->has_entered)
        return visit->model.is_player && name_equal(visit->model.room, room);
    return name_equal(visit->wish.is_seated ? visit->wish.room : visit->seat.room, room);
}

/* Whoever starts the client again, and asks for nothing else, wants their tournament. */
static bool wants_table(const struct escort *escort)
{
    const struct client_session *session = escort->list->session;
    const struct room_wish *wish = escort->wish;

    return session->greetings == 1 && entry_is_in(session) && !*wish->tournament && !*wish->room &&
           !wish->options.named && !wish->wants_new_game;
}

static void take_return(struct escort *escort)
{
    struct client_session *session = escort->list->session;
    const struct visit *visit = room_screen_find(escort->server->app, session);
    const char *room = session->entry.room;

    if (*room && !(visit && is_on_the_way(visit, room)))
        fetch(escort, sentence_of("%s", ""));
    else if (!*room && wants_table(escort))
        escort->show_table(escort->server, session->entry.saved.room);
}

static void on_entry_message(void *context, const struct message *message)
{
    struct escort *escort = context;

    if (escort->server->app->is_quitting)
        return;
    if (message->kind == MSG_OK)
        take_return(escort);
    else if (message->kind == MSG_PAIRED && message->room)
        take_pairing(escort, message);
    else
        take_news(escort, message);
}

/* The board that says so is about to go. Plain lines stay in view. */
static void on_message(void *context, const struct message *message)
{
    struct escort *escort = context;

    if (message->kind == MSG_HOST && message->deed == DEED_INTERRUPTED &&
        escort->server->app->frontend->is_full_screen && is_in_other_game(escort))
        escort->interruption = sentence_of("Your other game is called off.");
    else if (message->kind == MSG_CALLED)
        escort->interruption.text[0] = '\0';
}

/* ---- The stay */

/* An engine must never take up the entry of the person who runs it. */
static void find_saved_entry(const struct escort *escort)
{
    const struct room_wish *wish = escort->wish;
    struct client_session *session = escort->list->session;
    const char *name =
        wish->is_bot && !*wish->name ? escort->server->app->settings->name : wish->name;

    if (wish->watches || (wish->is_bot && !*wish->tournament))
        return;
    if (*wish->token)
        entry_use_token(session, wish->tournament, wish->token);
    else if (!entry_find_saved(session, name, wish->tournament) && *name)
        entry_find_saved(session, name, "");
}

void escort_open(struct escort *escort)
{
    struct client_session *session = escort->list->session;

    entry_open(session, on_entry_message, escort);
    client_session_listen(session, &escort->listener, on_message, escort);
    find_saved_entry(escort);
}

/* After a withdrawal the user may take another name, which the token would undo at a redial. */
void escort_follow(struct escort *escort)
{
    struct client_session *session = escort->list->session;
    struct tournament_entry *entry = &session->entry;

    if (entry->is_known && client_session_is_idle(session) && entry->attendance != ATTENDANCE_IN &&
        !name_equal(entry->saved.name, session->name))
        entry_release(session);
    if (*entry->warning.text)
        announce(escort->server->app,
                 sentence_of("Your entry can't be saved (%s), so don't quit before the end.",
                             entry->warning.text)
                     .text);
    entry->warning.text[0] = '\0';
}

static struct sentence tell_how_to_return(const struct escort *escort)
{
    const struct client_session *session = escort->list->session;
    const struct address *address = &session->where.address;
    const char *name = session->entry.saved.room;

    if (session->where.kind == SERVER_HOSTED)
        return sentence_of("The tournament %s is not over: gomoku host returns to it.", name);
    if (escort->wish->is_bot)
        return sentence_of("The tournament %s is not over: the same command returns to it.", name);
    return sentence_of("The tournament %s is not over: gomoku join %s returns to it.", name,
                       address_to_type(address->host, address->port).text);
}

void escort_close(struct escort *escort)
{
    struct client_session *session = escort->list->session;
    struct app *app = escort->server->app;

    if (entry_is_in(session) && *session->entry.saved.file.text && !session->was_sent_off)
        app->how_to_return = tell_how_to_return(escort);
    else if (session->entry.has_finished)
        app->how_to_return.text[0] = '\0';
    entry_release(session);
}
