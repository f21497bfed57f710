#include "client/tui/game_screen.h"

#include "client/play/room_screen.h"
#include "client/tui/curses/terminal.h"
#include "client/tui/input.h"
#include "client/tui/views.h"
#include "common/os/monotonic.h"

static void follow_position(struct game_screen *screen)
{
    const struct model *model = &screen->visit->model;
    int shown = visit_moves_shown(screen->visit);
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
    const struct model *model = &screen->visit->model;
    int64_t now = monotonic_ms();
    int64_t clock = model->has_clocks ? model_clock_ms(model, model->to_act, now) : 0;
    int64_t delay = NEVER;

    if (clock > 0)
        delay = clock % (clock < TENTHS_BELOW_MS ? 100 : 1000) + 1;
    if (model->grace_due > now)
        delay = int64_min(delay, (model->grace_due - now) % 1000 + 1);
    if (delay != NEVER)
        app_wake_at(screen->visit->screen.app, now + delay);
}

/* So that Enter takes it. */
static void follow_hint(struct game_screen *screen, const struct hint *hint)
{
    if (!point_is_pass(hint->at))
        game_move_cursor(screen, hint->at);
    else if (screen->prompt.length == 0 && !screen->chatting)
        prompt_set(&screen->prompt, hint->command.text);
}

static void show(struct screen *room)
{
    struct game_screen *screen = room->view_state;
    const struct visit *visit = screen->visit;

    if (visit->position_changed)
        follow_position(screen);
    if (visit->has_new_hint)
        follow_hint(screen, &visit->hint);
    if (visit->help_was_asked_for) {
        screen->showing_help = true;
        screen->help_start = 0;
    }
    game_paint(screen);
    schedule_tick(screen);
}

static bool feed(struct screen *room)
{
    struct game_screen *screen = room->view_state;
    struct press press;

    if (room_screen_step(screen->visit))
        return true;
    if (!input_take(room->app, &press))
        return false;
    game_take_press(screen, &press);
    return true;
}

static bool open_view(struct screen *room, struct problem *problem)
{
    struct game_screen *screen = room->view_state;

    screen->visit = (struct visit *)room;
    int middle = screen->visit->model.board.size / 2;
    screen->cursor = (struct point){middle, middle};
    return terminal_open(problem);
}

/* What was typed at this board must not be played on the next. */
static void close_view(struct screen *room)
{
    lines_reset(&room->app->typed);
}

static void note(struct screen *room, enum tone tone, const char *text)
{
    struct game_screen *screen = room->view_state;
    bool has_panel = screen->layout.panel.width > 0;
    /* With no panel, chat has only the notice's row, and keeps it until the user acts. */
    bool shows_chat = screen->notice_tone == TONE_CHAT && *screen->notice.text;

    if (tone != TONE_REFUSAL && tone != TONE_MOVE)
        news_add(&screen->news, tone, text);
    if (tone == TONE_REFUSAL || tone == TONE_NOTICE ||
        (!has_panel && (tone == TONE_CHAT || !shows_chat))) {
        screen->notice = sentence_of("%s", text);
        screen->notice_tone = tone;
    } else if (tone == TONE_NEWS && screen->notice_tone == TONE_NOTICE) {
        screen->notice.text[0] = '\0'; /* later news may contradict it, and the panel keeps both */
    }
}

const struct view tui_room_view = {.size = sizeof(struct game_screen),
                                   .open = open_view,
                                   .close = close_view,
                                   .show = show,
                                   .feed = feed,
                                   .note = note};
