/* A line of text for the user, as a value. */
#ifndef CLIENT_TEXT_SENTENCE_H
#define CLIENT_TEXT_SENTENCE_H

#include <stdint.h>

#include "common/base/i18n.h"
#include "common/base/util.h"

/* Empty when there is nothing to say. */
struct sentence {
    char text[400];
};

/* The format is translated. */
struct sentence sentence_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* How many spaces fill a column of a table beside the text. */
int sentence_padding(const char *text, int columns);

/* A Unix time as "2026-12-25 19:30", in local time. */
struct sentence sentence_of_moment(int64_t unix_time);

#endif
