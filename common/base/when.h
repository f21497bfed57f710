/* A moment as people type it: today, 3h, 2026-12-25, 25 Dec 19:30, or the same in Chinese. */
#ifndef COMMON_BASE_WHEN_H
#define COMMON_BASE_WHEN_H

#include <stdint.h>

#include "common/base/problem.h"

/* Both times are Unix times. A day starts at local midnight, and a date with no year is the latest
 * such day. A date that could be either of two days is refused. */
MUST_CHECK bool when_parse(const char *text, int64_t now, int64_t *when, struct problem *problem);

#endif
