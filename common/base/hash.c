#include "common/base/hash.h"

#include <stdlib.h>

#include "common/base/name.h"

enum { FIRST_BUCKET_COUNT = 64 };

bool hash_init(struct hash_table *table, uint64_t seed)
{
    *table = (struct hash_table){.bucket_count = FIRST_BUCKET_COUNT, .seed = seed};
    table->buckets = calloc(table->bucket_count, sizeof(struct hash_entry *));
    return table->buckets != NULL;
}

void hash_free(struct hash_table *table)
{
    free(table->buckets);
    *table = (struct hash_table){0};
}

static struct hash_entry **bucket_of(const struct hash_table *table, uint64_t hash)
{
    return &table->buckets[hash & (table->bucket_count - 1)];
}

static void push(const struct hash_table *table, struct hash_entry *entry)
{
    struct hash_entry **bucket = bucket_of(table, entry->hash);

    entry->next = *bucket;
    *bucket = entry;
}

/* Without memory the table stays as it is: slower, and still right. */
static void grow(struct hash_table *table)
{
    struct hash_table larger = *table;

    larger.bucket_count *= 2;
    larger.buckets = calloc(larger.bucket_count, sizeof(struct hash_entry *));
    if (!larger.buckets)
        return;
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (struct hash_entry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            push(&larger, entry);
        }
    }
    free(table->buckets);
    *table = larger;
}

void hash_add(struct hash_table *table, struct hash_entry *entry, const char *name)
{
    if (table->count++ >= table->bucket_count)
        grow(table);
    entry->name = name;
    entry->hash = name_hash(name, table->seed);
    push(table, entry);
}

void hash_remove(struct hash_table *table, struct hash_entry *entry)
{
    if (!entry->name)
        return;
    struct hash_entry **link = bucket_of(table, entry->hash);
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    entry->name = NULL;
    table->count--;
}

static struct hash_entry *first_match(struct hash_entry *entry, uint64_t hash, const char *name)
{
    while (entry && (entry->hash != hash || !name_equal(entry->name, name)))
        entry = entry->next;
    return entry;
}

struct hash_entry *hash_find(const struct hash_table *table, const char *name)
{
    uint64_t hash = name_hash(name, table->seed);

    return first_match(*bucket_of(table, hash), hash, name);
}

struct hash_entry *hash_find_next(const struct hash_entry *entry)
{
    return first_match(entry->next, entry->hash, entry->name);
}
