/* One game: its options and its list of moves, from which all else derives. No I/O and no clock. */
#ifndef COMMON_GAME_H
#define COMMON_GAME_H

#include "common/board.h"
#include "common/problem.h"
#include "common/rules.h"

struct game_options {
    int size;
    int win;
    enum rule rule;
    enum color first;
    struct board setup; /* always of the largest size, so that options can come in any order */
};

enum ending {
    ENDING_NONE,
    ENDING_LINE,
    ENDING_FULL,
    ENDING_RESIGN,
    ENDING_AGREED,
    ENDING_ABANDONED,
    ENDING_TIME,
    ENDING_COUNT,
};

/* By ending, and closed by NULL. */
extern const char *const ending_names[];

struct result {
    enum ending ending;
    enum color winner; /* COLOR_NONE in a draw */
    struct run line;
};

struct move {
    struct point at;
    enum color color;
};

/* A zeroed game is ready for game_start. */
struct game {
    struct game_options options;
    struct board board;
    struct move *moves;
    int move_count, move_capacity;
    int empty_points;
    enum color to_move;
    struct result result;
};

enum verdict { MOVE_OK, MOVE_GAME_OVER, MOVE_OFF_BOARD, MOVE_OCCUPIED, MOVE_NO_MEMORY };

/* Five or more in a row on an empty 15x15 board. */
struct game_options game_default_options(void);
/* Says whether a game can be played with these options taken together. */
MUST_CHECK bool game_check_options(const struct game_options *options, struct problem *problem);
/* The position before the first move. */
void game_first_position(const struct game_options *options, struct board *board);

void game_start(struct game *game, const struct game_options *options);
void game_free(struct game *game);

static inline bool game_is_over(const struct game *game)
{
    return game->result.ending != ENDING_NONE;
}

/* Places a stone for the side to move. A refusal leaves the game untouched. */
MUST_CHECK enum verdict game_play(struct game *game, struct point at);
/* Ends the game for a reason that the board does not show. */
void game_end(struct game *game, enum ending ending, enum color winner);
/* Takes moves back until `keep` remain. */
void game_undo(struct game *game, int keep);
/* How many moves remain once the last move of `color` is taken back, or -1 if it has made none. */
int game_undo_target(const struct game *game, enum color color);

#endif
