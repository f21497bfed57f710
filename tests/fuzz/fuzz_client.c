/* Any bytes from a server into the real client, with a view that checks all that it would show. */
#include <string.h>

#include "client/play/room_screen.h"
#include "tests/fuzz/fuzz.h"

static void check_text(const char *text)
{
    REQUIRE(text_check(text, strlen(text)) == TEXT_CLEAN);
}

static void check_note(struct screen *screen, enum tone tone, const char *text)
{
    (void)screen;
    (void)tone;
    check_text(text);
}

static void check_model(struct screen *screen)
{
    const struct model *model = &((struct visit *)screen)->model;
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

static bool feed(struct screen *screen)
{
    return room_screen_step((struct visit *)screen);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct view view = {.show = check_model, .feed = feed, .note = check_note};
    static const struct frontend frontend = {.views = {[VIEW_ROOM] = &view}};
    static const char typed[] = "b2\ny\nundo\nc3\nsay hi\nn\nnew\n";
    struct settings settings = {0};
    struct client_options options = {
        .mode = MODE_JOIN,
        .plan = {.where.kind = SERVER_REMOTE,
                 .wish = {.name = "ann", .options = options_default()}}};
    struct app app = {
        .options = &options, .settings = &settings, .frontend = &frontend, .is_scripted = true};
    struct client_session session;

    REQUIRE(app_open(&app, &app.problem));
    REQUIRE(client_session_init(&session, app.base, &options.plan.where));
    REQUIRE(room_screen_open(&app, &session, &options.plan.wish, NULL));
    lines_feed(&app.typed, typed, sizeof typed - 1);
    /* A line at a time, since the client says its next command only when the loop wakes. */
    for (size_t at = 0, length; at < size; at += length) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) + 1 - at : size - at;
        link_receive(session.link, (const char *)data + at, length);
        app_settle(&app);
    }
    check_text(app.problem.text);
    check_text(app.tally.text);
    app_close(&app);
    client_session_close(&session);
    return 0;
}
