/* The 26 renju openings, by which players name a game's first three stones. */
#ifndef COMMON_GAME_OPENING_NAMES_H
#define COMMON_GAME_OPENING_NAMES_H

#include "common/game/board.h"

struct named_opening {
    const char *code; /* D1 to D13 if the second stone is beside the first, else I1 to I13 */
    const char *name; /* such as "Kagetsu"; pass it through _() */
};

/* The opening of a game that began on an empty board, however it is turned or mirrored. NULL unless
 * the first three moves are Black's on the centre, White's next to it and Black's in the 5x5. */
const struct named_opening *opening_name(const struct move *moves, int count, int board_size);

#endif
