/* Renju's forbidden moves, by sections 3 and 9 of the RIF rules. They bind only Black. */
#ifndef COMMON_GAME_RENJU_H
#define COMMON_GAME_RENJU_H

#include "common/game/board.h"
#include "common/game/point_set.h"

enum ban { BAN_NONE, BAN_OVERLINE, BAN_DOUBLE_FOUR, BAN_DOUBLE_THREE };

/* By ban, ending with NULL. */
extern const char *const ban_names[];

struct foul {
    enum ban ban;
    int line_count;
    struct point_set
        lines[2 * DIRECTION_COUNT]; /* each overline, four or three, with the new stone */
};

/* Judges a black stone on the empty point `at`. */
enum ban renju_ban(const struct board *board, struct point at);
void renju_explain(const struct board *board, struct point at, struct foul *foul);
/* "a double three: f8,g8,h8 and h6,h7,h8" */
void foul_write(struct buffer *out, const struct foul *foul, bool in_numbers);

void renju_find_forbidden(const struct board *board, struct point_set *forbidden);

#endif
