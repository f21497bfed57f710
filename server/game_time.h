/* The time that games run on. It stands still while the server does: stopped, starved of CPU,
 * waiting for its disk, or on a suspended laptop. */
#ifndef SERVER_GAME_TIME_H
#define SERVER_GAME_TIME_H

#include <stdint.h>

struct game_time {
    int64_t now;     /* of the current pass */
    int64_t due;     /* when the next pass should begin at the latest, or NEVER */
    int64_t lost_ms; /* all stalls so far */
};

struct game_time game_time_start(void);
/* Sets `now` for a new pass. If that comes well after `due`, the server has stalled: returns the
 * time that is left out for it, and otherwise 0. */
int64_t game_time_advance(struct game_time *time);
/* The time at this moment, as if there had been no stall since the pass began. */
int64_t game_time_peek(const struct game_time *time);

#endif
