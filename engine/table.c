#include "engine/table.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BUCKET = 4, DEPTH_PER_AGE = 64, DEPTH_SLACK = 32, CACHE_LINE_BYTES = 64, BOUND_BITS = 2 };

/* Each word is read and written whole. All that could prove something is in the one with the
 * check, so two writes that cross can spoil only the hints. */
struct table_slot {
    _Atomic uint64_t verdict, hints;
};

union verdict {
    struct {
        uint32_t check;
        int16_t score;
        int16_t depth_and_bound;
    };
    uint64_t word;
};

union hints {
    struct {
        int16_t evaluation, cell;
        uint16_t era;
        uint8_t age, doubt;
    };
    uint64_t word;
};

bool table_resize(struct table *table, size_t bytes)
{
    size_t count = BUCKET;

    while (count <= bytes / 2 / sizeof(struct table_slot))
        count *= 2;
    table_free(table);
    /* Unlike aligned_alloc and memset, this leaves the pages untouched until they are needed. */
    char *memory = calloc(count * sizeof(struct table_slot) + CACHE_LINE_BYTES, 1);
    if (!memory)
        return false;
    void *aligned = memory + -(uintptr_t)memory % CACHE_LINE_BYTES;
    *table = (struct table){.memory = memory, .slots = aligned, .count = count};
    return true;
}

void table_clear(struct table *table)
{
    if (++table->era == 0 && table->slots)
        memset(table->slots, 0, table->count * sizeof *table->slots);
    table->age = 0;
}

void table_free(struct table *table)
{
    free(table->memory);
    *table = (struct table){0};
}

static union verdict verdict_in(struct table_slot *slot)
{
    return (union verdict){.word = atomic_load_explicit(&slot->verdict, memory_order_relaxed)};
}

static union hints hints_in(struct table_slot *slot)
{
    return (union hints){.word = atomic_load_explicit(&slot->hints, memory_order_relaxed)};
}

static int depth_of(union verdict verdict)
{
    return verdict.depth_and_bound >> BOUND_BITS;
}

static bool is_in_use(const struct table *table, union verdict verdict, union hints hints)
{
    return hints.era == table->era && verdict.word != 0;
}

static struct table_slot *bucket_of(const struct table *table, uint64_t hash)
{
    return &table->slots[hash & (table->count - BUCKET)];
}

/* With the era in it, new hints can't revive a verdict that was reached under other rules. */
static uint32_t check_of(const struct table *table, uint64_t hash)
{
    return (uint32_t)(hash >> 32) ^ table->era;
}

const struct table_entry *table_look_up(const struct table *table, uint64_t hash,
                                        struct table_entry *copy)
{
    struct table_slot *bucket = bucket_of(table, hash);
    const uint32_t check = check_of(table, hash);

#pragma GCC unroll 4
    for (int i = 0; i < BUCKET; i++) {
        union verdict verdict = verdict_in(&bucket[i]);
        if (verdict.check != check)
            continue;
        union hints hints = hints_in(&bucket[i]);
        if (!is_in_use(table, verdict, hints))
            continue;
        *copy = (struct table_entry){verdict.score,
                                     (int16_t)depth_of(verdict),
                                     hints.evaluation,
                                     hints.cell,
                                     (uint8_t)(verdict.depth_and_bound & BOUND_EXACT),
                                     hints.doubt};
        return copy;
    }
    return NULL;
}

void table_prefetch(const struct table *table, uint64_t hash)
{
    __builtin_prefetch(bucket_of(table, hash));
}

static inline void fill(const struct table *table, struct table_slot *slot, uint32_t check,
                        struct table_entry entry)
{
    union verdict verdict = {
        {check, entry.score, (int16_t)(entry.depth * (1 << BOUND_BITS) + entry.bound)}};
    union hints hints = {{entry.evaluation, entry.cell, table->era, table->age, entry.doubt}};

    atomic_store_explicit(&slot->hints, hints.word, memory_order_relaxed);
    atomic_store_explicit(&slot->verdict, verdict.word, memory_order_relaxed);
}

void table_store(struct table *table, uint64_t hash, struct table_entry entry)
{
    struct table_slot *bucket = bucket_of(table, hash);
    struct table_slot *cheapest = bucket;
    const uint32_t check = check_of(table, hash);
    int least_worth = INT32_MAX;

#pragma GCC unroll 4
    for (int i = 0; i < BUCKET; i++) {
        union verdict verdict = verdict_in(&bucket[i]);
        union hints hints = hints_in(&bucket[i]);
        int worth = INT16_MIN;
        if (is_in_use(table, verdict, hints)) {
            if (verdict.check == check) {
                if (entry.cell < 0)
                    entry.cell = hints.cell;
                if (entry.bound == BOUND_EXACT || entry.depth + DEPTH_SLACK > depth_of(verdict))
                    fill(table, &bucket[i], check, entry);
                return;
            }
            worth = depth_of(verdict) - (uint8_t)(table->age - hints.age) * DEPTH_PER_AGE;
        }
        if (worth < least_worth) {
            least_worth = worth;
            cheapest = &bucket[i];
        }
    }
    fill(table, cheapest, check, entry);
}
