#include "client/menu/launch.h"

#include "client/club/claim.h"
#include "client/menu/escort.h"
#include "client/menu/lobby.h"
#include "client/menu/new_game.h"
#include "client/net/account.h"
#include "client/net/entry.h"
#include "client/net/unfinished.h"
#include "client/play/room_screen.h"
#include "client/screen/ask.h"
#include "client/text/club.h"
#include "client/tournament/standby.h"
#include "client/tournament/table_screen.h"
#include "common/os/monotonic.h"

enum { GOODBYE_WAIT_MS = 1000, COUNT_WAIT_MS = 1000 };

/* What the user wants to do that would stop a hosted server. */
enum departure { STAYS, QUITS, GOES_BACK, CONTINUES };

struct server_screen {
    struct screen screen;
    struct plan plan;
    struct path database; /* the session's config may point to it */
    struct client_session session;
    struct session_listener listener;
    struct room_list list;
    struct escort escort;
    bool has_lobby, asks_password;
    bool is_for_tool; /* whose output has no place for the host's news */
    bool is_saying_goodbye;
    int64_t deadline;       /* for the goodbye, or for the count of other people */
    struct problem failure; /* to pass down after the goodbye; may be empty */

    enum departure departure;
    bool is_counting;
    int others;
};

static void open_lobby(struct server_screen *server, const struct problem *complaint);

/* ---- Going */

/* A hosted server hears QUIT too, so that it has stored the LEAVE before it is stopped. */
static void say_goodbye(struct server_screen *server)
{
    if (server->is_saying_goodbye)
        return;
    screen_close_above(&server->screen);
    server->is_saying_goodbye = true;
    server->is_counting = false;
    server->deadline = monotonic_ms() + GOODBYE_WAIT_MS;
    client_session_quit(&server->session);
}

static void finish_goodbye(struct server_screen *server)
{
    struct app *app = server->screen.app;
    struct plan plan = server->plan;

    if (*server->failure.text)
        screen_fail(&server->screen, "%s", server->failure.text);
    screen_close(&server->screen);
    if (server->departure != CONTINUES || app->is_quitting)
        return;
    entry_release(&server->session);
    client_session_close(&server->session); /* the next server may need its port and its file */
    plan_fit_any_game(&plan);
    plan.wish.continues = true;
    launch_game(app, &plan);
}

static void take_consent(void *context, bool agrees)
{
    struct server_screen *server = context;
    enum departure departure = server->departure;

    if (!agrees)
        server->departure = STAYS;
    if (!agrees && departure == CONTINUES && !server->has_lobby)
        open_lobby(server, &(struct problem){""});
    else if (agrees && departure == QUITS)
        app_quit(server->screen.app);
    else if (agrees)
        say_goodbye(server);
}

/* A room and the lobby tell the host's news themselves. */
static void announce(struct server_screen *server, const struct message *message)
{
    const struct app *app = server->screen.app;
    const struct visit *visit = room_screen_visit(app->top);
    bool is_told = visit ? visit->stage == VISIT_INSIDE
                         : server->list.is_following && app->top->below == &server->screen;

    app_ring(app);
    if (!is_told && app->frontend->announce)
        app->frontend->announce(club_news(message).text);
}

static void on_message(void *context, const struct message *message)
{
    struct server_screen *server = context;

    if ((message->kind == MSG_NOTICE || message->kind == MSG_HOST) && !server->is_for_tool)
        announce(server, message);
    if (server->is_counting && message->kind == MSG_PLAYER)
        server->others += !name_equal(message->name, server->session.name);
}

static void finish_counting(void *context, const struct message *reply)
{
    struct server_screen *server = context;

    (void)reply;
    if (!server->is_counting)
        return;
    server->is_counting = false;
    if (server->others == 0)
        take_consent(server, true);
    else
        ask_to_leave(
            server->screen.app,
            sentence_of("Quitting stops the server, and others are on it (%d). Quit anyway?",
                        server->others)
                .text,
            take_consent, server);
}

/* Returns true if it asks the server who else is on it first. Asking twice means it. */
static bool guard(struct server_screen *server, enum departure departure)
{
    bool asks = server->session.where.kind == SERVER_HOSTED && !server->screen.app->is_scripted &&
                server->session.state == SESSION_READY && server->departure == STAYS;

    server->departure = departure;
    if (!asks)
        return false;
    server->is_counting = true;
    server->others = 0;
    server->deadline = monotonic_ms() + COUNT_WAIT_MS;
    client_session_ask(&server->session, finish_counting, server, "WHO");
    return true;
}

static bool guard_quit(struct screen *screen)
{
    return guard((struct server_screen *)screen, QUITS);
}

static bool guard_back(void *context)
{
    struct server_screen *server = context;
    struct app *app = server->screen.app;

    if (guard(server, GOES_BACK))
        return true;
    if (!entry_is_in(&server->session) || app->is_scripted)
        return false;
    ask_consent(
        app,
        sentence_of("You are in the tournament %s, and would miss your games. Leave anyway?",
                    server->session.entry.saved.room)
            .text,
        take_consent, server);
    return true;
}

static void continue_game(void *context)
{
    if (!guard(context, CONTINUES))
        say_goodbye(context);
}

/* ---- The password, and the code of a name */

static bool check_password(const char *password, struct problem *problem)
{
    return *password || FAIL(problem, "type the password, or go back");
}

static void take_password(void *context, const struct blank blanks[])
{
    struct server_screen *server = context;

    server->asks_password = false;
    if (blanks)
        client_session_give_password(&server->session, blanks[0].text);
    else if (server->session.greetings == 0)
        say_goodbye(server);
    else
        client_session_end(&server->session);
}

/* A subcommand that gets no further than this fails, so that its exit status says so. */
static void ask_for_password(struct server_screen *server)
{
    struct app *app = server->screen.app;
    struct client_session *session = &server->session;
    bool is_first = session->greetings == 0;
    const struct blank blank = {ROW_SECRET, _("Password"), check_password, ""};

    if (is_first ? app->options->mode != MODE_MENU : app->is_scripted) {
        client_session_end(session);
        return;
    }
    server->asks_password = true;
    ask_blanks(app,
               *session->password ? _("That is not the password")
               : is_first         ? _("This server has a password")
                                  : _("The server is back, and now has a password"),
               &blank, 1, take_password, server);
}

static void take_code(void *context, const struct blank blanks[])
{
    struct server_screen *server = context;

    account_give_code(&server->session, blanks ? blanks[0].text : NULL);
}

/* ---- The screen */

static void update(struct screen *screen)
{
    struct server_screen *server = (struct server_screen *)screen;
    bool is_late = monotonic_ms() >= server->deadline;

    if (server->escort.server)
        escort_follow(&server->escort);
    if (server->is_saying_goodbye && (is_late || server->session.state == SESSION_ENDED)) {
        finish_goodbye(server);
    } else if (server->is_counting && is_late) {
        finish_counting(server, NULL); /* a paused server must not hold the user */
    } else if (server->is_saying_goodbye || server->is_counting) {
        app_wake_at(screen->app, server->deadline);
    } else if (server->session.state == SESSION_NEEDS_PASSWORD && !server->asks_password) {
        ask_for_password(server);
        app_wake_at(screen->app, 0); /* the screens above must see it if the session has ended */
    } else if (server->session.account.needs_code && !server->session.account.is_asking) {
        server->session.account.is_asking = true;
        claim_ask_for_code(screen->app, &server->session, take_code, server);
    }
}

static void open_lobby(struct server_screen *server, const struct problem *complaint)
{
    struct lobby_setup setup = {.list = &server->list,
                                .only_watches =
                                    server->plan.wish.watches && !*server->plan.wish.room,
                                .start_game = launch_game,
                                .guard_back = guard_back,
                                .continue_game = continue_game,
                                .context = server};

    server->has_lobby = true;
    lobby_open(server->screen.app, &setup, complaint);
}

/* ---- Tournaments */

/* The screen that a tournament's game leads back to: the lobby, or a script's standby. */
static struct screen *find_home(struct server_screen *server)
{
    for (struct screen *screen = server->screen.app->top; screen; screen = screen->below)
        if (screen->below == &server->screen && !screen->is_closed &&
            (standby_is(screen) ? screen->app->is_scripted : server->has_lobby))
            return screen;
    return NULL;
}

/* A question about leaving goes with the rest. */
static void clear_for_tournament(struct screen *screen)
{
    struct server_screen *server = (struct server_screen *)screen;
    struct screen *home = find_home(server);
    struct room_wish wish = server->plan.wish;

    server->departure = STAYS;
    server->is_counting = false;
    screen_close_above(home ? home : screen);
    text_copy(wish.tournament, sizeof wish.tournament, server->session.entry.saved.room);
    if (!home && screen->app->is_scripted)
        standby_open(screen->app, &server->session, &wish);
}

static void show_table(struct screen *screen, const char *tournament)
{
    struct server_screen *server = (struct server_screen *)screen;
    bool has_home = find_home(server) != NULL;

    clear_for_tournament(screen);
    if (!has_home && screen->app->is_scripted)
        return;
    if (!has_home)
        open_lobby(server, &(struct problem){""});
    table_screen_open(screen->app, &server->session, tournament, launch_game);
}

/* The tournament whose table comes after that screen, or NULL. */
static const char *tournament_after(const struct server_screen *server, const struct screen *above)
{
    const struct visit *visit = room_screen_visit(above);

    if (above->has_failed || server->session.state != SESSION_READY || above->app->is_scripted)
        return NULL;
    if (standby_is(above))
        return server->plan.wish.tournament;
    return visit && visit->model.is_player && *visit->model.tournament ? visit->model.tournament
                                                                       : NULL;
}

/* ---- Coming and going */

/* A room that was reached leads to the lobby. Anything else ends the stay. */
static void resume(struct screen *screen, const struct screen *above)
{
    struct server_screen *server = (struct server_screen *)screen;
    const struct visit *visit = room_screen_visit(above);

    if (server->is_saying_goodbye)
        return;
    if (visit && visit->wants_unfinished_game) {
        continue_game(server);
    } else if (tournament_after(server, above)) {
        show_table(screen, tournament_after(server, above));
    } else if (visit && (visit->has_entered || visit->wish.is_seated) &&
               server->session.where.kind != SERVER_LOCAL &&
               server->session.state != SESSION_ENDED) {
        open_lobby(server, &above->problem);
    } else {
        server->failure = above->problem;
        say_goodbye(server);
    }
}

static void leave(struct screen *screen)
{
    say_goodbye((struct server_screen *)screen);
}

static void free_server(struct screen *screen)
{
    struct server_screen *server = (struct server_screen *)screen;

    if (server->escort.server)
        escort_close(&server->escort);
    client_session_close(&server->session);
}

/* A built-in server opens the file that has the game to return to. Otherwise it keeps off the file
 * of the latest unfinished one, which then stays free for another client, with its clock stopped.
 */
static bool choose_database(struct server_screen *server, struct destination *where)
{
    const struct plan *plan = &server->plan;
    bool returns =
        plan->wish.continues || (where->kind == SERVER_HOSTED && !plan->wish.wants_new_game);

    if (returns && unfinished_find(plan, &server->database))
        where->config.db = server->database.text;
    else if (plan->wish.continues)
        return false;
    else if (unfinished_find_any(plan, &server->database))
        where->config.db_avoid = server->database.text;
    return true;
}

static struct server_screen *open_server(struct app *app, const struct plan *plan)
{
    static const struct screen_type type = {.update = update,
                                            .resume = resume,
                                            .guard_quit = guard_quit,
                                            .leave = leave,
                                            .free = free_server};
    struct server_screen *server = screen_push(app, &type, sizeof *server);
    struct destination where = plan->where;

    if (!server)
        return NULL;
    server->plan = *plan;
    if (where.kind != SERVER_REMOTE && !choose_database(server, &where)) {
        screen_fail(&server->screen, "no such unfinished game is saved: leave --continue out");
        return NULL;
    }
    client_session_open(&server->session, app->base, &where);
    if (plan->wish.continues && server->session.state == SESSION_ENDED &&
        server->session.embedded.storage.in_use)
        problem_format(&server->session.problem,
                       "that game's file is open in another gomoku: quit that one first");
    account_open(&server->session, app->options->plan.wish.name, !app->is_scripted);
    client_session_listen(&server->session, &server->listener, on_message, server);
    room_list_open(&server->list, &server->session);
    return server;
}

static struct server_screen *open_server_to_play(struct app *app, const struct plan *plan)
{
    struct server_screen *server = open_server(app, plan);

    if (server && plan->where.kind != SERVER_LOCAL) {
        server->escort = (struct escort){.server = &server->screen,
                                         .list = &server->list,
                                         .wish = &server->plan.wish,
                                         .show_table = show_table,
                                         .clear = clear_for_tournament};
        escort_open(&server->escort);
    }
    return server;
}

void launch_game(struct app *app, const struct plan *plan)
{
    struct server_screen *server = open_server_to_play(app, plan);
    enum mode mode = app->options->mode;

    if (!server)
        return;
    if (*plan->wish.tournament) {
        standby_open(app, &server->session, &plan->wish);
        return;
    }
    struct visit *visit =
        room_screen_open(app, &server->session, &plan->wish, new_game_ask_for_rules);

    /* A game that a replay has led to returns to it, unless the replay was the whole command. */
    if (visit && mode != MODE_MENU &&
        (plan->where.kind != SERVER_LOCAL || mode == MODE_LOCAL || app->options->records.file ||
         app->options->records.game))
        visit->quit_ends_program = true;
    if (visit && plan->wish.returns_below)
        visit->quit_ends_program = false;
}

void launch_lobby(struct app *app, const struct plan *plan)
{
    struct server_screen *server = open_server_to_play(app, plan);

    if (server)
        open_lobby(server, &(struct problem){""});
}

struct client_session *launch_session(struct app *app, const struct plan *plan)
{
    struct server_screen *server = open_server(app, plan);

    if (!server)
        return NULL;
    server->is_for_tool = true;
    return &server->session;
}
