#include "client/play/visit.h"

#include <string.h>

#include "client/net/unfinished.h"
#include "client/play/second_try.h"
#include "common/os/monotonic.h"

bool visit_is_idle(const struct visit *visit)
{
    return visit->stage == VISIT_INSIDE && client_session_is_idle(visit->session);
}

/* Walking away from the keyboard is not resigning, and an empty local board is no game. */
bool visit_has_game_to_keep(const struct visit *visit)
{
    const struct model *model = &visit->model;

    return model->is_player && model->state == ROOM_PLAYING &&
           (model->move_count > 0 || !visit_is_local(visit));
}

bool visit_has_unfinished_game(const struct visit *visit)
{
    struct plan plan = {visit->session->where, visit->wish};
    struct path database;

    plan.where.config.db = visit->screen.app->options->plan.where.config.db;
    return plan.where.kind != SERVER_REMOTE && unfinished_find_any(&plan, &database);
}

void visit_note(struct visit *visit, enum tone tone, const char *format, ...)
{
    const struct view *view = visit->screen.view;
    char text[SERVER_LINE_MAX_BYTES];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, translate(format), args);
    va_end(args);
    text_sanitize(text, strlen(text));
    if (view && view->note && *text)
        view->note(&visit->screen, tone, text);
}

bool visit_check_online(struct visit *visit)
{
    if (visit->model.offline)
        visit_note(visit, TONE_REFUSAL, "There is no connection: type it again when it is back.");
    return !visit->model.offline;
}

/* A person sees the reason in the menu below. A script needs the exit status too. */
void visit_fail(struct visit *visit, const char *format, ...)
{
    struct app *app = visit->screen.app;
    struct problem problem;
    va_list args;

    if (visit->screen.is_closed)
        return;
    va_start(args, format);
    text_vformat(problem.text, sizeof problem.text, translate(format), args);
    va_end(args);
    visit->stage = VISIT_LEAVING;
    screen_fail(&visit->screen, "%s", problem.text);
    if (app->is_scripted && visit->has_entered) {
        app_fail(app, "%s", problem.text);
    } else if (app->is_scripted) {
        app->has_failed = true;
        app->problem = problem;
    }
}

/* A built-in server stops with its client, and the game with it. */
static void note_running_game(struct visit *visit)
{
    const struct model *model = &visit->model;
    int64_t grace_s = model->grace_s > 0 ? model->grace_s : LEFT_GAME_COUNTS_MAX_S;
    bool runs_on = visit->session->where.kind == SERVER_REMOTE;

    if (visit_has_game_to_keep(visit) && !visit_has_hints(visit) && !visit->wish.is_bot)
        fair_play_note_game(&visit->running_game, visit->seat.token,
                            runs_on ? int64_min(grace_s, LEFT_GAME_COUNTS_MAX_S) : 0);
    else
        fair_play_end_game(&visit->running_game, visit->seat.token);
}

void visit_save_seat(struct visit *visit)
{
    struct saved_seat *seat = &visit->seat;
    struct problem problem;
    /* At one keyboard there is nothing to come back to but a game in progress. */
    bool worth_keeping = !visit_is_local(visit) || visit_has_game_to_keep(visit);

    note_running_game(visit);
    if (!worth_keeping) {
        saved_erase(seat);
    } else if (*seat->token && *seat->server.text && !*seat->file.text &&
               !saved_write(seat, &visit->model, &problem)) {
        visit_note(visit, TONE_NOTICE, "Your seat can't be saved (%s), so don't quit in mid-game.",
                   problem.text);
        seat->server.text[0] = '\0';
    }
}

void visit_keep_tally(struct visit *visit)
{
    const struct model *model = &visit->model;
    struct sentence tally = narrate_tally(model);
    bool has_games =
        model->draws + model->players[COLOR_BLACK].wins + model->players[COLOR_WHITE].wins > 0;
    int worth = 2 * model->is_player + has_games;

    if (*tally.text && worth >= visit->screen.app->tally_worth) {
        visit->screen.app->tally = tally;
        visit->screen.app->tally_worth = worth;
    }
}

int visit_moves_shown(const struct visit *visit)
{
    return visit->looking_back ? int_min(visit->looking_at, visit->model.move_count)
                               : visit->model.move_count;
}

void visit_look_at(struct visit *visit, int moves)
{
    int before = visit_moves_shown(visit);

    visit->looking_at = int_max(moves, 0);
    visit->looking_back = visit->looking_at < visit->model.move_count;
    visit->position_changed |= visit_moves_shown(visit) != before;
}

struct diagram visit_diagram(const struct visit *visit, struct board *earlier_board)
{
    const struct model *model = &visit->model;
    const bool *prefers = visit_settings(visit)->prefers;
    struct diagram diagram = model_diagram(model);
    int shown = visit_moves_shown(visit);

    if (visit->looking_back) {
        game_first_position(&model->options.game, earlier_board);
        board_play(earlier_board, model->moves, shown);
        diagram = (struct diagram){.board = earlier_board,
                                   .last_move = shown > 0 ? &model->moves[shown - 1].at : NULL};
    }
    diagram.numeric_labels = prefers[PREFER_NUMERIC_LABELS] || narrate_uses_numbers();
    if (prefers[PREFER_NUMBERS]) {
        diagram.numbered = model->moves;
        diagram.numbered_count = shown;
    }
    return diagram;
}

struct sentence visit_status(const struct visit *visit)
{
    struct sentence now = narrate_status(&visit->model, monotonic_ms());

    if (!visit->looking_back)
        return now;
    return sentence_of("Looking back at move %d. %s", visit_moves_shown(visit), now.text);
}

struct sentence visit_question(const struct visit *visit)
{
    const struct model *model = &visit->model;
    struct sentence question = narrate_question(model);
    bool both_here = !model->players[COLOR_BLACK].away && !model->players[COLOR_WHITE].away;

    if (visit_ends_second_try(visit))
        return sentence_of("%s %s", second_try_verdict(visit->wish.second_try).text,
                           visit->screen.app->frontend->is_full_screen
                               ? _("Enter leads back to the review.")
                               : _("q leads back to the review."));
    if (visit_leads_to_table(visit) && !model->offline && !visit_is_scripted(visit))
        return visit->screen.app->frontend->is_full_screen
                   ? sentence_of("Enter leads back to the table.")
                   : sentence_of("q leads back to the table.");
    if (visit_is_scripted(visit) || !visit->session->has_details || model->offline ||
        !model_has_question(model) || model->offer != OFFER_NONE || !both_here)
        return question;
    return sentence_of("%s Or type rules, to change them first.", question.text);
}
