#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET = 4, DEPTH_PER_AGE = 64, DEPTH_SLACK = 32 };

bool table_resize(struct table *table, size_t bytes)
{
    size_t count = BUCKET;

    while (count * 2 * sizeof(struct table_entry) <= bytes)
        count *= 2;
    free(table->slots);
    *table = (struct table){.slots = calloc(count, sizeof(struct table_entry))};
    table->count = table->slots ? count : 0;
    return table->slots != NULL;
}

void table_clear(struct table *table)
{
    if (++table->era == 0 && table->slots)
        memset(table->slots, 0, table->count * sizeof *table->slots);
    table->age = 0;
}

static bool is_in_use(const struct table *table, const struct table_entry *entry)
{
    return entry->bound != BOUND_NONE && entry->era == table->era;
}

void table_free(struct table *table)
{
    free(table->slots);
    *table = (struct table){0};
}

static struct table_entry *bucket_of(const struct table *table, uint64_t hash)
{
    return &table->slots[hash & (table->count - BUCKET)];
}

const struct table_entry *table_look_up(const struct table *table, uint64_t hash)
{
    const struct table_entry *bucket = bucket_of(table, hash);

    for (int i = 0; i < BUCKET; i++)
        if (bucket[i].check == hash >> 32 && is_in_use(table, &bucket[i]))
            return &bucket[i];
    return NULL;
}

static int worth(const struct table *table, const struct table_entry *entry)
{
    if (!is_in_use(table, entry))
        return INT16_MIN;
    return entry->depth - (uint8_t)(table->age - entry->age) * DEPTH_PER_AGE;
}

void table_store(struct table *table, uint64_t hash, struct table_entry entry)
{
    struct table_entry *bucket = bucket_of(table, hash);
    struct table_entry *slot = bucket;

    entry.check = (uint32_t)(hash >> 32);
    entry.age = table->age;
    entry.era = table->era;
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].check == entry.check && is_in_use(table, &bucket[i])) {
            if (entry.cell < 0)
                entry.cell = bucket[i].cell;
            if (entry.bound == BOUND_EXACT || entry.depth + DEPTH_SLACK > bucket[i].depth)
                bucket[i] = entry;
            return;
        }
        if (worth(table, &bucket[i]) < worth(table, slot))
            slot = &bucket[i];
    }
    *slot = entry;
}
