/* Keeps the computer's help from someone who has a game running against a person, in this gomoku or
 * in another of theirs. Each such game has a file in the data directory, which its client keeps
 * locked. The file's time is when the game stops counting once no client has it: a server keeps the
 * seat for a while, so quitting must not be a way to get help. */
#ifndef CLIENT_PLAY_FAIR_PLAY_H
#define CLIENT_PLAY_FAIR_PLAY_H

#include "common/os/paths.h"

/* A zeroed one is no game. */
struct running_game {
    bool is_running;
    struct path file; /* empty if it could not be made */
    int lock;
    int64_t lingers_s;
};

/* `token` is the seat's. The game counts for `lingers_s` after the client has gone. */
void fair_play_note_game(struct running_game *game, const char *token, int64_t lingers_s);
/* The game is over, or its seat has been given up. */
void fair_play_end_game(struct running_game *game, const char *token);
/* The client goes, and the game runs on. */
void fair_play_leave_game(struct running_game *game);

MUST_CHECK bool fair_play_check(struct problem *problem);

#endif
