/* A hash table of names, ignoring ASCII case. Entries live inside their owners, so adding never
 * fails, and several may share a name. */
#ifndef COMMON_BASE_HASH_H
#define COMMON_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

struct table_entry {
    struct table_entry *next;
    const char *name; /* NULL while in no table */
    uint64_t hash;
};

struct table {
    struct table_entry **buckets;
    size_t bucket_count, count;
    uint64_t seed; /* secret, so that nobody can choose names that collide */
};

#define TABLE_EACH_MATCH(entry, table, name)                                                       \
    for (struct table_entry *entry = table_find(table, name); entry; entry = table_find_next(entry))

MUST_CHECK bool table_init(struct table *table, uint64_t seed);
void table_free(struct table *table);

/* `name` must not change until the entry is removed. */
void table_add(struct table *table, struct table_entry *entry, const char *name);
/* Harmless for an entry that is in no table. */
void table_remove(struct table *table, struct table_entry *entry);

struct table_entry *table_find(const struct table *table, const char *name);
struct table_entry *table_find_next(const struct table_entry *entry);

#endif
