/* What the server and the client ask their engine, and its answer. Each is one line, and a question
 * holds the whole position, so any engine process can answer any question.
 *
 *   ASK size=15 win=5 ... black=h8,j9 white=i9 ...
 *   ANSWER score line action */
#ifndef COMMON_ANALYSIS_QUESTION_H
#define COMMON_ANALYSIS_QUESTION_H

#include "common/analysis/score.h"
#include "common/game/game.h"

struct question {
    struct board board;
    int win;
    enum rule rule;
    enum color to_move;
    enum color own;         /* what the asker's side holds now; an opening may let it swap */
    struct point recent[2]; /* the last move and the one before, or POINT_PASS */
    struct guide guide;     /* its bans are left to the engine */
    int swaps;              /* 1 if the opening rule has any, so that stones should be fair */
    int level, ms, seed;    /* with a seed of 0 it gives its best move, not a varied one */
    int explains;           /* 1 for a sure score even of a forced move, and the line of a win */
};

enum { ANSWER_LINE_MAX_MOVES = 60 };

struct answer {
    struct action action;
    int score; /* for the side to move */
    struct point line[ANSWER_LINE_MAX_MOVES];
    int line_length;
};

/* For the player to act, at the top level, with no time set. */
struct question question_about(const struct game *game, const struct guide *guide);

/* The readers cut their text up. A question is read from after its first word. */
void question_write(struct buffer *out, const struct question *question);
MUST_CHECK bool question_read(char *words, struct question *question);
void answer_write(struct buffer *out, const struct answer *answer);
MUST_CHECK bool answer_read(char *words, struct answer *answer);

/* Where the next stone may go, bans included. */
void question_find_legal_points(const struct question *question, struct point_set *legal);
/* Fills in the proposal from the first of the candidates that are no mirror images of others. */
void question_propose(const struct question *question, const struct point *candidates, int count,
                      struct action *action);

#endif
