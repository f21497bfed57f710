#include "client/records/analysis.h"

#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/play/adviser.h"
#include "client/play/fair_play.h"
#include "client/text/graph.h"

enum { MISSED_WINS_TOLD = 3 };

struct analysis {
    struct screen screen;
    struct record *record;
    struct review *review;
    struct adviser adviser;
    struct buffer out;
};

static void show_progress(int done, int total)
{
    struct sentence progress = sentence_of("Analyzing: %d of %d positions", done, total);

    if (isatty(STDERR_FILENO))
        (void)fprintf(stderr, "\r%s%s", progress.text, done == total ? "\n" : "");
    else if (done == total || done % 20 == 1)
        (void)fprintf(stderr, "%s\n", progress.text);
}

static void say(struct analysis *analysis, struct sentence sentence)
{
    buffer_printf(&analysis->out, "%s\n", sentence.text);
}

static void tell_losing_move(struct analysis *analysis, enum color loser, int number)
{
    const struct review *review = analysis->review;

    if (number == 0) {
        say(analysis, sentence_of("%s was lost from the start.", narrate_color(loser)));
        return;
    }
    const struct finding *before = &review->findings[number - 1];
    say(analysis,
        sentence_of("The move that lost the game: %d, %s's %s (chances from %d%% to %d%%).", number,
                    narrate_color(loser), point_name(before->played).text,
                    review_chances(review, number - 1, loser),
                    review_chances(review, number, loser)));
    if (review_was_best(review, number))
        say(analysis, sentence_of("The computer sees nothing better there; --think looks longer."));
    else
        say(analysis, sentence_of("%s was better.", point_name(before->best).text));
}

static void tell_larger_mistake(struct analysis *analysis, enum color loser)
{
    const struct review *review = analysis->review;
    int worst = review_larger_mistake(review);

    if (worst != 0)
        say(analysis,
            sentence_of("A larger mistake came before: %d, %s (from %d%% to %d%%); %s was better.",
                        worst, point_name(review->findings[worst - 1].played).text,
                        review_chances(review, worst - 1, loser),
                        review_chances(review, worst, loser),
                        point_name(review->findings[worst - 1].best).text));
}

static void write_line(struct analysis *analysis, int moves)
{
    const struct finding *finding = &analysis->review->findings[moves];

    buffer_add_char(&analysis->out, ' ');
    for (int i = 0; i < finding->line_length; i++)
        buffer_printf(&analysis->out, "%s %d.%s", i % 10 == 0 && i > 0 ? "\n " : "", moves + 1 + i,
                      point_name(finding->line[i]).text);
    buffer_add_char(&analysis->out, '\n');
}

static void tell_forced_wins(struct analysis *analysis, enum color loser, int losing_move)
{
    const struct review *review = analysis->review;
    int missed = 0;

    for (int moves = 0; moves <= review->move_count; moves++) {
        enum color mover = review->findings[moves].mover;
        if (review->findings[moves].line_length == 0)
            continue;
        bool slipped =
            moves < review->move_count && review_fault(review, moves + 1) == FAULT_MISSED_WIN;
        if (slipped && missed++ < MISSED_WINS_TOLD) {
            say(analysis,
                sentence_of("%s missed a forced win at move %d:", narrate_color(mover), moves + 1));
            write_line(analysis, moves);
        } else if (!slipped && moves >= losing_move && loser == color_other(mover)) {
            say(analysis,
                sentence_of("%s had a forced win from move %d:", narrate_color(mover), moves + 1));
            write_line(analysis, moves);
            loser = COLOR_NONE;
        }
    }
    if (missed > MISSED_WINS_TOLD)
        say(analysis, sentence_of("Forced wins missed in all: %d.", missed));
}

static void write_review(struct analysis *analysis, bool ascii)
{
    const struct record *record = analysis->record;
    enum color loser = review_loser(analysis->review);
    int losing_move = review_losing_move(analysis->review);
    int percents[GAME_MAX_MOVES + 1];

    for (int moves = 0; moves <= record->move_count; moves++)
        percents[moves] = review_chances(analysis->review, moves, COLOR_BLACK);
    if (*record->names[COLOR_BLACK] && *record->names[COLOR_WHITE])
        say(analysis, narrate_players(record->names[COLOR_BLACK], record->names[COLOR_WHITE]));
    say(analysis, narrate_summary(&record->options, record->move_count));
    if (!record->rule_is_stated)
        say(analysis, sentence_of("The file names no rule. If it is not freestyle, give --rule."));
    graph_write(&analysis->out, percents, record->move_count, losing_move, ascii);
    buffer_add_char(&analysis->out, '\n');
    if (loser == COLOR_NONE)
        say(analysis, sentence_of("No move lost the game: at the end, Black's chances are %d%%.",
                                  percents[record->move_count]));
    else
        tell_losing_move(analysis, loser, losing_move);
    tell_larger_mistake(analysis, loser);
    tell_forced_wins(analysis, loser, losing_move);
}

static void print_review(struct analysis *analysis)
{
    bool ascii = analysis->screen.app->options->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;

    write_review(analysis, ascii);
    if (analysis->out.failed || fputs(buffer_text(&analysis->out), stdout) < 0 ||
        fflush(stdout) != 0)
        screen_fail(&analysis->screen, "can't write the output: check where it goes");
    screen_close(&analysis->screen);
}

static void ask_engine(struct analysis *analysis)
{
    struct app *app = analysis->screen.app;
    int think_ms = app->options->engine.think_ms;
    struct question question =
        review_question(analysis->review, think_ms ? think_ms : REVIEW_THINK_MS);

    question.spreads = 1;
    adviser_ask(&analysis->adviser, app->base, &question);
}

static void go_on(struct analysis *analysis)
{
    const struct review *review = analysis->review;

    if (review->next < review->move_count)
        show_progress(review->move_count - review->next, review->move_count + 1);
    if (review_is_whole(review))
        print_review(analysis);
    else
        ask_engine(analysis);
}

static void update(struct screen *screen)
{
    struct analysis *analysis = (struct analysis *)screen;
    struct adviser *adviser = &analysis->adviser;

    while (!screen->is_closed && adviser_has_finished(adviser)) {
        if (!adviser->has_answer) {
            screen_fail(screen, "%s", adviser->problem.text);
            return;
        }
        review_take_answer(analysis->review, &adviser->answer);
        go_on(analysis);
    }
}

static void free_analysis(struct screen *screen)
{
    struct analysis *analysis = (struct analysis *)screen;

    adviser_close(&analysis->adviser);
    buffer_free(&analysis->out);
    free(analysis->review);
    record_free(analysis->record);
}

void analysis_open(struct app *app, struct record *record)
{
    static const struct screen_type type = {.update = update, .free = free_analysis};
    struct analysis *analysis = screen_push(app, &type, sizeof *analysis);
    struct problem problem;

    if (!analysis) {
        record_free(record);
        return;
    }
    analysis->record = record;
    if (record->move_count == 0)
        screen_fail(&analysis->screen,
                    "the game has no moves to analyze: replay it, and ask for a hint");
    else if (!game_check_options(&record->options, &problem) || !fair_play_check(&problem))
        screen_fail(&analysis->screen, "%s", problem.text);
    else if (!(analysis->review = review_new(record)))
        screen_fail(&analysis->screen, "out of memory");
    else
        go_on(analysis);
}
