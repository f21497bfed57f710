/* The opening rules. Each is a list of steps, which game.c walks. */
#ifndef COMMON_GAME_OPENING_H
#define COMMON_GAME_OPENING_H

#include "common/game/action.h"
#include "common/game/board.h"

enum opening {
    OPENING_FREE,
    OPENING_PRO,
    OPENING_LONG_PRO,
    OPENING_SWAP,
    OPENING_SWAP2,
    OPENING_SOOSYRV8,
    OPENING_TARAGUCHI10,
    OPENING_COUNT,
};

/* Where a stone may go, as the sides of two squares around the centre. 0 sets no bound. */
struct zone {
    int inside, outside;
};

enum { STEP_NOT_ALLOWED = 0, STEP_FREE_PLAY = -1 };

struct opening_step {
    enum color actor; /* whoever holds this colour now */
    struct zone zone;
    int proposals; /* how many PROPOSE takes; 0 for the number that was declared */
    bool picks;    /* the stone must be one of those proposed */
    int next[ACTION_KIND_COUNT];
};

struct opening_rule {
    const char *name;
    int min_size;
    bool needs_centre;
    const struct opening_step *steps; /* NULL for free play from the start */
};

extern const struct opening_rule opening_rules[OPENING_COUNT];

/* An enum opening, or -1. */
int opening_find(const char *name);

bool opening_has_swaps(enum opening opening);
/* Where the stone after that many must go, whatever the players have chosen. */
struct zone opening_zone_after(enum opening opening, int stones);

bool zone_contains(struct zone zone, int board_size, struct point at);
/* "on h8", "inside the central 5x5", "anywhere" */
void zone_write(struct buffer *out, struct zone zone, int board_size, bool in_numbers);

/* Whether a rotation or reflection that maps the stones onto stones of their own colour takes `a`
 * to `b`. It need not be about the centre: the edges are too far away to count. */
bool points_are_symmetric(const struct board *board, struct point a, struct point b);

#endif
