#include "client/tui/game_screen.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/tui/terminal.h"
#include "common/os/monotonic.h"

static void follow_position(struct game_screen *screen)
{
    const struct model *model = &screen->app->model;
    int shown = app_moves_shown(screen->app);
    int middle = model->board.size / 2;

    if (model->move_count == 0)
        game_move_cursor(screen, (struct point){middle, middle});
    else if (shown > 0 && !point_is_pass(model->moves[shown - 1].at))
        screen->focus = model->moves[shown - 1].at;
    if (model->state != ROOM_WAITING && screen->notice_tone != TONE_CHAT)
        screen->notice.text[0] = '\0';
    screen->cursor_was_clicked = false;
}

/* Wakes only when a time on the screen is about to change. */
static void schedule_tick(struct game_screen *screen)
{
    const struct model *model = &screen->app->model;
    int64_t now = monotonic_ms();
    int64_t clock = model->has_clocks ? model_clock_ms(model, model->to_act, now) : 0;
    int64_t delay = NEVER;

    if (clock > 0)
        delay = clock % (clock < TENTHS_BELOW_MS ? 100 : 1000) + 1;
    if (model->grace_due > now)
        delay = int64_min(delay, (model->grace_due - now) % 1000 + 1);
    if (delay == NEVER)
        return;
    struct timeval timeout = timeval_of_ms(delay);
    if (evtimer_add(screen->events[SCREEN_TICK], &timeout) != 0)
        app_fail(screen->app, "out of memory");
}

/* So that Enter takes it. */
static void follow_hint(struct game_screen *screen, const struct hint *hint)
{
    if (!point_is_pass(hint->at))
        game_move_cursor(screen, hint->at);
    else if (screen->prompt.length == 0 && !screen->chatting)
        prompt_set(&screen->prompt, hint->command.text);
}

static void game_screen_show(void *argument)
{
    struct game_screen *screen = argument;

    if (screen->app->position_changed)
        follow_position(screen);
    if (screen->app->has_new_hint)
        follow_hint(screen, &screen->app->hint);
    game_paint(screen);
    schedule_tick(screen);
}

static void on_keyboard(evutil_socket_t fd, short what, void *argument)
{
    struct game_screen *screen = argument;
    struct app *app = screen->app;

    (void)fd;
    (void)what;
    for (struct press press; app->stage != STAGE_GOODBYE && keys_read(&press, false);)
        game_take_press(screen, &press);
    /* Keys that come after leaving belong to what follows, and must not wake this loop again. */
    if ((app->stage == STAGE_GOODBYE || terminal_has_hung_up()) &&
        event_del(screen->events[SCREEN_KEYBOARD]) == 0 && app->stage != STAGE_GOODBYE)
        app_leave(app);
    app_advance(app);
}

/* Also after Ctrl-Z, since the window may have changed meanwhile. */
static void on_resize(evutil_socket_t fd, short what, void *argument)
{
    terminal_follow_resize();
    on_keyboard(fd, what, argument);
}

static void on_tick(evutil_socket_t fd, short what, void *argument)
{
    struct game_screen *screen = argument;

    (void)fd;
    (void)what;
    app_show(screen->app);
}

static void game_screen_close(void *argument)
{
    struct game_screen *screen = argument;

    for (int i = 0; i < SCREEN_EVENT_COUNT; i++)
        if (screen->events[i])
            event_free(screen->events[i]);
    free(screen);
}

static bool listen_to_terminal(struct game_screen *screen)
{
    struct event_base *base = screen->app->base;
    struct event **events = screen->events;

    events[SCREEN_KEYBOARD] =
        event_new(base, STDIN_FILENO, EV_READ | EV_PERSIST, on_keyboard, screen);
    events[SCREEN_RESIZE] = evsignal_new(base, SIGWINCH, on_resize, screen);
    events[SCREEN_CONTINUED] = evsignal_new(base, SIGCONT, on_resize, screen);
    events[SCREEN_TICK] = evtimer_new(base, on_tick, screen);
    for (int i = 0; i < SCREEN_EVENT_COUNT; i++)
        if (!events[i] || (i != SCREEN_TICK && event_add(events[i], NULL) != 0))
            return false;
    event_active(events[SCREEN_KEYBOARD], EV_READ, 0); /* curses may hold keys typed ahead */
    return true;
}

static void *game_screen_open(struct app *app)
{
    struct game_screen *screen = calloc(1, sizeof *screen);
    int middle = app->model.board.size / 2;

    if (screen) {
        screen->app = app;
        screen->cursor = (struct point){middle, middle};
        if (terminal_open() && listen_to_terminal(screen))
            return screen;
        game_screen_close(screen);
    }
    app_fail(app, "can't use this terminal: check TERM, or add --plain");
    return NULL;
}

static void game_screen_note(void *argument, enum tone tone, const char *text)
{
    struct game_screen *screen = argument;
    bool has_panel = screen->layout.panel.width > 0;
    /* With no panel, chat has only the notice's row, and keeps it until the user acts. */
    bool shows_chat = screen->notice_tone == TONE_CHAT && *screen->notice.text;

    if (tone != TONE_REFUSAL && tone != TONE_MOVE)
        news_add(&screen->news, tone, text);
    if (tone == TONE_REFUSAL || tone == TONE_NOTICE ||
        (!has_panel && (tone == TONE_CHAT || !shows_chat))) {
        screen->notice = sentence_of("%s", text);
        screen->notice_tone = tone;
    }
}

static void game_screen_help(void *argument)
{
    struct game_screen *screen = argument;

    screen->showing_help = true;
    screen->help_start = 0;
}

const struct view full_screen_view = {.open = game_screen_open,
                                      .close = game_screen_close,
                                      .note = game_screen_note,
                                      .show = game_screen_show,
                                      .help = game_screen_help,
                                      .ring = terminal_ring,
                                      .keeps_last_position = true};
