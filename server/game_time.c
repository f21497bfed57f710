#include "server/game_time.h"

#include <stdbool.h>

#include "common/base/limits.h"
#include "common/base/util.h"
#include "common/os/monotonic.h"

/* Linux's monotonic clock skips a suspension, which then could not be noticed. */
static int64_t real_ms(void)
{
#ifdef CLOCK_BOOTTIME
    return microseconds_on(CLOCK_BOOTTIME) / 1000;
#else
    return monotonic_ms();
#endif
}

struct game_time game_time_start(void)
{
    return (struct game_time){.now = real_ms(), .due = NEVER};
}

int64_t game_time_peek(const struct game_time *time)
{
    return real_ms() - time->lost_ms;
}

int64_t game_time_advance(struct game_time *time)
{
    int64_t reading = game_time_peek(time);
    bool has_stalled = reading - int64_max(time->due, time->now) > STALL_MIN_MS;

    /* The stall may have begun at any moment of the last heartbeat, so none of that counts. */
    time->now = has_stalled ? int64_max(time->now, time->due - HEARTBEAT_MS) : reading;
    time->lost_ms += reading - time->now;
    return reading - time->now;
}
