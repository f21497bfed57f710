#include "client/study/advice.h"

#include "client/play/fair_play.h"
#include "common/os/monotonic.h"

/* The best moves are asked for again and again, each time with more time. They wait for the user to
 * stop stepping, since a new question costs a new process. */
enum { SETTLE_MS = 80, FIRST_THINK_MS = 150, GROWTH = 3, LAST_THINK_MS = 15 * 1000 };
enum { SCRIPT_THINK_MS = 1000 };

bool advice_check_finished_game(struct study *study)
{
    if (!study->start_game)
        study->notice = sentence_of("That is for finished games: see Past games.");
    return study->start_game != NULL;
}

bool advice_check_allowed(struct study *study)
{
    struct problem problem;

    if (!advice_check_finished_game(study))
        return false;
    if (fair_play_check(&problem))
        return true;
    study_refuse(study, &problem);
    return false;
}

bool advice_check_open_position(struct study *study)
{
    if (!advice_check_finished_game(study))
        return false;
    if (study->place.line.length > 0)
        study->notice = sentence_of("This position is won already: step back first.");
    return study->place.line.length == 0;
}

static struct question question_here(const struct study *study, int ms)
{
    const struct place *place = &study->place;
    struct question question = question_from_record(place->record, place->shown, ms);

    question.to_move = question.own = place->to_move;
    question.spreads = 1;
    return question;
}

static bool ask(struct study *study, enum goal goal, int ms)
{
    struct question question = question_here(study, ms);
    struct problem problem;

    if (!advice_check_open_position(study) || !advice_check_allowed(study))
        return false;
    if (board_count_empty(&question.board) == 0) {
        study->notice = sentence_of("It is a draw: the board is full.");
        return false;
    }
    if (!question_check(&question, &problem)) {
        study_refuse(study, &problem);
        return false;
    }
    question.goal = study->advice.goal = goal;
    adviser_ask(&study->advice.adviser, study->screen.app->base, &question);
    return true;
}

void advice_hint(struct study *study)
{
    ask(study, GOAL_ACT, HINT_MS);
}

void advice_solve(struct study *study, enum goal goal)
{
    int think_ms = study->screen.app->options->engine.think_ms;

    if (ask(study, goal, think_ms ? think_ms : SOLVE_MS))
        study->notice =
            sentence_of("Looking for a forced win for %s...", narrate_color(study->place.to_move));
}

static void take_solution(struct study *study)
{
    struct advice *advice = &study->advice;
    const struct answer *answer = &advice->adviser.answer;
    const char *side = narrate_color(study->place.to_move);

    advice->line_length = answer->line_length;
    memcpy(advice->line, answer->line, sizeof advice->line);
    if (answer->proof == PROOF_WIN)
        study->notice = sentence_of("Solved: %s wins, starting with %s.", side,
                                    narrate_point(answer->line[0]).text);
    else if (answer->proof == PROOF_UNKNOWN)
        study->notice = sentence_of("The solver has run out of time, with no answer.");
    else if (advice->goal == GOAL_WIN_BY_FOURS)
        study->notice = sentence_of("%s has no win by fours.", side);
    else
        study->notice = sentence_of("%s has no win by open threes and fours.", side);
    study->position_changed |= answer->proof == PROOF_WIN;
    adviser_close(&advice->adviser);
}

static void take_advice(struct study *study)
{
    struct advice *advice = &study->advice;

    if (advice->goal != GOAL_ACT && advice->adviser.has_answer) {
        take_solution(study);
        return;
    }
    struct hint hint = adviser_take_hint(&advice->adviser);
    study->notice = hint.text;
    advice->hinted = hint.at;
}

/* ---- The best moves */

static void drop_best_moves(struct best_moves *best)
{
    adviser_close(&best->adviser);
    *best = (struct best_moves){0};
}

/* A script waits for the answer, so it gets only one. */
static void restart_best_moves(struct study *study)
{
    struct best_moves *best = &study->best;

    best->count = 0;
    best->is_stale = true;
    best->ask_at = best->are_wanted ? monotonic_ms() + SETTLE_MS : 0;
    best->think_ms = study->screen.app->is_scripted ? SCRIPT_THINK_MS : FIRST_THINK_MS;
}

void advice_toggle_best_moves(struct study *study)
{
    if (study->best.are_wanted) {
        drop_best_moves(&study->best);
        study->notice = sentence_of("The best moves are off.");
    } else if (advice_check_allowed(study)) {
        study->best.are_wanted = true;
        restart_best_moves(study);
    }
}

static void ask_for_best_moves(struct study *study)
{
    struct best_moves *best = &study->best;
    struct question question = question_here(study, best->think_ms);
    struct problem problem;

    best->ask_at = 0;
    question.candidates = CANDIDATES_MAX;
    if (!advice_check_allowed(study)) {
        drop_best_moves(best);
    } else if (!question_check(&question, &problem)) {
        adviser_close(&best->adviser);
    } else {
        best->is_stale = false;
        adviser_ask(&best->adviser, study->screen.app->base, &question);
    }
}

static void take_best_moves(struct study *study)
{
    struct best_moves *best = &study->best;
    const struct answer *answer = &best->adviser.answer;

    if (!best->adviser.has_answer) {
        study_refuse(study, &best->adviser.problem);
        drop_best_moves(best);
        return;
    }
    best->count = answer->candidate_count;
    memcpy(best->lines, answer->candidates, sizeof best->lines);
    best->are_new = true;
    best->think_ms *= GROWTH;
    if (best->think_ms <= LAST_THINK_MS && !study->screen.app->is_scripted)
        best->ask_at = monotonic_ms();
}

void advice_start_afresh(struct study *study)
{
    adviser_close(&study->advice.adviser);
    study->advice.hinted = POINT_PASS;
    study->advice.line_length = 0;
    restart_best_moves(study);
}

void advice_update(struct study *study)
{
    struct best_moves *best = &study->best;

    if (adviser_has_finished(&study->advice.adviser))
        take_advice(study);
    if (best->ask_at && monotonic_ms() >= best->ask_at && screen_is_on_top(&study->screen))
        ask_for_best_moves(study);
    if (adviser_has_finished(&best->adviser) && !best->is_stale)
        take_best_moves(study);
    if (best->ask_at && screen_is_on_top(&study->screen))
        app_wake_at(study->screen.app, best->ask_at);
}

void advice_close(struct study *study)
{
    adviser_close(&study->advice.adviser);
    drop_best_moves(&study->best);
}
