/* One game: its options and its list of actions, from which all else derives. No I/O or clock.
 *
 * Player 0 begins as Black. An opening rule may swap the colours, and may have a player place the
 * other colour's stone. */
#ifndef COMMON_GAME_GAME_H
#define COMMON_GAME_GAME_H

#include "common/game/game_options.h"
#include "common/game/renju.h"

enum { GAME_MAX_MOVES = 2 * BOARD_MAX_POINTS + 2 }; /* a pass after each stone, then two more */

enum ending {
    ENDING_NONE,
    ENDING_LINE,
    ENDING_FULL,
    ENDING_RESIGN,
    ENDING_AGREED,
    ENDING_ABANDONED,
    ENDING_TIME,
    ENDING_FORBIDDEN,
    ENDING_PASSES,
    ENDING_ABORTED, /* it counts nowhere */
    ENDING_DECIDED, /* by the host */
    ENDING_COUNT,
};

/* By ending, and closed by NULL. */
extern const char *const ending_names[];

struct result {
    enum ending ending;
    enum color winner; /* COLOR_NONE in a draw */
    struct run line;
    enum ban ban;
};

/* How far the opening has come. */
struct phase {
    int16_t step; /* STEP_FREE_PLAY once it is over */
    uint8_t declared;
    bool swapped;
};

struct played_move {
    struct move move;
    struct phase before;
    int player;
};

/* A zeroed game is ready for game_start. */
struct game {
    struct game_options options;
    struct board board;
    struct played_move *moves;
    int move_count, move_capacity;
    int empty_points;
    enum color to_move; /* the next stone's colour */
    struct phase phase;
    struct point_set proposed; /* the latest fifth moves on offer */
    struct result result;
};

/* What the player to act may do now. */
struct guide {
    unsigned can; /* action_bit of each kind; 0 when no opening rule is in force */
    struct zone zone;
    int proposals;
    struct point_set choices; /* unless empty, the stone must go on one of these */
    bool has_bans;
    struct point_set forbidden;
};

enum verdict {
    MOVE_OK,
    MOVE_GAME_OVER,
    MOVE_OFF_BOARD,
    MOVE_OCCUPIED,
    MOVE_FORBIDDEN,
    MOVE_NOT_NOW, /* no such action at this step */
    MOVE_OUTSIDE_ZONE,
    MOVE_NOT_PROPOSED,
    MOVE_WRONG_COUNT,
    MOVE_SYMMETRIC,
    MOVE_NO_PASSING,
    MOVE_EARLY_PASS,
    MOVE_NO_MEMORY,
};

struct ruling {
    enum verdict verdict;
    struct point at, other; /* the points that a refusal is about */
};

void game_start(struct game *game, const struct game_options *options);
void game_free(struct game *game);

static inline bool game_is_over(const struct game *game)
{
    return game->result.ending != ENDING_NONE;
}

static inline int game_player_of(const struct game *game, enum color color)
{
    return (color == COLOR_WHITE) != game->phase.swapped;
}

int game_player_to_act(const struct game *game);
void game_guide(const struct game *game, struct guide *guide);

/* Acts for the player to act. A refusal leaves the game untouched. */
MUST_CHECK struct ruling game_act(struct game *game, const struct action *action);
MUST_CHECK enum verdict game_play(struct game *game, struct point at);
/* Ends the game for a reason that the board does not show. */
void game_end(struct game *game, enum ending ending, enum color winner);
/* Goes back to the moment before move `keep` + 1, so later swaps and offers are undone too. */
void game_undo(struct game *game, int keep);
/* How many moves remain once the player's last is taken back, or -1 if they have made none. */
int game_undo_target(const struct game *game, int player);

#endif
