/* Why something failed, as one sentence for a person: the cause, and the remedy if there is one. */
#ifndef COMMON_BASE_PROBLEM_H
#define COMMON_BASE_PROBLEM_H

#include <stdbool.h>

#include "common/base/util.h"

struct problem {
    char text[512];
};

void problem_format(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Is false, so that a function can end with `return FAIL(problem, ...)`. */
#define FAIL(problem, ...) (problem_format(problem, __VA_ARGS__), false)

#endif
