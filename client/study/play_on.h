/* Games that start from a position of the study board, and lie above it. */
#ifndef CLIENT_STUDY_PLAY_ON_H
#define CLIENT_STUDY_PLAY_ON_H

#include "client/study/state.h"

void play_on(struct study *study);
/* Against the top level, from before the mistake that is shown, or else the review's key move. */
void play_on_try_again(struct study *study);
/* The game is over, or has been left. */
void play_on_return(struct study *study);

#endif
