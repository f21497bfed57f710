#include "client/records/solve.h"

#include <stdio.h>

#include "client/play/adviser.h"
#include "client/play/fair_play.h"

struct solving {
    struct screen screen;
    struct adviser adviser;
};

/* Scripts read the first line, so it is the same in every language. */
static void print_answer(const struct answer *answer, bool by_fours)
{
    if (answer->proof == PROOF_WIN) {
        printf("win:");
        for (int i = 0; i < answer->line_length; i++)
            printf(" %s", point_name(answer->line[i]).text);
        printf("\n");
    } else if (answer->proof == PROOF_NO_WIN) {
        print_line("no win");
        if (!by_fours)
            print_line(_("There is none by open threes and fours. A slower win may exist."));
    } else {
        print_line("unknown");
        print_line(_("The time ran out; --think MS looks longer."));
    }
}

static void update(struct screen *screen)
{
    struct adviser *adviser = &((struct solving *)screen)->adviser;

    if (!adviser_has_finished(adviser))
        return;
    if (!adviser->has_answer) {
        screen_fail(screen, "%s", adviser->problem.text);
        return;
    }
    print_answer(&adviser->answer, screen->app->options->engine.only_fours);
    if (fflush(stdout) != 0)
        screen_fail(screen, "can't write the output: check where it goes");
    screen_close(screen);
}

static void free_solving(struct screen *screen)
{
    adviser_close(&((struct solving *)screen)->adviser);
}

static void ask_engine(struct solving *solving, const struct record *record)
{
    struct app *app = solving->screen.app;
    const struct engine_options *engine = &app->options->engine;
    const struct room_options *named = &app->options->plan.wish.options;
    struct question question = question_from_record(record, record->move_count,
                                                    engine->think_ms ? engine->think_ms : SOLVE_MS);
    struct problem problem;

    question.goal = engine->only_fours ? GOAL_WIN_BY_FOURS : GOAL_WIN_BY_THREES;
    if (options_named(named, OPTION_FIRST))
        question.to_move = question.own = named->game.first;
    if (record_winning_line(record).length > 0)
        screen_fail(&solving->screen, "the last move has won the game: there is nothing to solve");
    else if (!question_check(&question, &problem) || !fair_play_check(&problem))
        screen_fail(&solving->screen, "%s", problem.text);
    else
        adviser_ask(&solving->adviser, app->base, &question);
}

void solve_open(struct app *app, struct record *record)
{
    static const struct screen_type type = {.update = update, .free = free_solving};
    struct solving *solving = screen_push(app, &type, sizeof *solving);

    if (solving)
        ask_engine(solving, record);
    record_free(record);
}
