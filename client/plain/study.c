/* The study board in plain lines. */
#include <langinfo.h>
#include <stdio.h>

#include "client/plain/console.h"
#include "client/plain/views.h"
#include "client/study/commands.h"
#include "client/study/reviewing.h"
#include "client/study/signs.h"
#include "client/study/words.h"
#include "client/text/graph.h"

enum { PROGRESS_EVERY = 10 };

struct study_view {
    int told_progress; /* the review's next position, when its progress was last printed */
};

static void print_help(const struct study *study, bool in_full)
{
    print_line(_("Type next (or just Enter), back, first, last, a move's number, hint, play to "
                 "go on from here, save FILE, or quit."));
    if (in_full || !study->is_replay || !study->screen.app->is_scripted)
        print_line(_("A point such as h8 tries that move, review finds the mistakes, and ? lists "
                     "the rest."));
}

static void print_and_free(struct study *study, struct buffer *text)
{
    if (text->failed)
        app_fail(study->screen.app, "out of memory");
    printf("%s", buffer_text(text));
    buffer_free(text);
}

/* A label may be any text, so the board only shows where one is. */
static char symbol_of(const struct sign *sign)
{
    if (sign->is_better)
        return '*';
    if (sign->kind == SIGN_LABEL)
        return '"';
    return sign->text[0];
}

static void print_board(const struct study *study)
{
    struct diagram diagram = signs_diagram(study);
    char symbols[BOARD_MAX_POINTS];
    struct signs signs;

    signs_find(study, &signs);
    for (int i = 0; i < BOARD_MAX_POINTS; i++)
        symbols[i] = symbol_of(&signs.at[i / BOARD_MAX_SIZE][i % BOARD_MAX_SIZE]);
    diagram.symbols = study->is_replay ? NULL : symbols;
    console_print_board(study->screen.app, &diagram);
}

static void print_forced_line(const struct study *study)
{
    const struct point *moves = NULL;
    int length = signs_forced_line(study, &moves);

    print_line(words_forced_line(study).text);
    for (int i = 0; i < length; i++)
        printf(" %d.%s%s", study->place.shown + 1 + i, point_name(moves[i]).text,
               i == length - 1 ? "\n" : "");
}

/* Scripts read a replay's lines, so it says more only once it is used as a study board. */
static void print_position(struct study *study)
{
    struct buffer remarks = {0};

    print_board(study);
    print_line(words_status(study).text);
    if (study->is_replay) {
        print_line(words_comment(study).text);
        return;
    }
    words_write_comment(&remarks, study);
    words_write_remarks(&remarks, study);
    print_and_free(study, &remarks);
    if (study->place.shown == 3)
        print_line(words_opening(study).text);
    print_line(words_variations(study).text);
    print_line(words_judgement(study).text);
    print_forced_line(study);
}

static void print_review(struct study *study)
{
    const struct review *review = study->review.review;
    bool ascii = study->screen.app->options->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    int percents[GAME_MAX_MOVES + 1];
    struct buffer text = {0};

    for (int moves = 0; moves <= review->move_count; moves++)
        percents[moves] = review_chances(review, moves, COLOR_BLACK);
    graph_write(&text, percents, review->move_count, reviewing_key_move(study), ascii);
    words_write_moves(&text, study);
    print_and_free(study, &text);
    print_line(words_review(study).text);
}

static void print_progress(const struct study *study, struct study_view *view)
{
    const struct review *review = study->review.review;

    if (!review || review_is_whole(review)) {
        view->told_progress = 0;
    } else if (view->told_progress == 0 ||
               review->next + 1 + PROGRESS_EVERY <= view->told_progress) {
        print_line(words_review(study).text);
        view->told_progress = review->next + 1;
    }
}

static void print_best_moves(const struct study *study)
{
    print_line(sentence_of("Best for %s:", narrate_color(study->place.to_move)).text);
    for (int i = 0; i < study->best.count; i++)
        print_line(words_best_move(study, i).text);
}

static void show(struct screen *screen)
{
    struct study *study = (struct study *)screen;
    const struct record *record = study->place.record;
    bool has_review = study->review.is_new;

    if (screen->is_fresh) {
        print_line(
            narrate_players(words_name(study, COLOR_BLACK), words_name(study, COLOR_WHITE)).text);
        print_line(narrate_summary(&record->options, record->move_count).text);
        print_help(study, false);
    }
    if (has_review)
        print_review(study);
    if (screen->is_fresh || study->position_changed)
        print_position(study);
    if (has_review && reviewing_key_move(study))
        print_line(_("Type try to play it again, or earlier and later for the other mistakes."));
    print_progress(study, screen->view_state);
    if (study->best.are_new)
        print_best_moves(study);
    print_and_free(study, &study->page);
    print_line(study->notice.text);
    study->notice.text[0] = '\0';
    study->position_changed = study->review.is_new = study->best.are_new = false;
    console_flush(screen->app);
}

/* A step would drop a hint that is on its way. A script also waits for all else that it has asked.
 */
static bool must_wait(const struct study *study)
{
    if (!study->screen.app->is_scripted)
        return study->advice.adviser.is_busy && study->advice.goal == GOAL_ACT;
    return study->advice.adviser.is_busy || study->review.adviser.is_busy ||
           study->best.adviser.is_busy || study->best.ask_at;
}

static bool feed(struct screen *screen)
{
    struct study *study = (struct study *)screen;
    char line[CONSOLE_LINE_SIZE];

    if (must_wait(study) || !console_take_line(screen->app, line))
        return false;
    if (strlen(line) > COMMAND_MAX_BYTES)
        study->notice = sentence_of("A line holds at most %d bytes.", COMMAND_MAX_BYTES);
    else if (text_check(line, strlen(line)) != TEXT_CLEAN)
        study->notice = sentence_of("That line is not plain UTF-8 text: check its encoding.");
    else if (!study_run_line(study, line))
        print_help(study, true);
    return true;
}

const struct view plain_study_view = {
    .size = sizeof(struct study_view), .show = show, .feed = feed};
