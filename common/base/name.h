/* The names of players and rooms. */
#ifndef COMMON_BASE_NAME_H
#define COMMON_BASE_NAME_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/limits.h"
#include "common/base/problem.h"
#include "common/base/text.h"

enum { NAME_SIZE = NAME_MAX_CHARS * UTF8_MAX_BYTES + 1 };

/* U+FDFA, the character that NFKC lengthens most, becomes 18 characters in 33 bytes. */
struct canonical_name {
    char text[NAME_MAX_CHARS * 33 + 1];
};

MUST_CHECK bool name_check(const char *name, struct problem *problem);

/* Both ignore ASCII case, and nothing else. */
bool name_equal(const char *a, const char *b);
uint64_t name_hash(const char *name, uint64_t seed);

/* What look-alikes of a valid name have in common: its form under NFKC and case folding, without
 * check marks, since clients mark a claimed name with one, and with Latin letters for their twins.
 */
struct canonical_name name_canonical(const char *name);

#endif
