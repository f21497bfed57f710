#include "client/app.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/entry.h"
#include "client/orders.h"

enum {
    LAST_REPLY_WAIT_S = 2, /* a script that has made its last move may still see the game end */
    GOODBYE_WAIT_S = 1,
};

static void stop(struct app *app)
{
    app->stage = STAGE_LEAVING;
    event_base_loopbreak(app->base);
}

void app_fail(struct app *app, const char *format, ...)
{
    struct problem *problem = &app->outcome.problem;
    va_list args;

    if (!app->outcome.failed) {
        va_start(args, format);
        text_vformat(problem->text, sizeof problem->text, format, args);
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
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    text_sanitize(text, strlen(text));
    if (app->screen && *text)
        app->view->note(app->screen, tone, text);
}

static void leave_after(struct app *app, int seconds)
{
    struct timeval delay = {.tv_sec = seconds};

    if (evtimer_add(app->leave_timer, &delay) != 0)
        stop(app);
}

void app_leave(struct app *app)
{
    if (app->stage != STAGE_INSIDE) {
        stop(app);
        return;
    }
    /* LEAVE would resign, and walking away from the keyboard is not that. */
    if (app->model.state != ROOM_PLAYING)
        link_send(app->link, "LEAVE");
    link_send(app->link, "QUIT");
    app->stage = STAGE_LEAVING;
    leave_after(app, GOODBYE_WAIT_S);
}

static void on_leave_event(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    app_leave(argument);
}

static void show(struct app *app)
{
    app->view->show(app->screen);
    app->position_changed = false;
    app->question_changed = false;
}

static void leave_at_end_of_input(struct app *app)
{
    const struct model *model = &app->model;
    bool reply_is_due = app->scripted && model->is_player && model->to_act != COLOR_NONE &&
                        !model_is_my_turn(model) && !model->players[model->to_act].away;

    if (!reply_is_due)
        app_leave(app);
    else if (!evtimer_pending(app->leave_timer, NULL))
        leave_after(app, LAST_REPLY_WAIT_S);
}

/* One line at a time, so that each is judged against the result of the one before. */
void app_advance(struct app *app)
{
    while (app->stage == STAGE_INSIDE) {
        show(app);
        if (link_is_busy(app->link))
            return;
        if (!lines_ready(&app->typed)) {
            if (app->typing_ended)
                leave_at_end_of_input(app);
            return;
        }
        if (!orders_run_next(app))
            return;
    }
}

/* The server forgets the score when someone leaves; the user still wants it on the way out. */
static void keep_tally(struct app *app)
{
    const struct model *model = &app->model;
    struct sentence tally = narrate_tally(model);
    bool has_games =
        model->draws + model->players[COLOR_BLACK].wins + model->players[COLOR_WHITE].wins > 0;

    if (*tally.text && (has_games || !app->tally_has_games)) {
        app->outcome.tally = tally;
        app->tally_has_games = has_games;
    }
}

static void invite_friends(struct app *app)
{
    const struct client_options *options = app->options;
    bool has_key = options->room_options.key[0] != '\0';
    bool needs_room = *options->room || has_key;

    for (int i = app->embedded.contact_count - 1; i >= 0; i--) {
        const struct server_contact *contact = &app->embedded.contacts[i];
        app_note(app, TONE_NOTICE, "%s: gomoku join %s%s%s%s%s",
                 contact->this_machine_only ? "On this machine, type" : "A friend types",
                 address_to_type(contact->host, contact->port).text, needs_room ? " " : "",
                 needs_room ? app->model.room : "", has_key ? " --key KEY" : "",
                 options->server.password ? " --password PASSWORD" : "");
    }
}

void app_enter(struct app *app)
{
    if (!*app->model.room) {
        app_fail(app, "the server did not describe the room: check that it is a gomoku server");
        return;
    }
    app->screen = app->view->open(app);
    if (!app->screen)
        return;
    app->stage = STAGE_INSIDE;
    app->outcome.entered = true;
    app->position_changed = true;
    keep_tally(app);
    invite_friends(app);
}

static void take_bye(struct app *app, const char *reason)
{
    if (strcmp(reason, "shutdown") == 0)
        app_fail(app, "the server has shut down: join again when its host has restarted it");
    else if (strcmp(reason, "replaced") == 0)
        app_fail(app, "your seat was taken over from another connection: play on there");
    else if (strcmp(reason, "busy") == 0)
        app_fail(app, "the server is full: try again later");
    else
        app_fail(app, "the server closed the connection (%s): join again", reason);
}

static void tell(struct app *app, const struct message *message)
{
    enum message_kind kind = message->kind;
    bool is_notable = kind == MSG_DECLINED || kind == MSG_CLOSED || kind == MSG_NOTE;

    if (kind == MSG_CHAT)
        app_note(app, TONE_CHAT, "<%s> %s", message->name, message->text);
    else if (kind == MSG_ERR)
        app_note(app, TONE_REFUSAL, "%s.", message->text);
    else
        app_note(app, is_notable ? TONE_NOTICE : TONE_NEWS, "%s",
                 narrate_news(&app->model, message).text);
}

static void take_event(struct app *app, const struct message *message)
{
    struct sentence question = narrate_question(&app->model);
    enum message_kind kind = message->kind;

    tell(app, message);
    model_apply(&app->model, message);
    keep_tally(app);
    app->question_changed |= strcmp(question.text, narrate_question(&app->model).text) != 0;
    /* A position is shown as soon as it is complete, however the lines were bunched. */
    if (kind == MSG_TURN || kind == MSG_OVER) {
        app->position_changed = true;
        show(app);
    }
    if (kind == MSG_CLOSED && !app->view->keeps_last_position)
        app_leave(app);
}

static void on_message(void *context, const struct message *message)
{
    struct app *app = context;

    if (app->stage == STAGE_LEAVING)
        return;
    if (message->kind == MSG_BYE)
        take_bye(app, message->word);
    else if (app->stage == STAGE_INSIDE)
        take_event(app, message);
    else
        entry_take(app, message);
    if (app->stage == STAGE_INSIDE && message->kind == MSG_OK && app->position_changed)
        show(app);
}

static void on_idle(void *context)
{
    app_advance(context);
}

static void on_down(void *context, const struct problem *problem)
{
    struct app *app = context;

    if (app->stage == STAGE_LEAVING)
        stop(app);
    else
        app_fail(app, "%s", problem->text);
}

/* epoll refuses a regular file, which standard input may be. */
static struct event_base *new_base_for_any_file(void)
{
    struct event_config *config = event_config_new();
    struct event_base *base = NULL;

    if (config && event_config_require_features(config, EV_FEATURE_FDS) == 0)
        base = event_base_new_with_config(config);
    if (config)
        event_config_free(config);
    return base;
}

static bool set_up_events(struct app *app)
{
    static const int signals[APP_QUIT_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
    struct link_listener listener = {app, on_message, on_idle, on_down};

    app->base = new_base_for_any_file();
    if (!app->base)
        return false;
    for (int i = 0; i < APP_QUIT_SIGNALS; i++) {
        app->quit_signals[i] = evsignal_new(app->base, signals[i], on_leave_event, app);
        if (!app->quit_signals[i] || evsignal_add(app->quit_signals[i], NULL) != 0)
            return false;
    }
    app->leave_timer = evtimer_new(app->base, on_leave_event, app);
    app->link = link_new(app->base, &listener);
    return app->leave_timer && app->link && signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

static bool connect_to_server(struct app *app, struct problem *problem)
{
    const struct client_options *options = app->options;
    bool own_server = options->mode == MODE_LOCAL || options->mode == MODE_HOST;
    int fd = own_server ? embedded_start(&app->embedded, &options->server, problem) : -1;

    if (own_server && fd < 0)
        return false;
    if (set_up_events(app))
        return own_server ? link_adopt(app->link, fd, problem)
                          : link_dial(app->link, &options->address, problem);
    if (own_server)
        close(fd);
    return FAIL(problem, "can't start the event loop: close some programs and try again");
}

static void tear_down(struct app *app)
{
    if (app->screen)
        app->view->close(app->screen);
    link_free(app->link);
    if (app->leave_timer)
        event_free(app->leave_timer);
    for (int i = 0; i < APP_QUIT_SIGNALS; i++)
        if (app->quit_signals[i])
            event_free(app->quit_signals[i]);
    if (app->base)
        event_base_free(app->base);
    embedded_stop(&app->embedded);
    lines_reset(&app->typed);
}

struct outcome app_run(const struct client_options *options, const struct view *view)
{
    struct app app = {.options = options, .view = view, .typed.limit = COMMAND_MAX_BYTES};

    if (!connect_to_server(&app, &app.outcome.problem))
        app.outcome.failed = true;
    else if (event_base_dispatch(app.base) < 0)
        app_fail(&app, "the event loop failed: start gomoku again");
    tear_down(&app);
    return app.outcome;
}
