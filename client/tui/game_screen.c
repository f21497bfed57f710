/* The full-screen view of a game: what each key and click does, and what is drawn where. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/app.h"
#include "client/orders.h"
#include "client/tui/board_view.h"
#include "client/tui/help_page.h"
#include "client/tui/panel.h"
#include "client/tui/prompt.h"
#include "client/tui/terminal.h"
#include "protocol/monotonic.h"

struct game_screen {
    struct app *app;
    struct event *keyboard, *resize, *tick;
    struct layout layout;
    struct point cursor;
    struct point focus; /* what a scrolling board keeps in view */
    struct prompt prompt;
    struct news news;
    struct sentence notice; /* until the next key or move */
    enum tone notice_tone;
    struct sentence question_seen; /* when the user began to type */
    bool showing_help;
};

static void paint_help(void)
{
    struct area area = paint_screen();

    paint_text(0, 1, area.width, STYLE_TITLE, "Keys");
    area = (struct area){1, 3, area.height - 1, area.width - 3};
    int rows = help_paint_keys(area) + 1;
    paint_text(area.top + rows++, 1, area.width, STYLE_TITLE, "Commands: type one, then Enter");
    area.top += rows;
    area.height -= rows;
    rows = help_paint_orders(area) + 1;
    paint_text(area.top + rows, 1, area.width, STYLE_FAINT,
               "[X] is the last move and *X* the winning line. Esc returns to the game.");
    paint_finish(-1, 0);
}

/* A question keeps the notice's row, so a notice then stands in for the status. */
static void paint_messages(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct model *model = &screen->app->model;
    struct sentence question = narrate_question(model);
    bool refusal = screen->notice_tone == TONE_REFUSAL;
    bool displaces = *question.text && *screen->notice.text && (refusal || !layout->panel.width);

    if (!displaces)
        paint_text(layout->status_row, layout->left, layout->width, STYLE_STRONG,
                   narrate_status(model, monotonic_ms()).text);
    if (displaces || !*question.text)
        paint_text(displaces ? layout->status_row : layout->notice_row, layout->left, layout->width,
                   refusal ? STYLE_REFUSAL : STYLE_TEXT, screen->notice.text);
    paint_text(layout->notice_row, layout->left, layout->width, STYLE_QUESTION, question.text);
}

static const char *choose_hint(const struct model *model)
{
    if (!model->is_player)
        return "Type say and a message to chat, or q to quit, then Enter.   ? help";
    if (model_has_question(model))
        return "Type y or n, then Enter.   ? help   Ctrl-C quit";
    return "Type a point or use the arrows, then Enter; or click.   ? help   Ctrl-C quit";
}

/* The points that the prompt proposes so far, and how many they are. */
static int read_proposal(const struct game_screen *screen, struct point_set *points)
{
    struct prompt typed = screen->prompt;
    char *rest = typed.text;
    const char *word = text_next_word(&rest);
    struct action action;

    if (!word || !text_equal_folded(word, "propose") ||
        !action_parse(ACTION_PROPOSE, rest, &action))
        return 0;
    for (int i = 0; i < action.count; i++)
        point_set_add(points, action.proposed[i]);
    return action.count;
}

static void paint_game(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct model *model = &screen->app->model;
    struct diagram diagram = model_diagram(model);
    bool has_cursor = model->is_player && model->state == ROOM_PLAYING;
    struct guide guide = model->guide;
    int left = layout->left;

    if (diagram.guide && read_proposal(screen, &guide.choices) > 0)
        diagram.guide = &guide;
    int used = paint_text(layout->title_row, left, layout->width, STYLE_TITLE, "Gomoku");
    if (screen->app->options->mode != MODE_LOCAL)
        paint_text(layout->title_row, left + used + 2, layout->width, STYLE_FAINT,
                   sentence_of("room %s", model->room).text);
    board_view_paint(layout, &diagram, has_cursor ? &screen->cursor : NULL);
    if (layout->panel.width > 0)
        panel_paint(layout->panel, model, &screen->news);
    else
        panel_paint_names(layout->names_row, left, layout->width, model);
    paint_messages(screen);
    paint_text(layout->hint_row, left, layout->width, STYLE_FAINT, choose_hint(model));

    used = paint_text(layout->prompt_row, left, layout->width, STYLE_STRONG, "> ");
    int end = prompt_paint(&screen->prompt, layout->prompt_row, left + used, layout->width - used);
    if (has_cursor && screen->prompt.length == 0)
        paint_text(layout->prompt_row, end, layout->width, STYLE_FAINT,
                   point_name(screen->cursor).text);
    paint_finish(layout->prompt_row, end);
}

static void move_cursor(struct game_screen *screen, struct point to)
{
    int last = screen->app->model.board.size - 1;

    screen->cursor = (struct point){int_clamp(to.col, 0, last), int_clamp(to.row, 0, last)};
    screen->focus = screen->cursor;
}

static void follow_position(struct game_screen *screen)
{
    const struct model *model = &screen->app->model;
    int middle = model->board.size / 2;

    if (model->move_count > 0)
        screen->focus = model->moves[model->move_count - 1].at;
    else
        move_cursor(screen, (struct point){middle, middle});
    if (model->state != ROOM_WAITING && screen->notice_tone != TONE_CHAT)
        screen->notice.text[0] = '\0';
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
        delay = earlier(delay, (model->grace_due - now) % 1000 + 1);
    if (delay == NEVER)
        return;
    struct timeval timeout = {.tv_sec = delay / 1000, .tv_usec = delay % 1000 * 1000};
    if (evtimer_add(screen->tick, &timeout) != 0)
        app_fail(screen->app, "out of memory");
}

static void game_screen_show(void *argument)
{
    struct game_screen *screen = argument;

    if (screen->app->position_changed)
        follow_position(screen);
    layout_update(&screen->layout, paint_screen(), screen->app->model.board.size, screen->focus);
    paint_clear();
    if (!screen->layout.fits)
        help_paint_too_small();
    else if (screen->showing_help)
        paint_help();
    else
        paint_game(screen);
    schedule_tick(screen);
}

static void submit(struct game_screen *screen, const char *line)
{
    screen->notice.text[0] = '\0';
    lines_feed(&screen->app->typing->lines, line, strlen(line));
    lines_finish(&screen->app->typing->lines);
    app_advance(screen->app);
}

/* When fifth moves are due, a chosen point joins the list in the prompt, and Enter sends it. */
static bool add_to_proposal(struct game_screen *screen)
{
    static const char word[] = "propose";
    const struct model *model = &screen->app->model;
    bool begun = strncmp(screen->prompt.text, word, strlen(word)) == 0;

    if (!model_is_my_turn(model) || !(model->guide.can & action_bit(ACTION_PROPOSE)) ||
        (!begun && (model->guide.can & action_bit(ACTION_MOVE))))
        return false;
    prompt_set(&screen->prompt, sentence_of("%s %s", begun ? screen->prompt.text : word,
                                            point_name(screen->cursor).text)
                                    .text);
    return true;
}

/* Enter adds the cursor's point until the proposal is complete. */
static bool enter_extends_proposal(struct game_screen *screen)
{
    struct point_set points = {0};
    int count = read_proposal(screen, &points);
    bool wants_more =
        count > 0
            ? count < screen->app->model.guide.proposals && !point_set_has(&points, screen->cursor)
            : screen->prompt.length == 0 || strcmp(screen->prompt.text, "propose") == 0;

    return wants_more && add_to_proposal(screen);
}

static void press_enter(struct game_screen *screen)
{
    struct prompt typed = screen->prompt;
    const struct model *model = &screen->app->model;

    if (enter_extends_proposal(screen))
        return;
    prompt_clear(&screen->prompt);
    if (*screen->question_seen.text && orders_is_answer(typed.text) &&
        strcmp(screen->question_seen.text, narrate_question(model).text) != 0)
        app_note(screen->app, TONE_REFUSAL, "The question changed while you typed.");
    else if (typed.length > 0)
        submit(screen, typed.text);
    else if (model->is_player && model->state == ROOM_PLAYING && screen->layout.fits)
        submit(screen, point_name(screen->cursor).text);
}

/* A point that is half typed would otherwise spoil the next one, or be placed by Enter. */
static void drop_typed_point(struct game_screen *screen)
{
    struct point at;

    if (screen->prompt.length == 1 || point_parse(screen->prompt.text, &at))
        prompt_clear(&screen->prompt);
}

static void click(struct game_screen *screen, const struct press *press)
{
    struct point at;

    if (!layout_point_at(&screen->layout, press->row, press->column, &at))
        return;
    drop_typed_point(screen);
    screen->cursor = at;
    if (!add_to_proposal(screen))
        submit(screen, point_name(at).text);
}

static void step_cursor(struct game_screen *screen, int across, int up)
{
    drop_typed_point(screen);
    move_cursor(screen, point_step(screen->cursor, (struct point){across, up}, 1));
}

static void edit(struct game_screen *screen, const struct press *press)
{
    struct point at;

    if (screen->prompt.length == 0)
        screen->question_seen = model_has_question(&screen->app->model)
                                    ? narrate_question(&screen->app->model)
                                    : sentence_of("%s", "");
    if (screen->prompt.length == 0 && text_fold(press->character) == '?')
        screen->showing_help = true;
    else if (prompt_edit(&screen->prompt, press) && point_parse(screen->prompt.text, &at) &&
             point_within(at, screen->app->model.board.size))
        move_cursor(screen, at);
}

static void take_press(struct game_screen *screen, const struct press *press)
{
    switch (press->kind) {
    case PRESS_ENTER:
        press_enter(screen);
        break;
    case PRESS_CLICK:
        click(screen, press);
        break;
    case PRESS_UP:
    case PRESS_DOWN:
        step_cursor(screen, 0, press->kind == PRESS_UP ? 1 : -1);
        break;
    case PRESS_LEFT:
    case PRESS_RIGHT:
        step_cursor(screen, press->kind == PRESS_RIGHT ? 1 : -1, 0);
        break;
    case PRESS_ESCAPE:
        prompt_clear(&screen->prompt);
        break;
    case PRESS_HELP:
        screen->showing_help = true;
        break;
    case PRESS_REDRAW:
        paint_afresh();
        break;
    case PRESS_END_OF_INPUT:
        if (screen->prompt.length == 0)
            app_leave(screen->app);
        break;
    default:
        edit(screen, press);
    }
}

/* Any key closes the help. A letter or digit also starts a point, as it does at any moment. */
static bool closes_help_only(struct game_screen *screen, const struct press *press)
{
    uint32_t character = text_fold(press->character);

    if (!screen->showing_help || press->kind == PRESS_OTHER)
        return false;
    screen->showing_help = false;
    return press->kind != PRESS_CHARACTER || character == '?' || character == ' ';
}

static void on_keyboard(evutil_socket_t fd, short what, void *argument)
{
    struct game_screen *screen = argument;
    struct app *app = screen->app;

    (void)fd;
    (void)what;
    for (struct press press; keys_read(&press, false);)
        if (app->stage != STAGE_GOODBYE && !closes_help_only(screen, &press))
            take_press(screen, &press);
    if (terminal_has_hung_up() && event_del(screen->keyboard) == 0)
        app_leave(app);
    app_advance(app);
}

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

    if (screen->keyboard)
        event_free(screen->keyboard);
    if (screen->resize)
        event_free(screen->resize);
    if (screen->tick)
        event_free(screen->tick);
    free(screen);
}

static bool listen_to_terminal(struct game_screen *screen)
{
    struct event_base *base = screen->app->base;

    screen->keyboard = event_new(base, STDIN_FILENO, EV_READ | EV_PERSIST, on_keyboard, screen);
    screen->resize = evsignal_new(base, SIGWINCH, on_resize, screen);
    screen->tick = evtimer_new(base, on_tick, screen);
    return screen->keyboard && screen->resize && screen->tick &&
           event_add(screen->keyboard, NULL) == 0 && evsignal_add(screen->resize, NULL) == 0;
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

    if (tone != TONE_REFUSAL)
        news_add(&screen->news, tone, text);
    /* With no panel, chat has only this row, and keeps it until the user acts. */
    bool shows_chat = screen->notice_tone == TONE_CHAT && *screen->notice.text;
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
}

const struct view full_screen_view = {game_screen_open, game_screen_close, game_screen_note,
                                      game_screen_show, game_screen_help,  true};
