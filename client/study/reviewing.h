/* The review of one line of the tree, and the way from one mistake to the next. */
#ifndef CLIENT_STUDY_REVIEWING_H
#define CLIENT_STUDY_REVIEWING_H

#include "client/study/state.h"

/* Reviews the line that is shown, or returns to the key move of its review. */
void reviewing_start(struct study *study);
void reviewing_update(struct study *study);
void reviewing_close(struct study *study);
/* A review that is under way will not take the user to its key move. */
void reviewing_stay_here(struct study *study);
/* `direction` is 1 or -1. */
void reviewing_go_to_mistake(struct study *study, int direction);

/* The rest need a review. Moves and positions count as in common/analysis/review.h. */

/* Whose chances are told: the user's, or else Black's. */
enum color reviewing_side(const struct study *study);
/* None until it is known. The move that lost the game is at least a mistake. */
enum fault reviewing_fault(const struct study *study, int move);
/* The move to try again: a missed win if there is one, or the worst. 0 for none, or not yet. */
int reviewing_key_move(const struct study *study);
/* How many moves the line that is shown has in common with the reviewed game. */
int reviewing_shared_moves(const struct study *study);

#endif
