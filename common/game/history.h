/* All that happened in a game, as the text that is stored. Replaying it rebuilds the game.
 *
 * Each entry starts with a space: a point, "pass", "swap", "stay", "extend", "declare:N",
 * "propose:POINTS", "undo:N" (N moves remain), or "clock" (only time has passed).
 * In a timed game an entry ends with "@A,B", the milliseconds left to each player. */
#ifndef COMMON_GAME_HISTORY_H
#define COMMON_GAME_HISTORY_H

#include "common/base/buffer.h"
#include "common/game/clock.h"
#include "common/game/game.h"

/* `clock` is stopped, or NULL in a game without one. */
void history_add_action(struct buffer *out, const struct action *action,
                        const struct game_clock *clock);
void history_add_undo(struct buffer *out, int keep, const struct game_clock *clock);
void history_add_clock(struct buffer *out, const struct game_clock *clock);

/* Plays the entries on a game that has just started. Returns their count, or -1 if one is wrong. */
MUST_CHECK int history_replay(const char *history, struct game *game, struct game_clock *clock);
/* The moves that were not undone, without judging them again. Returns their count, or -1. */
MUST_CHECK int history_list_moves(const char *history, int size,
                                  struct point moves[GAME_MAX_MOVES]);

#endif
