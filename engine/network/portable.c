/* The network without vector instructions. */
#include <string.h>

#include "engine/network/evaluate.h"

#define KERNEL __attribute__((always_inline)) static inline
#define KERNEL_ENTRY static

typedef struct {
    int16_t at[CHANNELS];
} lanes;
typedef int32_t totals;

#define RETURN_EACH(expression)                                                                    \
    lanes result;                                                                                  \
    for (int i = 0; i < CHANNELS; i++)                                                             \
        result.at[i] = (int16_t)(expression);                                                      \
    return result

KERNEL lanes load(const int16_t *numbers)
{
    RETURN_EACH(numbers[i]);
}

KERNEL void store(int16_t *numbers, lanes a)
{
    memcpy(numbers, a.at, sizeof a.at);
}

KERNEL lanes repeat(int16_t number)
{
    RETURN_EACH(number);
}

/* It wraps around. */
KERNEL lanes add(lanes a, lanes b)
{
    RETURN_EACH(a.at[i] + b.at[i]);
}

/* It stops at the largest unsigned number. */
KERNEL lanes add_unsigned(lanes a, lanes b)
{
    RETURN_EACH(int_min((uint16_t)a.at[i] + (uint16_t)b.at[i], UINT16_MAX));
}

KERNEL lanes scale_sum(lanes a)
{
    RETURN_EACH((uint16_t)a.at[i] >> SUM_SHIFT);
}

KERNEL lanes larger(lanes a, lanes b)
{
    RETURN_EACH(int_max(a.at[i], b.at[i]));
}

KERNEL lanes smaller(lanes a, lanes b)
{
    RETURN_EACH(int_min(a.at[i], b.at[i]));
}

/* Times a fraction of GATE_ONE, rounded. No gate is INT16_MIN, where processors differ. */
KERNEL lanes gate(lanes a, lanes gates)
{
    RETURN_EACH((a.at[i] * gates.at[i] + GATE_ONE / 2) >> 15);
}

KERNEL totals multiply(lanes a, lanes b)
{
    totals sum = 0;

    for (int i = 0; i < CHANNELS; i++)
        sum += a.at[i] * b.at[i];
    return sum;
}

KERNEL totals add_totals(totals a, totals b)
{
    return a + b;
}

/* Finishes four sums at once. */
KERNEL void store_four(int32_t *sums, totals a, totals b, totals c, totals d)
{
    memcpy(sums, (int32_t[]){a, b, c, d}, sizeof(int32_t[4]));
}

#include "engine/network/kernel.h"

const struct kernel kernel_portable = {"portable", kernel_evaluate, kernel_refine};
