/* Walks a command line of `--flag`, `--flag value`, `--flag=value` and plain words.
 *
 * getopt_long would also accept every prefix of a flag, and each new flag would then break
 * somebody's script. */
#ifndef COMMON_BASE_FLAGS_H
#define COMMON_BASE_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/problem.h"

struct flags {
    char *const *next;
    bool only_words; /* after "--" */

    const char *word; /* the current argument as typed */
    char name[40];    /* its name with no dashes, if it is a flag; else empty */
    const char *attached_value;
};

enum flag_outcome { FLAG_TAKEN, FLAG_UNKNOWN, FLAG_BAD };

/* `argv` ends with NULL and starts with the program's name. */
struct flags flags_begin(char *const argv[]);
bool flags_next(struct flags *flags);
bool flags_is(const struct flags *flags, const char *name);

/* Each reads the current flag's value. A switch must have none. */
MUST_CHECK bool flags_value(struct flags *flags, const char **value, struct problem *problem);
MUST_CHECK bool flags_number(struct flags *flags, int low, int high, int *number,
                             struct problem *problem);
MUST_CHECK bool flags_switch(const struct flags *flags, bool *on, struct problem *problem);

#endif
