/* A room in plain lines. */
#include "client/plain/console.h"
#include "client/plain/views.h"
#include "client/play/room_screen.h"
#include "client/text/help.h"
#include "common/os/monotonic.h"

struct room_view {
    bool asks_again; /* the last line did nothing, so the status and the question are repeated */
};

static bool introduce(struct screen *screen, struct problem *problem)
{
    const struct model *model = &((struct visit *)screen)->model;
    const struct player *black = &model->players[COLOR_BLACK];
    const struct player *white = &model->players[COLOR_WHITE];

    (void)problem;
    print_line(sentence_of("Room %s, %s.", model->room, narrate_rules(model).text).text);
    print_line(narrate_players(narrate_name(black->name, black->is_claimed).text,
                               narrate_name(white->name, white->is_claimed).text)
                   .text);
    if (model->is_player)
        print_line(_("Type a point such as b2 to place a stone, or ? for the commands."));
    return true;
}

static void note(struct screen *screen, enum tone tone, const char *text)
{
    struct room_view *view = screen->view_state;

    print_line(text);
    console_flush(screen->app);
    view->asks_again |= tone == TONE_REFUSAL;
}

static void print_position(const struct visit *visit)
{
    const struct model *model = &visit->model;
    bool draws = visit_settings(visit)->prefers[PREFER_PLAIN_BOARD] || visit->board_was_asked_for;
    struct board earlier_board;
    struct diagram diagram = visit_diagram(visit, &earlier_board);

    if (draws && (model->state != ROOM_WAITING || model->has_result))
        console_print_board(visit->screen.app, &diagram);
    if (model->to_act != COLOR_NONE)
        print_line(narrate_forbidden(model).text);
}

static void print_status(const struct visit *visit)
{
    const struct model *model = &visit->model;
    int64_t now = monotonic_ms();

    if (model->has_clocks)
        print_line(sentence_of("Clocks: %s %s, %s %s.", model->players[COLOR_BLACK].name,
                               narrate_clock(model, COLOR_BLACK, now).text,
                               model->players[COLOR_WHITE].name,
                               narrate_clock(model, COLOR_WHITE, now).text)
                       .text);
    print_line(visit_status(visit).text);
}

static void show(struct screen *screen)
{
    const struct visit *visit = (struct visit *)screen;
    struct room_view *view = screen->view_state;
    bool asks_again = view->asks_again || visit->help_was_asked_for;

    if (visit->help_was_asked_for)
        help_print(visit_audience(visit), *visit->model.tournament != '\0');
    if (visit->position_changed)
        print_position(visit);
    if (visit->position_changed || (asks_again && !visit->model.has_result))
        print_status(visit);
    if (visit->position_changed || visit->question_changed || asks_again)
        print_line(visit_question(visit).text);
    if (visit->position_changed && visit_offers_review(visit) && !visit_is_scripted(visit))
        print_line(_("Type review to go through the game with the computer."));
    view->asks_again = false;
    console_flush(screen->app);
}

static bool feed(struct screen *screen)
{
    console_await_input(screen->app);
    return room_screen_step((struct visit *)screen);
}

const struct view plain_room_view = {
    .size = sizeof(struct room_view), .open = introduce, .show = show, .feed = feed, .note = note};
