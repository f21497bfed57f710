#include "common/analysis/review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

enum {
    LOST_PERCENT = 10, /* a side that ends with no more than this has lost */
    BEHIND_PERCENT = 35,
    HOPELESS_SCORE = SCORE_ONE * 46 / 10, /* odds of 100 to 1, beyond which nothing matters */
    INACCURACY_FALL = 10,
    MISTAKE_FALL = 20,
    BLUNDER_FALL = 30,
    SLIPPED_PERCENT = 90,
    SHORT_WIN_MOVES = 7,
};

const char *const fault_names[] = {"-", "inaccuracy", "mistake", "blunder", "missed-win", NULL};

static enum color mover_in(const struct record *record, int position)
{
    return position < record->move_count ? record->moves[position].color
                                         : record_next_color(record, position);
}

/* The stones and the latest moves are left to the caller. */
static struct question begin_question(const struct game_options *options, int position,
                                      enum color mover, int ms)
{
    struct question question = {.win = options->win,
                                .rule = options->rule,
                                .to_move = mover,
                                .own = mover,
                                .recent = {POINT_PASS, POINT_PASS},
                                .guide.zone = opening_zone_after(options->opening, position),
                                .level = LEVEL_COUNT,
                                .ms = ms};

    game_first_position(options, &question.board);
    if (question.guide.zone.inside || question.guide.zone.outside)
        question.guide.can = action_bit(ACTION_MOVE);
    return question;
}

static void add_move(struct question *question, struct move move)
{
    board_play(&question->board, &move, 1);
    question->recent[1] = question->recent[0];
    question->recent[0] = move.at;
}

struct question question_from_record(const struct record *record, int moves, int ms)
{
    struct question question = begin_question(&record->options, moves, mover_in(record, moves), ms);

    for (int i = 0; i < moves; i++)
        add_move(&question, record->moves[i]);
    return question;
}

struct question review_question(const struct review *review, int ms)
{
    const struct finding *findings = review->findings;
    struct question question =
        begin_question(&review->options, review->next, findings[review->next].mover, ms);

    for (int i = 0; i < review->next; i++)
        add_move(&question, (struct move){findings[i].played, findings[i].mover});
    question.explains = 1;
    return question;
}

void review_take_answer(struct review *review, const struct answer *answer)
{
    struct finding *finding = &review->findings[review->next--];

    finding->score = answer->score;
    finding->best = answer->action.at;
    finding->line_length = int_min(answer->line_length, REVIEW_LINE_MAX_MOVES);
    memcpy(finding->line, answer->line, (size_t)finding->line_length * sizeof *finding->line);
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

struct review *review_new(const struct record *record)
{
    const int count = record->move_count;
    struct review *review =
        calloc(1, sizeof *review + (size_t)(count + 1) * sizeof *review->findings);
    enum color winner = count > 0 ? winner_on_the_board(record) : COLOR_NONE;

    if (!review)
        return NULL;
    review->options = record->options;
    review->move_count = review->next = count;
    for (int i = 0; i <= count; i++) {
        review->findings[i].mover = mover_in(record, i);
        review->findings[i].played = i < count ? record->moves[i].at : POINT_PASS;
        review->findings[i].best = POINT_PASS;
    }
    if (winner != COLOR_NONE)
        review->findings[review->next--].score =
            winner == mover_in(record, count) ? SCORE_WIN : -SCORE_WIN;
    return review;
}

int chances_of_score(int score)
{
    if (score_is_decided(score))
        return score > 0 ? 100 : 0;
    return int_clamp((int)lround(100 / (1 + exp(-score / (double)SCORE_ONE))), 1, 99);
}

static int score_for(const struct review *review, int position, enum color color)
{
    const struct finding *finding = &review->findings[position];

    return color == finding->mover ? finding->score : -finding->score;
}

int review_chances(const struct review *review, int position, enum color color)
{
    return chances_of_score(score_for(review, position, color));
}

bool review_was_best(const struct review *review, int move)
{
    return point_equal(review->findings[move - 1].played, review->findings[move - 1].best);
}

int review_fall(const struct review *review, int move)
{
    enum color mover = review->findings[move - 1].mover;

    return review_chances(review, move - 1, mover) - review_chances(review, move, mover);
}

/* Another move may win too, in more moves than the computer can prove. So a long win counts as
 * missed only if the chances fall as well. */
static bool misses_win(const struct review *review, int move)
{
    const struct finding *before = &review->findings[move - 1];
    int kept = before->line_length <= SHORT_WIN_MOVES ? 100 : SLIPPED_PERCENT;

    return before->line_length > 0 && review_chances(review, move, before->mover) < kept;
}

/* A fall after the computer's own choice shows only that it saw further a move later. */
enum fault review_fault(const struct review *review, int move)
{
    int fall = review_fall(review, move);

    if (review_was_best(review, move))
        return FAULT_NONE;
    if (misses_win(review, move))
        return FAULT_MISSED_WIN;
    if (fall >= MISTAKE_FALL)
        return fall >= BLUNDER_FALL ? FAULT_BLUNDER : FAULT_MISTAKE;
    return fall >= INACCURACY_FALL ? FAULT_INACCURACY : FAULT_NONE;
}

enum color review_loser(const struct review *review)
{
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        if (review_chances(review, review->move_count, color) <= LOST_PERCENT)
            return color;
    return COLOR_NONE;
}

static int bounded_score(const struct review *review, int position, enum color color)
{
    return int_clamp(score_for(review, position, color), -HOPELESS_SCORE, HOPELESS_SCORE);
}

/* It must have left the loser behind for good. Harm is counted in odds, so that a fall from 6% to
 * nothing weighs more than one from 15% to 6%. */
int review_losing_move(const struct review *review)
{
    const enum color loser = review_loser(review);
    int best_since = -HOPELESS_SCORE;
    int worst = 0;
    int most_harm = 0;

    for (int move = review->move_count; move > 0 && loser != COLOR_NONE; move--) {
        best_since = int_max(best_since, bounded_score(review, move, loser));
        if (chances_of_score(best_since) > BEHIND_PERCENT)
            break;
        int harm = bounded_score(review, move - 1, loser) - best_since;
        harm = review_was_best(review, move) ? int_min(harm, 1) : harm;
        if (review->findings[move - 1].mover == loser && harm > most_harm) {
            most_harm = harm;
            worst = move;
        }
    }
    return worst;
}

int review_larger_mistake(const struct review *review)
{
    const int losing_move = review_losing_move(review);
    int worst = losing_move;

    for (int move = 1; move < losing_move; move++)
        if (review->findings[move - 1].mover == review->findings[losing_move - 1].mover &&
            review_fall(review, move) > int_max(review_fall(review, worst), MISTAKE_FALL) &&
            !review_was_best(review, move))
            worst = move;
    return worst == losing_move ? 0 : worst;
}

/* Three words for each position: the score, raised so that it has no sign; the best move; the line.
 */
void review_save(struct buffer *out, const struct review *review)
{
    for (int i = 0; i <= review->move_count; i++) {
        const struct finding *finding = &review->findings[i];
        buffer_printf(out, "%d %s ", finding->score + SCORE_WIN, point_name(finding->best).text);
        point_list_write(out, finding->line, finding->line_length);
        buffer_add_char(out, '\n');
    }
}

static bool load_finding(struct finding *finding, char *words)
{
    const char *score = text_next_word(&words);
    const char *best = text_next_word(&words);
    const char *line = text_next_word(&words);
    int64_t raised = 0;

    if (!line || !text_to_number(score, 0, 2L * SCORE_WIN, &raised) ||
        !point_parse_move(best, &finding->best))
        return false;
    finding->score = (int)raised - SCORE_WIN;
    return point_list_parse(line, finding->line, REVIEW_LINE_MAX_MOVES, &finding->line_length);
}

bool review_load(struct review *review, const char *text)
{
    char words[REVIEW_LINE_MAX_MOVES * sizeof "pass" + 32];

    for (int i = 0; i <= review->move_count; i++) {
        size_t length = strcspn(text, "\n");
        text_format(words, sizeof words, "%.*s", (int)length, text);
        if (!text[length] || !load_finding(&review->findings[i], words))
            return false;
        text += length + 1;
    }
    review->next = -1;
    return true;
}
