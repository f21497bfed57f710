/* The transposition table: what earlier searches found out about positions. */
#ifndef ENGINE_TABLE_H
#define ENGINE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct finding {
    uint32_t check;
    int16_t score, evaluation;
    int16_t cell, depth;
    uint8_t bound, age;
    uint16_t era; /* older ones count as empty */
};

struct findings {
    struct finding *slots;
    size_t count; /* a power of two */
    uint16_t era;
    uint8_t age;
};

/* Takes at most `bytes`, and forgets everything. */
MUST_CHECK bool findings_resize(struct findings *findings, size_t bytes);
void findings_clear(struct findings *findings);
void findings_free(struct findings *findings);

/* NULL if there is none. */
const struct finding *findings_look_up(const struct findings *findings, uint64_t hash);
void findings_store(struct findings *findings, uint64_t hash, struct finding finding);

#endif
