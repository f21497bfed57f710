#include "client/screen/app.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/net/reconnect.h"
#include "client/plain/console.h"
#include "client/play/commands.h"
#include "client/play/events.h"
#include "client/play/joining.h"
#include "common/os/monotonic.h"

enum {
    LAST_REPLY_WAIT_MS = 2000, /* a script that has made its last move may still see the game end */
    GOODBYE_WAIT_MS = 1000,
};

static void stop(struct app *app)
{
    app->stage = STAGE_GOODBYE;
    event_base_loopbreak(app->base);
}

void app_fail(struct app *app, const char *format, ...)
{
    struct problem *problem = &app->outcome.problem;
    va_list args;

    if (!app->outcome.failed) {
        va_start(args, format);
        text_vformat(problem->text, sizeof problem->text, translate(format), args);
        va_end(args);
    }
    app->outcome.failed = true;
    stop(app);
}

void app_note(struct app *app, enum tone tone, const char *format, ...)
{
    char text[SERVER_LINE_MAX_BYTES];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, translate(format), args);
    va_end(args);
    text_sanitize(text, strlen(text));
    if (app->screen && *text)
        app->view->note(app->screen, tone, text);
}

void app_start_timer(struct app *app, enum app_event timer, int ms)
{
    struct timeval delay = timeval_of_ms(ms);

    if (!evtimer_pending(app->events[timer], NULL) && evtimer_add(app->events[timer], &delay) != 0)
        app_fail(app, "out of memory");
}

/* Walking away from the keyboard is not resigning, and an empty local board is no game. */
bool app_has_game_to_keep(const struct app *app)
{
    const struct model *model = &app->model;

    return model->is_player && model->state == ROOM_PLAYING &&
           (model->move_count > 0 || app->options->mode != MODE_LOCAL);
}

static const char *tell_how_to_return(const struct app *app)
{
    if (app->options->mode != MODE_LOCAL)
        return _("The game is not over: the same command returns to it.");
    return app->model.options.bot ? _("The game is saved: gomoku solo --continue")
                                  : _("The game is saved: gomoku local --continue");
}

void app_leave(struct app *app)
{
    if (app_has_game_to_keep(app) && *app->seat.file.text)
        app->outcome.how_to_return = tell_how_to_return(app);
    if (app->stage != STAGE_INSIDE) {
        stop(app);
        return;
    }
    /* With a reply outstanding, a game may have begun that LEAVE would resign. */
    if (!app_has_game_to_keep(app) && !link_is_busy(app->link)) {
        link_send(app->link, "LEAVE");
        saved_forget(&app->seat);
    }
    link_send(app->link, "QUIT");
    app->stage = STAGE_GOODBYE;
    evtimer_del(app->events[APP_LEAVE_TIMER]);
    app_start_timer(app, APP_LEAVE_TIMER, GOODBYE_WAIT_MS);
}

/* A host's quitting stops the server, so first the server is asked who else is on it. */
void app_ask_to_leave(struct app *app)
{
    if (app->options->mode != MODE_HOST || app->scripted || app->stage != STAGE_INSIDE ||
        app->counting_others || app->model.stranded > 0) {
        app_leave(app);
        return;
    }
    app->counting_others = true;
    app->others = 0;
    link_send(app->link, "WHO");
}

static void on_interrupt(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    app_ask_to_leave(argument);
}

void app_show(struct app *app)
{
    app->model.lag_ms = link_round_trip_ms(app->link);
    app->view->show(app->screen);
    app->position_changed = false;
    app->question_changed = false;
    app->board_was_asked_for = false;
    app->has_new_hint = false;
}

static void leave_at_end_of_input(struct app *app)
{
    const struct model *model = &app->model;
    bool reply_is_due = app->scripted && model->is_player && model->to_act != COLOR_NONE &&
                        !model_is_my_turn(model) && !model->players[model->to_act].away;

    if (reply_is_due)
        app_start_timer(app, APP_LEAVE_TIMER,
                        LAST_REPLY_WAIT_MS + (model->options.bot ? BOT_MOVE_MS : 0));
    else
        app_leave(app);
}

/* One line at a time, so that each is judged against the result of the one before. */
void app_advance(struct app *app)
{
    while (app->screen && app->stage != STAGE_GOODBYE) {
        bool busy = *app->unanswered_move || link_is_busy(app->link);
        app_show(app);
        if (lines_ready(&app->typing->lines)) {
            if (!commands_run_next(app))
                return;
        } else {
            if (app->typing->ended && !busy)
                leave_at_end_of_input(app);
            return;
        }
    }
}

static void on_leave_event(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    app_leave(argument);
}

static void on_patience_over(evutil_socket_t fd, short what, void *argument)
{
    struct app *app = argument;

    (void)fd;
    (void)what;
    app->out_of_patience = true;
    app_advance(app);
}

static void on_message(void *context, const struct message *message)
{
    struct app *app = context;

    if (app->stage == STAGE_GOODBYE)
        return;
    if (message->kind == MSG_BYE)
        reconnect_take_bye(app, message->word);
    else if (app->stage == STAGE_INSIDE)
        events_take(app, message);
    else
        joining_take(app, message);
}

static void on_idle(void *context)
{
    app_advance(context);
}

static void on_stalled(void *context)
{
    app_note(context, TONE_NOTICE, "The game is paused. If the disk is full, make some space.");
    app_advance(context);
}

static void on_down(void *context, const struct problem *problem)
{
    struct app *app = context;

    if (app->stage == STAGE_GOODBYE)
        stop(app);
    else
        reconnect_take_loss(app, problem);
}

bool app_open(struct app *app)
{
    static const struct {
        int signal; /* -1 for a timer */
        event_callback_fn run;
    } sources[APP_EVENT_COUNT] = {
        [APP_SIGINT] = {SIGINT, on_interrupt},         [APP_SIGTERM] = {SIGTERM, on_leave_event},
        [APP_SIGHUP] = {SIGHUP, on_leave_event},       [APP_LEAVE_TIMER] = {-1, on_leave_event},
        [APP_PATIENCE_TIMER] = {-1, on_patience_over}, [APP_REDIAL_TIMER] = {-1, reconnect_redial},
    };
    struct link_listener listener = {app, on_message, on_idle, on_stalled, on_down};

    app->base = console_new_event_base();
    for (int i = 0; app->base && i < APP_EVENT_COUNT; i++) {
        bool is_signal = sources[i].signal >= 0;
        app->events[i] = event_new(app->base, sources[i].signal,
                                   is_signal ? EV_SIGNAL | EV_PERSIST : 0, sources[i].run, app);
        if (!app->events[i] || (is_signal && event_add(app->events[i], NULL) != 0))
            return false;
    }
    app->link = app->base ? link_new(app->base, &listener) : NULL;
    return app->link && signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

void app_close(struct app *app)
{
    if (app->screen)
        app->view->close(app->screen);
    link_free(app->link);
    for (int i = 0; i < APP_EVENT_COUNT; i++)
        if (app->events[i])
            event_free(app->events[i]);
    if (app->base)
        event_base_free(app->base);
    embedded_stop(&app->embedded);
    saved_release(&app->seat);
}

/* A built-in server opens the file that has the game to return to. Otherwise it keeps off the file
 * of the latest unfinished one, which then stays free for another client, with its clock stopped.
 */
static int start_own_server(struct app *app, struct problem *problem)
{
    const struct client_options *options = app->options;
    struct server_config server = options->server;
    struct path database;

    if ((options->continues || (options->mode == MODE_HOST && !options->wants_new_game)) &&
        joining_find_unfinished(options, &database)) {
        server.db = database.text;
    } else if (options->continues) {
        problem_format(problem, "no such unfinished game is saved: leave --continue out");
        return -1;
    } else if (joining_find_any_unfinished(options, &database)) {
        server.db_avoid = database.text;
    }
    int fd = embedded_start(&app->embedded, &server, problem);
    if (fd < 0 && options->continues && app->embedded.storage.in_use)
        problem_format(problem, "that game's file is open in another gomoku: quit that one first");
    return fd;
}

static bool connect_to_server(struct app *app, struct problem *problem)
{
    int fd = -1;

    if (app_has_own_server(app) && (fd = start_own_server(app, problem)) < 0)
        return false;
    if (app_open(app)) {
        joining_begin(app);
        return fd >= 0 ? link_adopt(app->link, fd, problem)
                       : link_dial(app->link, &app->options->address, problem);
    }
    if (fd >= 0)
        close(fd);
    return FAIL(problem, "can't start the event loop: close some programs and try again");
}

struct outcome app_run(const struct client_options *options, const struct view *view)
{
    struct typing typing = {.lines.limit = COMMAND_MAX_BYTES};
    struct client_options current = *options;

    for (;;) {
        struct app app = {.options = &current, .view = view, .typing = &typing};
        if (!connect_to_server(&app, &app.outcome.problem))
            app.outcome.failed = true;
        else if (event_base_dispatch(app.base) < 0)
            app_fail(&app, "the event loop failed: start gomoku again");
        app_close(&app);
        if (!app.wants_unfinished_game || app.outcome.failed) {
            lines_reset(&typing.lines);
            return app.outcome;
        }
        client_options_continue_any(&current);
    }
}
