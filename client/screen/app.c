#include "client/screen/app.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/os/monotonic.h"

void app_quit(struct app *app)
{
    app->is_quitting = true;
}

void app_ask_to_quit(struct app *app)
{
    for (struct screen *screen = app->top; screen && !app->is_quitting; screen = screen->below)
        if (screen->type->guard_quit && screen->type->guard_quit(screen))
            return;
    app_quit(app);
}

void app_fail(struct app *app, const char *format, ...)
{
    va_list args;

    if (!app->has_failed || !app->is_quitting) {
        va_start(args, format);
        text_vformat(app->problem.text, sizeof app->problem.text, translate(format), args);
        va_end(args);
    }
    app->has_failed = true;
    app_quit(app);
}

void app_wake_at(struct app *app, int64_t when)
{
    app->wake_at = int64_min(app->wake_at, when);
}

void app_await_input(struct app *app)
{
    if (!app->input_has_ended && event_add(app->input, NULL) != 0)
        app_fail(app, "can't wait for input: check where it comes from");
}

void app_ring(const struct app *app)
{
    if (app->settings->prefers[PREFER_BELL] && app->frontend->ring)
        app->frontend->ring();
}

bool app_draws_blocks(const struct app *app)
{
    return !app->options->ascii && !(app->frontend->lacks_blocks && app->frontend->lacks_blocks());
}

void *screen_push(struct app *app, const struct screen_type *type, size_t size)
{
    struct screen *screen = calloc(1, size);

    if (!screen) {
        app_fail(app, "out of memory");
        return NULL;
    }
    screen->type = type;
    screen->app = app;
    screen->below = app->top;
    screen->view = app->frontend->views[VIEW_WAIT];
    screen->is_fresh = true;
    app->top = screen;
    return screen;
}

static void close_view(struct screen *screen)
{
    if (screen->view && screen->view->close)
        screen->view->close(screen);
    free(screen->view_state);
    screen->view_state = NULL;
    screen->view = NULL;
}

bool screen_use_view(struct screen *screen, enum view_kind kind)
{
    const struct view *view = screen->app->frontend->views[kind];
    struct problem problem;

    problem_format(&problem, "out of memory");
    close_view(screen);
    if (!view)
        return true;
    screen->view_state = calloc(1, view->size + 1);
    screen->view = screen->view_state ? view : NULL;
    if (screen->view && (!view->open || view->open(screen, &problem)))
        return true;
    close_view(screen);
    app_fail(screen->app, "%s", problem.text);
    return false;
}

void screen_show(struct screen *screen)
{
    if (!screen_is_on_top(screen) || !screen->view || screen->app->is_quitting)
        return;
    if (screen->view->show)
        screen->view->show(screen);
    screen->is_fresh = false;
    if (screen->type->shown)
        screen->type->shown(screen);
}

void screen_close_above(struct screen *screen)
{
    for (struct screen *above = screen->app->top; above != screen; above = above->below)
        above->is_closed = true;
}

void screen_close(struct screen *screen)
{
    if (!screen->is_closed)
        screen_close_above(screen);
    screen->is_closed = true;
}

void screen_fail(struct screen *screen, const char *format, ...)
{
    va_list args;

    if (screen->is_closed)
        return;
    va_start(args, format);
    text_vformat(screen->problem.text, sizeof screen->problem.text, translate(format), args);
    va_end(args);
    screen->has_failed = true;
    screen_close(screen);
}

/* The link to the highest closed screen, or NULL. It is not the top one if the closed screen has
 * pushed its successor. */
static struct screen **find_closed(struct app *app)
{
    struct screen **link = &app->top;

    while (*link && !(*link)->is_closed)
        link = &(*link)->below;
    return *link ? link : NULL;
}

/* What the screen holds, such as a port or a file's lock, is let go before the next one resumes. */
static void remove_screen(struct app *app, struct screen **link)
{
    struct screen *screen = *link;
    struct screen *below = screen->below;

    *link = below;
    close_view(screen);
    if (screen->type->free)
        screen->type->free(screen);
    if (screen->has_failed && !below)
        app_fail(app, "%s", screen->problem.text);
    if (below && screen_is_on_top(below) && !app->is_quitting) {
        below->is_fresh = true;
        if (below->type->resume)
            below->type->resume(below, screen);
    }
    free(screen);
}

static void ask_to_leave(struct screen *screen)
{
    screen->is_leaving = true;
    if (screen->type->leave)
        screen->type->leave(screen);
    else
        screen_close(screen);
}

/* Returns whether anything was done, after which the screens must be looked at again. */
static bool step(struct app *app)
{
    struct screen *top = app->top;
    struct screen **closed = find_closed(app);

    if (closed) {
        remove_screen(app, closed);
        return true;
    }
    if (app->is_quitting && !top->is_leaving) {
        ask_to_leave(top);
        return true;
    }
    for (struct screen *screen = top; screen; screen = screen->below) {
        if (screen->type->update && (!app->is_quitting || screen == top))
            screen->type->update(screen);
        if (screen->is_closed || app->top != top)
            return true;
    }
    if (find_closed(app))
        return true;
    screen_show(top);
    if (app->is_quitting)
        return !top->is_leaving;
    bool fed = !top->is_closed && top->view && top->view->feed && top->view->feed(top);
    return fed || app->is_quitting || app->top != top || find_closed(app);
}

void app_settle(struct app *app)
{
    do
        app->wake_at = NEVER;
    while (app->top && step(app));
}

static bool set_alarm(struct app *app)
{
    if (app->wake_at == NEVER)
        return evtimer_del(app->alarm) == 0;

    struct timeval delay = timeval_of_ms(int64_max(app->wake_at - monotonic_ms(), 1));
    return evtimer_add(app->alarm, &delay) == 0;
}

void app_run(struct app *app)
{
    for (app_settle(app); app->top; app_settle(app)) {
        if (!set_alarm(app) || event_base_loop(app->base, EVLOOP_ONCE) != 0) {
            app_fail(app, "the event loop failed: start gomoku again");
            return;
        }
    }
}

static void on_alarm(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    (void)argument; /* waking the loop is all that it is for */
}

static void on_input(evutil_socket_t fd, short what, void *argument)
{
    struct app *app = argument;

    (void)fd;
    (void)what;
    if (app->frontend->read)
        app->frontend->read(app);
}

/* After Ctrl-Z the window may have changed too. */
static void on_signal(evutil_socket_t number, short what, void *argument)
{
    struct app *app = argument;

    (void)what;
    if (number == SIGWINCH || number == SIGCONT) {
        if (app->frontend->resize)
            app->frontend->resize();
        return;
    }
    if (number == SIGINT)
        app_ask_to_quit(app);
    else
        app_quit(app);
    if (app->is_quitting)
        app->signal = number;
}

/* epoll refuses a regular file, which standard input may be. */
static struct event_base *new_event_base(void)
{
    struct event_config *config = event_config_new();
    struct event_base *base = NULL;

    if (config && event_config_require_features(config, EV_FEATURE_FDS) == 0)
        base = event_base_new_with_config(config);
    if (config)
        event_config_free(config);
    return base;
}

/* Under nohup, a hang-up stays ignored. */
static bool watch_signals(struct app *app)
{
    static const int numbers[APP_SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGCONT};
    struct sigaction before;

    for (int i = 0; i < APP_SIGNAL_COUNT; i++) {
        if (sigaction(numbers[i], NULL, &before) != 0)
            return false;
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN)
            continue;
        app->signals[i] = evsignal_new(app->base, numbers[i], on_signal, app);
        if (!app->signals[i] || event_add(app->signals[i], NULL) != 0)
            return false;
    }
    return signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

bool app_open(struct app *app, struct problem *problem)
{
    app->typed.limit = COMMAND_MAX_BYTES;
    app->base = new_event_base();
    if (app->base) {
        app->input = event_new(app->base, STDIN_FILENO, EV_READ, on_input, app);
        app->alarm = evtimer_new(app->base, on_alarm, app);
    }
    return (app->input && app->alarm && watch_signals(app)) ||
           FAIL(problem, "can't start the event loop: close some programs and try again");
}

static void free_event(struct event *event)
{
    if (event)
        event_free(event);
}

void app_close(struct app *app)
{
    app_quit(app);
    while (app->top)
        remove_screen(app, &app->top);
    for (int i = 0; i < APP_SIGNAL_COUNT; i++)
        free_event(app->signals[i]);
    free_event(app->input);
    free_event(app->alarm);
    if (app->base)
        event_base_free(app->base);
    lines_reset(&app->typed);
}
