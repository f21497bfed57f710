/* The clock that deadlines run on, at both ends of a connection. Setting the date does not move it.
 */
#ifndef PROTOCOL_MONOTONIC_H
#define PROTOCOL_MONOTONIC_H

#include <stdint.h>
#include <stdlib.h>
#include <time.h>

static inline int64_t monotonic_ms(void)
{
    struct timespec now;

    if (clock_gettime(CLOCK_MONOTONIC, &now) != 0)
        abort(); /* only a system without this clock gets here */
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
