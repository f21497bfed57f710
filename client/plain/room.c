/* The plain view: the game in ordinary lines, for pipes, logs and screen readers. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/screen/app.h"
#include "client/text/help.h"
#include "common/os/monotonic.h"

struct plain {
    struct app *app;
    struct event *input;
    bool ask_again;
};

static void print(struct plain *plain, const char *text, const char *end)
{
    if (*text && (printf("%s%s", text, end) < 0 || fflush(stdout) != 0))
        app_fail(plain->app, "can't write the output (%s): check where it goes", strerror(errno));
}

static void on_input(evutil_socket_t fd, short what, void *argument)
{
    struct plain *plain = argument;
    struct app *app = plain->app;
    char bytes[4096];
    ssize_t length = read(fd, bytes, sizeof bytes);

    (void)what;
    if (length > 0) {
        lines_feed(&app->typing->lines, bytes, (size_t)length);
    } else if (length == 0) {
        lines_finish(&app->typing->lines);
        app->typing->ended = true;
    } else if (errno != EINTR && errno != EAGAIN) {
        app_fail(app, "can't read the input (%s): check where it comes from", strerror(errno));
    }
    if (app->typing->lines.queue.failed)
        app_fail(app, "out of memory");
    app_advance(app);
}

/* Reads only when the lines so far are used up, so that an endless pipe takes no memory. */
static void ask_for_input(struct plain *plain)
{
    struct app *app = plain->app;

    if (!app->typing->ended && !lines_ready(&app->typing->lines) &&
        event_add(plain->input, NULL) != 0)
        app_fail(app, "can't wait for input: check where it comes from");
}

static void introduce(struct plain *plain)
{
    const struct model *model = &plain->app->model;
    const char *black = model->players[COLOR_BLACK].name;
    const char *white = model->players[COLOR_WHITE].name;

    print(plain, sentence_of("Room %s, %s.", model->room, narrate_rules(model).text).text, "\n");
    print(plain, narrate_players(black, white).text, "\n");
    if (model->is_player)
        print(plain, _("Type a point such as b2 to place a stone, or ? for the commands."), "\n");
}

static void *plain_open(struct app *app)
{
    struct plain *plain = calloc(1, sizeof *plain);

    if (plain)
        plain->input = event_new(app->base, STDIN_FILENO, EV_READ, on_input, plain);
    if (!plain || !plain->input) {
        free(plain);
        app_fail(app, "out of memory");
        return NULL;
    }
    plain->app = app;
    app->scripted = !isatty(STDIN_FILENO);
    introduce(plain);
    return plain;
}

static void plain_close(void *screen)
{
    struct plain *plain = screen;

    event_free(plain->input);
    free(plain);
}

static void plain_note(void *screen, enum tone tone, const char *text)
{
    struct plain *plain = screen;

    print(plain, text, "\n");
    plain->ask_again |= tone == TONE_REFUSAL;
}

static void print_board(struct plain *plain)
{
    struct board earlier_board;
    struct diagram diagram = app_diagram(plain->app, &earlier_board);
    struct buffer drawing = {0};

    diagram_write(&drawing, &diagram, "");
    if (drawing.failed)
        app_fail(plain->app, "out of memory");
    print(plain, buffer_text(&drawing), "");
    buffer_free(&drawing);
}

static void print_status(struct plain *plain)
{
    const struct model *model = &plain->app->model;
    int64_t now = monotonic_ms();

    if (model->has_clocks)
        print(plain,
              sentence_of("Clocks: %s %s, %s %s.", model->players[COLOR_BLACK].name,
                          narrate_clock(model, COLOR_BLACK, now).text,
                          model->players[COLOR_WHITE].name,
                          narrate_clock(model, COLOR_WHITE, now).text)
                  .text,
              "\n");
    print(plain, app_status(plain->app).text, "\n");
}

static void plain_show(void *screen)
{
    struct plain *plain = screen;
    const struct app *app = plain->app;
    const struct model *model = &app->model;

    bool draws = app->options->settings->prefers[PREFER_PLAIN_BOARD] || app->board_was_asked_for;
    if (app->position_changed && draws && (model->state != ROOM_WAITING || model->has_result))
        print_board(plain);
    if (app->position_changed && model->to_act != COLOR_NONE)
        print(plain, narrate_forbidden(model).text, "\n");
    if (app->position_changed || (plain->ask_again && !model->has_result))
        print_status(plain);
    if (app->position_changed || app->question_changed || plain->ask_again)
        print(plain, narrate_question(model).text, "\n");
    plain->ask_again = false;
    ask_for_input(plain);
}

static void plain_help(void *screen)
{
    struct plain *plain = screen;

    help_print();
    plain->ask_again = true;
}

/* A pipe or a file gets no control character. */
static void plain_ring(void)
{
    if (isatty(STDOUT_FILENO))
        putchar('\a');
}

const struct view plain_view = {.open = plain_open,
                                .close = plain_close,
                                .note = plain_note,
                                .show = plain_show,
                                .help = plain_help,
                                .ring = plain_ring};
