/* A rate with a burst. Each use costs some time, and a burst goes on credit. */
#ifndef SERVER_CORE_ALLOWANCE_H
#define SERVER_CORE_ALLOWANCE_H

#include "common/base/util.h"

struct allowance {
    int64_t paid_until_us;
};

/* `now` is in milliseconds, like all of the core's times. */
static inline int64_t allowance_debt_us(const struct allowance *allowance, int64_t now)
{
    return int64_max(allowance->paid_until_us - now * 1000, 0);
}

static inline void allowance_spend(struct allowance *allowance, int64_t now, int64_t cost_us)
{
    allowance->paid_until_us = int64_max(allowance->paid_until_us, now * 1000) + cost_us;
}

/* When the debt will be down to `credit_us`. */
static inline int64_t allowance_due(const struct allowance *allowance, int64_t credit_us)
{
    return (allowance->paid_until_us - credit_us) / 1000;
}

#endif
