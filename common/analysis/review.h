/* The judgement of a game's moves, for the terminal and the server alike. Its owner asks an engine
 * each question and hands the answer back. Positions count the moves that have been played, from 0,
 * and moves count from 1, so move N leads from position N - 1 to position N. */
#ifndef COMMON_ANALYSIS_REVIEW_H
#define COMMON_ANALYSIS_REVIEW_H

#include "common/analysis/question.h"
#include "common/record/record.h"

enum { REVIEW_THINK_MS = 300, REVIEW_LINE_MAX_MOVES = 61 };

enum fault { FAULT_NONE, FAULT_INACCURACY, FAULT_MISTAKE, FAULT_BLUNDER, FAULT_MISSED_WIN };
/* By fault, ending with NULL. */
extern const char *const fault_names[];

/* What the engine has found in a position. */
struct finding {
    enum color mover;
    int score;           /* for the mover */
    struct point played; /* a pass in the last position */
    struct point best;
    int line_length; /* of the mover's forced win, or of its start; else 0 */
    struct point line[REVIEW_LINE_MAX_MOVES];
};

/* It is made from the end backwards, so that the engine remembers what each move has led to. */
struct review {
    struct game_options options;
    int move_count;
    int next; /* the position to judge next: all later ones are known. -1 once it is whole */
    struct finding findings[]; /* by position */
};

/* NULL without memory. Give it to free(). */
struct review *review_new(const struct record *record);
struct question review_question(const struct review *review, int ms);
void review_take_answer(struct review *review, const struct answer *answer);

static inline bool review_is_whole(const struct review *review)
{
    return review->next < 0;
}

/* From 0 to 100, which only a forced result reaches. */
int chances_of_score(int score);

/* These need the positions that they are about to be known. */
int review_chances(const struct review *review, int position, enum color color);
bool review_was_best(const struct review *review, int move);
/* By how many points the move has lowered its player's chances. */
int review_fall(const struct review *review, int move);
enum fault review_fault(const struct review *review, int move);

/* These need a whole review. */
enum color review_loser(const struct review *review);
/* The loser's move that did the most lasting harm, or 0. */
int review_losing_move(const struct review *review);
/* An earlier move of the loser's that was a larger mistake than that, or 0. */
int review_larger_mistake(const struct review *review);

/* A whole review as text, and back into a new one of the same game. */
void review_save(struct buffer *out, const struct review *review);
MUST_CHECK bool review_load(struct review *review, const char *text);

/* For whoever moves after that many moves of a record. */
struct question question_from_record(const struct record *record, int moves, int ms);

#endif
