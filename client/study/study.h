/* The study board: a screen that steps through a game, and lets the user branch, annotate and
 * review it. A replay is this screen. */
#ifndef CLIENT_STUDY_STUDY_H
#define CLIENT_STUDY_STUDY_H

#include "client/study/state.h"

/* Both take over what they are given, and return NULL if the app has failed. */
struct study *study_open(struct app *app, struct tree *tree, struct tree_origin *origin,
                         game_starter *start_game);
struct study *study_open_record(struct app *app, struct record *record, game_starter *start_game);

/* Reviews a game that has just ended in the room below. `own` is COLOR_NONE for a watcher. */
void study_open_review(struct app *app, struct record *record, enum color own,
                       game_starter *start_game);

/* Opens the newest unsaved work, in place of `replaced` unless that is NULL. */
MUST_CHECK bool study_restore(struct app *app, struct study *replaced, game_starter *start_game,
                              struct problem *problem);

#endif
