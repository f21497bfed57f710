/* The transposition table: what earlier searches found out about positions. */
#ifndef ENGINE_TABLE_H
#define ENGINE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct table_entry {
    uint32_t check;
    int16_t score, evaluation;
    int16_t cell, depth;
    uint8_t bound, age;
    uint16_t era; /* older ones count as empty */
};

struct table {
    struct table_entry *slots;
    size_t count; /* a power of two */
    uint16_t era;
    uint8_t age;
};

/* Takes at most `bytes`, and forgets everything. */
MUST_CHECK bool table_resize(struct table *table, size_t bytes);
void table_clear(struct table *table);
void table_free(struct table *table);

/* NULL if there is none. */
const struct table_entry *table_look_up(const struct table *table, uint64_t hash);
void table_store(struct table *table, uint64_t hash, struct table_entry entry);

#endif
