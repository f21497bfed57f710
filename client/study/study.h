/* A screen that steps through a record. */
#ifndef CLIENT_STUDY_STUDY_H
#define CLIENT_STUDY_STUDY_H

#include "client/play/adviser.h"
#include "client/screen/app.h"
#include "common/record/tree.h"

/* Starts a game above the replay. That is the menus' work, so the replay's opener provides it. */
typedef void game_starter(struct app *app, const struct plan *plan);

struct replay {
    struct screen screen;
    struct record *record;
    const struct tree *tree;  /* the whole of the file's game, which is what is saved; or NULL */
    game_starter *start_game; /* NULL for a look at a room, whose game gets no help */
    struct sentence title;
    int shown; /* how many moves */
    struct board board;
    struct run line;
    struct sentence notice;
    struct adviser adviser;
    struct point hinted; /* a pass for none */
};

/* Takes the record over. NULL if the app has failed. */
struct replay *replay_open(struct app *app, struct record *record, game_starter *start_game);
/* Stays within the game. */
void replay_go_to(struct replay *replay, int moves);
/* Each sets the notice if there is something to say; a hint does so later. */
void replay_play_on(struct replay *replay);
void replay_hint(struct replay *replay);
void replay_save(struct replay *replay, const char *path);

struct diagram replay_diagram(const struct replay *replay);
const char *replay_name(const struct replay *replay, enum color color);
struct sentence replay_status(const struct replay *replay);
/* On one line, and safe for a terminal. */
struct sentence replay_comment(const struct replay *replay);

#endif
