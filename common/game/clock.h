/* A game clock for two players, with an increment for each move. The caller gives it the time. */
#ifndef COMMON_GAME_CLOCK_H
#define COMMON_GAME_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/buffer.h"

/* Player 0 begins the game as Black. */
enum { PLAYER_COUNT = 2 };

struct time_control {
    int64_t start_ms; /* 0 for a game with no clock */
    int64_t increment_ms;
};

struct game_clock {
    /* Down to minus the lag margin, which is a debt: otherwise every move could use it again. */
    int64_t left_ms[PLAYER_COUNT];
    bool running;
    int player;
    int64_t since;
};

static inline bool time_control_is_set(const struct time_control *control)
{
    return control->start_ms > 0;
}

/* "none", or minutes+seconds such as "5+3" and "0.5+0". */
MUST_CHECK bool time_control_parse(const char *text, struct time_control *control);
void time_control_write(struct buffer *out, const struct time_control *control);
/* "300" or "0.25", whatever the locale. */
void time_write_seconds(struct buffer *out, int64_t ms);

void clock_reset(struct game_clock *clock, const struct time_control *control);
void clock_start(struct game_clock *clock, int player, int64_t now);
/* Has a running clock count from `when` at the latest. It may have been started for a later time.
 */
void clock_release(struct game_clock *clock, int64_t when);
/* Charges the player whose time runs, if any. */
void clock_stop(struct game_clock *clock, int64_t now);
/* Takes back the increment of an undone move, but never a player's last second. */
void clock_take_back(struct game_clock *clock, int player, const struct time_control *control);

/* Never below zero. */
int64_t clock_shown(const struct game_clock *clock, int player, int64_t now);
/* When the running player loses on time, or NEVER. */
int64_t clock_flag_due(const struct game_clock *clock);

#endif
