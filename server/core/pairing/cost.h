/* A cost in several levels, where any difference at one level outweighs all the later ones. Levels
 * never carry into each other. Packed into one number, those of a large tournament would need more
 * than 64 bits. */
#ifndef SERVER_CORE_PAIRING_COST_H
#define SERVER_CORE_PAIRING_COST_H

#include <stdbool.h>
#include <stdint.h>

enum { COST_LEVELS = 8 };

struct cost {
    int64_t level[COST_LEVELS];
};

static inline void cost_add(struct cost *cost, const struct cost *amount)
{
    for (int i = 0; i < COST_LEVELS; i++)
        cost->level[i] += amount->level[i];
}

static inline void cost_subtract(struct cost *cost, const struct cost *amount)
{
    for (int i = 0; i < COST_LEVELS; i++)
        cost->level[i] -= amount->level[i];
}

/* Every level must be even. */
static inline void cost_halve(struct cost *cost)
{
    for (int i = 0; i < COST_LEVELS; i++)
        cost->level[i] /= 2;
}

static inline bool cost_is_less(const struct cost *a, const struct cost *b)
{
    for (int i = 0; i < COST_LEVELS; i++)
        if (a->level[i] != b->level[i])
            return a->level[i] < b->level[i];
    return false;
}

static inline bool cost_is_zero(const struct cost *cost)
{
    for (int i = 0; i < COST_LEVELS; i++)
        if (cost->level[i] != 0)
            return false;
    return true;
}

#endif
