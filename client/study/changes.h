/* What the user changes in the tree, at the position that is shown. Each change is on disk before
 * it is shown. Each function sets the notice if there is something to say. */
#ifndef CLIENT_STUDY_CHANGES_H
#define CLIENT_STUDY_CHANGES_H

#include "client/study/state.h"

/* Follows the move if the tree has it, and else makes it a variation. */
bool change_play(struct study *study, struct point at);
/* COLOR_NONE clears the point. */
bool change_stone(struct study *study, struct point at, enum color color);
void change_turn(struct study *study, enum color color);
void change_promote(struct study *study);
void change_delete(struct study *study);
/* Empty text, or MARK_NONE, removes. */
void change_comment(struct study *study, const char *text);
void change_label(struct study *study, struct point at, const char *text);
void change_mark(struct study *study, struct point at, enum mark mark);

#endif
