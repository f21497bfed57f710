/* Deadlines on the caller's clock, in a binary heap. The core keeps its own so that a test
 * can move time. */
#ifndef COMMON_BASE_TIMERS_H
#define COMMON_BASE_TIMERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

struct timer {
    int64_t due;
    size_t slot;
    void (*fire)(struct timer *timer);
};

struct timers {
    struct timer **heap;
    size_t armed, registered, capacity;
};

/* Reserves the timer's place, so that setting it can't fail later. */
MUST_CHECK bool timers_register(struct timers *timers, struct timer *timer,
                                void (*fire)(struct timer *timer));
void timers_unregister(struct timers *timers, struct timer *timer);

/* NEVER disarms it. */
void timers_set(struct timers *timers, struct timer *timer, int64_t due);
int64_t timers_next(const struct timers *timers);
/* Disarms and fires the earliest timer, if it is due. */
bool timers_fire_next(struct timers *timers, int64_t now);
void timers_free(struct timers *timers);

#endif
