/* The transposition table: what earlier searches found out about positions. Threads share one
 * without locks, each through its own copy of `struct table`. */
#ifndef ENGINE_TABLE_H
#define ENGINE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

/* The score, the depth and the bound always belong together, and to the position. While another
 * thread writes, the evaluation and the cell may be another position's: check that the cell is a
 * legal move before playing it. */
struct table_entry {
    int16_t score, depth;
    int16_t evaluation, cell;
    uint8_t bound, doubt;
};

struct table {
    void *memory;
    struct table_slot *slots;
    size_t count; /* a power of two */
    uint16_t era; /* entries of older ones count as empty */
    uint8_t age;
};

/* Takes at most `bytes`, and forgets everything. */
MUST_CHECK bool table_resize(struct table *table, size_t bytes);
void table_clear(struct table *table);
void table_free(struct table *table);

/* Fills in `copy` and returns it, or NULL if there is no entry. */
const struct table_entry *table_look_up(const struct table *table, uint64_t hash,
                                        struct table_entry *copy);
/* Starts to fetch the entry from memory, so that it is there once the move has been played. */
void table_prefetch(const struct table *table, uint64_t hash);
void table_store(struct table *table, uint64_t hash, struct table_entry entry);

#endif
