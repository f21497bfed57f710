#include "client/records/analysis.h"

#include <langinfo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/play/adviser.h"
#include "client/records/graph.h"

enum {
    DEFAULT_THINK_MS = 300,
    LOST_PERCENT = 10, /* a side that ends with no more than this has lost */
    BEHIND_PERCENT = 35,
    HOPELESS_SCORE = SCORE_ONE * 46 / 10, /* odds of 100 to 1, beyond which nothing matters */
    LARGE_FALL_PERCENT = 20,
    SLIPPED_PERCENT = 90,
    SHORT_WIN_MOVES = 7,
    MISSED_WINS_TOLD = 3,
};

/* Each array is by the number of moves played. */
struct analysis {
    struct screen screen;
    struct record *record;
    struct adviser adviser;
    int count;
    int asked; /* the position that the engine is thinking about */
    struct answer answers[GAME_MAX_MOVES + 1];
    int scores[GAME_MAX_MOVES + 1]; /* for Black */
    int percents[GAME_MAX_MOVES + 1];
    struct buffer out;
};

static int for_color(int black_score, enum color color)
{
    return color == COLOR_BLACK ? black_score : -black_score;
}

static int percent_of(int score)
{
    if (score_is_decided(score))
        return score > 0 ? 100 : 0;
    return int_clamp((int)lround(100 / (1 + exp(-score / (double)SCORE_ONE))), 1, 99);
}

static int chances(const struct analysis *analysis, int moves, enum color color)
{
    return percent_of(for_color(analysis->scores[moves], color));
}

static void show_progress(int done, int total)
{
    struct sentence progress = sentence_of("Analyzing: %d of %d positions", done, total);

    if (isatty(STDERR_FILENO))
        (void)fprintf(stderr, "\r%s%s", progress.text, done == total ? "\n" : "");
    else if (done == total || done % 20 == 1)
        (void)fprintf(stderr, "%s\n", progress.text);
}

/* The winner that the last move makes, by a line or by a foul. */
static enum color winner_on_the_board(const struct record *record)
{
    const struct move *last = &record->moves[record->move_count - 1];
    struct board before;

    if (record_winning_line(record).length > 0)
        return last->color;
    record_position(record, record->move_count - 1, &before);
    bool fouls = rule_sets[record->options.rule].bans_black && last->color == COLOR_BLACK &&
                 !point_is_pass(last->at) && renju_ban(&before, last->at) != BAN_NONE;
    return fouls ? COLOR_WHITE : COLOR_NONE;
}

static enum color find_loser(const struct analysis *analysis)
{
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        if (chances(analysis, analysis->count, color) <= LOST_PERCENT)
            return color;
    return COLOR_NONE;
}

static int bounded_score(const struct analysis *analysis, int moves, enum color color)
{
    return int_clamp(for_color(analysis->scores[moves], color), -HOPELESS_SCORE, HOPELESS_SCORE);
}

static bool was_best(const struct analysis *analysis, int number)
{
    return point_equal(analysis->record->moves[number - 1].at,
                       analysis->answers[number - 1].action.at);
}

/* The number of the move that did the most lasting harm and left the loser behind, or 0. Harm is
 * counted in odds, so that a fall from 6% to nothing weighs more than one from 15% to 6%. A fall
 * after the computer's own choice shows only that it saw further a move later. */
static int find_losing_move(const struct analysis *analysis, enum color loser)
{
    int best_since = -HOPELESS_SCORE;
    int worst = 0;
    int most_harm = 0;

    for (int number = analysis->count; number > 0; number--) {
        best_since = int_max(best_since, bounded_score(analysis, number, loser));
        if (percent_of(best_since) > BEHIND_PERCENT)
            break;
        int harm = bounded_score(analysis, number - 1, loser) - best_since;
        harm = was_best(analysis, number) ? int_min(harm, 1) : harm;
        if (analysis->record->moves[number - 1].color == loser && harm > most_harm) {
            most_harm = harm;
            worst = number;
        }
    }
    return worst;
}

static void say(struct analysis *analysis, struct sentence sentence)
{
    buffer_printf(&analysis->out, "%s\n", sentence.text);
}

static void tell_losing_move(struct analysis *analysis, enum color loser, int number)
{
    if (number == 0) {
        say(analysis, sentence_of("%s was lost from the start.", narrate_color(loser)));
        return;
    }
    struct point played = analysis->record->moves[number - 1].at;
    struct point best = analysis->answers[number - 1].action.at;
    say(analysis,
        sentence_of("The move that lost the game: %d, %s's %s (chances from %d%% to %d%%).", number,
                    narrate_color(loser), point_name(played).text,
                    chances(analysis, number - 1, loser), chances(analysis, number, loser)));
    if (was_best(analysis, number))
        say(analysis, sentence_of("The computer sees nothing better there; --think looks longer."));
    else
        say(analysis, sentence_of("%s was better.", point_name(best).text));
}

static int fall_at(const struct analysis *analysis, int number, enum color color)
{
    return chances(analysis, number - 1, color) - chances(analysis, number, color);
}

/* The move that lost the game need not be the largest mistake. */
static void tell_larger_mistake(struct analysis *analysis, enum color loser, int losing_move)
{
    int worst = losing_move;

    for (int number = 1; number < losing_move; number++)
        if (analysis->record->moves[number - 1].color == loser &&
            fall_at(analysis, number, loser) >
                int_max(fall_at(analysis, worst, loser), LARGE_FALL_PERCENT) &&
            !was_best(analysis, number))
            worst = number;
    if (worst != losing_move)
        say(analysis,
            sentence_of("A larger mistake came before: %d, %s (from %d%% to %d%%); %s was better.",
                        worst, point_name(analysis->record->moves[worst - 1].at).text,
                        chances(analysis, worst - 1, loser), chances(analysis, worst, loser),
                        point_name(analysis->answers[worst - 1].action.at).text));
}

static void write_line(struct analysis *analysis, int moves)
{
    const struct answer *answer = &analysis->answers[moves];

    buffer_add_char(&analysis->out, ' ');
    for (int i = 0; i < answer->line_length; i++)
        buffer_printf(&analysis->out, "%s %d.%s", i % 10 == 0 && i > 0 ? "\n " : "", moves + 1 + i,
                      point_name(answer->line[i]).text);
    buffer_add_char(&analysis->out, '\n');
}

static enum color mover_after(const struct analysis *analysis, int moves)
{
    return question_from_record(analysis->record, moves, 0).to_move;
}

/* Another move may win too, in more moves than the computer can prove. So a long win counts as
 * missed only if the chances fall as well. */
static bool missed_win_after(const struct analysis *analysis, int moves)
{
    enum color mover = mover_after(analysis, moves);

    if (moves == analysis->count || was_best(analysis, moves + 1))
        return false;
    bool is_short = analysis->answers[moves].line_length <= SHORT_WIN_MOVES;
    return chances(analysis, moves + 1, mover) < (is_short ? 100 : SLIPPED_PERCENT);
}

static void tell_forced_wins(struct analysis *analysis, enum color loser, int losing_move)
{
    int missed = 0;

    for (int moves = 0; moves <= analysis->count; moves++) {
        enum color mover = mover_after(analysis, moves);
        if (analysis->answers[moves].line_length == 0)
            continue;
        bool slipped = missed_win_after(analysis, moves);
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
    enum color loser = find_loser(analysis);
    int losing_move = loser == COLOR_NONE ? 0 : find_losing_move(analysis, loser);

    if (*record->names[COLOR_BLACK] && *record->names[COLOR_WHITE])
        say(analysis, narrate_players(record->names[COLOR_BLACK], record->names[COLOR_WHITE]));
    say(analysis, narrate_summary(&record->options, record->move_count));
    if (!record->rule_is_stated)
        say(analysis, sentence_of("The file names no rule. If it is not freestyle, give --rule."));
    graph_write(&analysis->out, analysis->percents, analysis->count, losing_move, ascii);
    buffer_add_char(&analysis->out, '\n');
    if (loser == COLOR_NONE)
        say(analysis, sentence_of("No move lost the game: at the end, Black's chances are %d%%.",
                                  analysis->percents[analysis->count]));
    else
        tell_losing_move(analysis, loser, losing_move);
    tell_larger_mistake(analysis, loser, losing_move);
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

static void keep_answer(struct analysis *analysis, const struct answer *answer)
{
    int moves = analysis->asked--;

    analysis->answers[moves] = *answer;
    analysis->scores[moves] = for_color(answer->score, mover_after(analysis, moves));
    analysis->percents[moves] = percent_of(analysis->scores[moves]);
    show_progress(analysis->count + 1 - moves, analysis->count + 1);
}

static void ask_engine(struct analysis *analysis)
{
    struct app *app = analysis->screen.app;
    int think_ms = app->options->engine.think_ms;
    struct question question = question_from_record(analysis->record, analysis->asked,
                                                    think_ms ? think_ms : DEFAULT_THINK_MS);

    question.explains = 1;
    adviser_ask(&analysis->adviser, app->base, &question);
}

/* From the end backwards, so that the engine remembers what each move led to. */
static void update(struct screen *screen)
{
    struct analysis *analysis = (struct analysis *)screen;
    struct adviser *adviser = &analysis->adviser;

    while (!screen->is_closed && adviser_has_finished(adviser)) {
        if (!adviser->has_answer) {
            screen_fail(screen, "%s", adviser->problem.text);
            return;
        }
        keep_answer(analysis, &adviser->answer);
        if (analysis->asked >= 0)
            ask_engine(analysis);
        else
            print_review(analysis);
    }
}

static void free_analysis(struct screen *screen)
{
    struct analysis *analysis = (struct analysis *)screen;

    adviser_close(&analysis->adviser);
    buffer_free(&analysis->out);
    record_free(analysis->record);
}

static void begin(struct analysis *analysis)
{
    enum color winner = winner_on_the_board(analysis->record);
    bool mover_has_won = winner == mover_after(analysis, analysis->count);

    if (winner != COLOR_NONE)
        keep_answer(analysis, &(struct answer){.score = mover_has_won ? SCORE_WIN : -SCORE_WIN});
    ask_engine(analysis);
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
    analysis->count = analysis->asked = record->move_count;
    if (record->move_count == 0)
        screen_fail(&analysis->screen,
                    "the game has no moves to analyze: replay it, and ask for a hint");
    else if (!game_check_options(&record->options, &problem))
        screen_fail(&analysis->screen, "%s", problem.text);
    else
        begin(analysis);
}
