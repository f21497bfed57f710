/* A hash table of names, ignoring ASCII case. Entries live inside their owners, so adding never
 * fails, and several may share a name. */
#ifndef COMMON_BASE_HASH_H
#define COMMON_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

struct hash_entry {
    struct hash_entry *next;
    const char *name; /* NULL while in no table */
    uint64_t hash;
};

struct hash_table {
    struct hash_entry **buckets;
    size_t bucket_count, count;
    uint64_t seed; /* secret, so that nobody can choose names that collide */
};

#define HASH_EACH_MATCH(entry, table, name)                                                        \
    for (struct hash_entry *entry = hash_find(table, name); entry; entry = hash_find_next(entry))

MUST_CHECK bool hash_init(struct hash_table *table, uint64_t seed);
void hash_free(struct hash_table *table);

/* `name` must not change until the entry is removed. */
void hash_add(struct hash_table *table, struct hash_entry *entry, const char *name);
/* Harmless for an entry that is in no table. */
void hash_remove(struct hash_table *table, struct hash_entry *entry);

struct hash_entry *hash_find(const struct hash_table *table, const char *name);
struct hash_entry *hash_find_next(const struct hash_entry *entry);

#endif
