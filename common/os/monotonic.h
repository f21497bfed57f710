/* The clock that deadlines run on. Setting the date does not move it.
 */
#ifndef COMMON_OS_MONOTONIC_H
#define COMMON_OS_MONOTONIC_H

#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

static inline int64_t microseconds_on(clockid_t clock)
{
    struct timespec now;

    if (clock_gettime(clock, &now) != 0)
        abort(); /* only a system without this clock gets here */
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static inline int64_t monotonic_ms(void)
{
    return microseconds_on(CLOCK_MONOTONIC) / 1000;
}

static inline struct timeval timeval_of_ms(int64_t ms)
{
    return (struct timeval){.tv_sec = (time_t)(ms / 1000),
                            .tv_usec = (suseconds_t)(ms % 1000 * 1000)};
}

#endif
