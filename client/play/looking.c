/* Which position of the game the user is looking at. */
#include "client/screen/app.h"
#include "common/os/monotonic.h"

int app_moves_shown(const struct app *app)
{
    return app->looking_back ? int_min(app->looking_at, app->model.move_count)
                             : app->model.move_count;
}

void app_look_at(struct app *app, int moves)
{
    int before = app_moves_shown(app);

    app->looking_at = int_max(moves, 0);
    app->looking_back = app->looking_at < app->model.move_count;
    app->position_changed |= app_moves_shown(app) != before;
}

struct diagram app_diagram(const struct app *app, struct board *earlier_board)
{
    const struct model *model = &app->model;
    struct diagram diagram = model_diagram(model);
    int shown = app_moves_shown(app);

    if (app->looking_back) {
        game_first_position(&model->options.game, earlier_board);
        board_play(earlier_board, model->moves, shown);
        diagram = (struct diagram){.board = earlier_board,
                                   .last_move = shown > 0 ? &model->moves[shown - 1].at : NULL};
    }
    diagram.numeric_labels = app->options->settings->prefers[PREFER_NUMERIC_LABELS];
    if (app->options->settings->prefers[PREFER_NUMBERS]) {
        diagram.numbered = model->moves;
        diagram.numbered_count = shown;
    }
    return diagram;
}

struct sentence app_status(const struct app *app)
{
    struct sentence now = narrate_status(&app->model, monotonic_ms());

    if (!app->looking_back)
        return now;
    return sentence_of("Looking back at move %d. %s", app_moves_shown(app), now.text);
}
