/* Moving through the tree. */
#ifndef CLIENT_STUDY_WALK_H
#define CLIENT_STUDY_WALK_H

#include "client/study/state.h"

void walk_to(struct study *study, node_id node);
/* Both stay within the line. */
void walk_by(struct study *study, int steps);
void walk_to_move(struct study *study, int moves);
/* To the start of the game, and from there to the start of the tree. */
void walk_to_start(struct study *study);
/* Stays at the position, and goes on from it by way of that later node. */
void walk_choose_line(struct study *study, node_id node);
/* Chooses the next of the moves that follow here, or else goes to where the line last had a choice.
 */
void walk_to_other_variation(struct study *study);

/* Whether the position is one of the game that is being reviewed. */
bool walk_is_in_review(const struct study *study);

#endif
