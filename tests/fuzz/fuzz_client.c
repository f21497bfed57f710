/* Any bytes from a server into the real client, with a view that checks all that it would show. */
#include <string.h>

#include "client/screen/app.h"
#include "tests/fuzz/fuzz.h"

static void check_text(const char *text)
{
    REQUIRE(text_check(text, strlen(text)) == TEXT_CLEAN);
}

static void *open_view(struct app *app)
{
    return app;
}

static void do_nothing(void *screen)
{
    (void)screen;
}

static void check_note(void *screen, enum tone tone, const char *text)
{
    (void)screen;
    (void)tone;
    check_text(text);
}

static void check_model(void *screen)
{
    const struct model *model = &((struct app *)screen)->model;
    struct diagram diagram = model_diagram(model);
    struct buffer drawing = {0};

    REQUIRE(model->board.size >= BOARD_MIN_SIZE && model->board.size <= BOARD_MAX_SIZE);
    check_text(narrate_status(model, 0).text);
    check_text(narrate_question(model).text);
    check_text(narrate_rules(model).text);
    check_text(narrate_tally(model).text);
    check_text(narrate_clock(model, model->to_act, model->clocks_read_at).text);
    diagram_write(&drawing, &diagram, "");
    buffer_free(&drawing);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct view view = {.open = open_view,
                                     .close = do_nothing,
                                     .note = check_note,
                                     .show = check_model,
                                     .help = do_nothing};
    static const char typed[] = "b2\ny\nundo\nc3\nsay hi\nn\nnew\n";
    struct settings settings = {0};
    struct client_options options = {
        .settings = &settings, .mode = MODE_JOIN, .name = "ann", .room_options = options_default()};
    struct typing typing = {.lines.limit = COMMAND_MAX_BYTES};
    struct app app = {.options = &options, .view = &view, .typing = &typing, .scripted = true};

    lines_feed(&typing.lines, typed, sizeof typed - 1);
    REQUIRE(app_open(&app));
    for (size_t at = 0; at < size; at += 64)
        link_receive(app.link, (const char *)data + at, size - at < 64 ? size - at : 64);
    check_text(app.outcome.problem.text);
    check_text(app.outcome.tally.text);
    app_close(&app);
    lines_reset(&typing.lines);
    return 0;
}
