/* The computer's help with one position: a hint, the solver, and the best moves. Nothing here
 * waits: each answer sets the notice or the state when it comes. */
#ifndef CLIENT_STUDY_ADVICE_H
#define CLIENT_STUDY_ADVICE_H

#include "client/study/state.h"

/* Each sets the notice, if the computer may not help at all, or has nothing to do here. */
bool advice_check_finished_game(struct study *study);
bool advice_check_allowed(struct study *study);
bool advice_check_open_position(struct study *study);

void advice_hint(struct study *study);
void advice_solve(struct study *study, enum goal goal);
void advice_toggle_best_moves(struct study *study);

/* The position has changed. */
void advice_start_afresh(struct study *study);
void advice_update(struct study *study);
void advice_close(struct study *study);

#endif
