/* What the server and the client ask their engine, and its answer. Each is one line, and a question
 * holds the whole position, so any engine process can answer any question.
 *
 *   ASK size=15 win=5 ... black=h8,j9 white=i9 ...
 *   ANSWER score proof line count [score moves]... action */
#ifndef COMMON_ANALYSIS_QUESTION_H
#define COMMON_ANALYSIS_QUESTION_H

#include "common/analysis/score.h"
#include "common/game/game.h"

enum goal {
    GOAL_ACT,
    GOAL_WIN_BY_FOURS,  /* for the side to move, whatever an opening rule says */
    GOAL_WIN_BY_THREES, /* or by any other threats of a win by fours */
    GOAL_COUNT,
};

/* No win means none by fours, or none by open threes and fours. */
enum proof { PROOF_UNKNOWN, PROOF_WIN, PROOF_NO_WIN };

enum { ANSWER_LINE_MAX_MOVES = 256, CANDIDATES_MAX = 3, CANDIDATE_MAX_MOVES = 10 };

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
    enum goal goal;
    int candidates; /* how many of the best stones to list, up to CANDIDATES_MAX */
    int spreads;    /* 1 if the top level may search on all the cores that are idle */
};

/* A stone, and the play that the engine expects from it. */
struct candidate_line {
    int score; /* for the side to move */
    int length;
    struct point moves[CANDIDATE_MAX_MOVES];
};

struct answer {
    struct action action;
    int score;        /* for the side to move */
    enum proof proof; /* of a goal that is a win */
    struct point
        line[ANSWER_LINE_MAX_MOVES]; /* of a win: both sides' moves, to the winning stone */
    int line_length;
    struct candidate_line candidates[CANDIDATES_MAX]; /* the best first */
    int candidate_count;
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
