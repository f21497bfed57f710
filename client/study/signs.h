/* What the study board shows on its points beside the stones, and the line that it is showing. */
#ifndef CLIENT_STUDY_SIGNS_H
#define CLIENT_STUDY_SIGNS_H

#include "client/study/state.h"

/* Each kind covers those before it. */
enum sign_kind {
    SIGN_NONE,
    SIGN_VARIATION,
    SIGN_MARK,
    SIGN_LABEL,
    SIGN_BEST_MOVE, /* A, B and C */
    SIGN_LINE,      /* a to z */
};

struct sign {
    enum sign_kind kind;
    char text[12];    /* safe for a terminal; ASCII unless it is a label */
    enum color color; /* of the stone that would go there */
    bool is_better;   /* than the move that has just been played */
};

struct signs {
    struct sign at[BOARD_MAX_SIZE][BOARD_MAX_SIZE]; /* by row and column */
};

enum { LINE_LETTERS = 26 };

void signs_find(const struct study *study, struct signs *signs);

/* The forced win of the side to move, from the solver or the review. Returns its length, or 0. */
int signs_forced_line(const struct study *study, const struct point **moves);
/* What the review would have played in place of the last move; a pass if that was no mistake. */
struct point signs_better_move(const struct study *study);

struct diagram signs_diagram(const struct study *study);

#endif
