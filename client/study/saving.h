/* Saving the study board's tree, and what becomes of unsaved work. Each sets the notice. */
#ifndef CLIENT_STUDY_SAVING_H
#define CLIENT_STUDY_SAVING_H

#include "client/study/state.h"

/* What an empty name stands for. */
struct path saving_suggest_name(const struct study *study);
/* The only file that it replaces is the one that this board has saved. */
void saving_save(struct study *study, const char *path);
void saving_replace(struct study *study, const char *path);
/* Closes the board, and keeps nothing. */
void saving_discard(struct study *study);
/* The board closes. Says on the way out that the work is kept. */
void saving_leave(struct study *study);

/* Tells of unsaved work from before, if there is any. */
void saving_offer_draft(struct study *study);
void saving_forget_draft(struct study *study);

#endif
