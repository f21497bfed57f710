/* What the readers and writers share. Private to common/record. */
#ifndef COMMON_RECORD_FORMATS_H
#define COMMON_RECORD_FORMATS_H

#include "common/base/text.h"
#include "common/record/decode.h"
#include "common/record/record.h"

struct reading {
    const char *text; /* UTF-8 with LF line ends and no NUL */
    int size;         /* for a file that states none; 0 to guess */
    struct record *record;
    record_taker *take;
    void *context;
    struct problem *problem;
};

/* Puts the line of `where` before the problem that is already set. Returns false. */
bool reading_fail_at(const struct reading *reading, const char *where);
bool reading_fail_for_memory(const struct reading *reading);
#define FAIL_AT(reading, where, ...)                                                               \
    (problem_format((reading)->problem, __VA_ARGS__), reading_fail_at(reading, where), false)

/* Hands the record over, and clears it for the next game. */
MUST_CHECK bool reading_deliver(const struct reading *reading);
/* Sets the rule if the text, such as "Renju1" or "RIF rule", names one. */
bool record_guess_rule(struct record *record, const char *text);

/* Each finder returns where the format's first game starts, or NULL. */
const char *sgf_find(const char *text);
const char *psq_find(const char *text);
MUST_CHECK bool sgf_read(const struct reading *reading);
MUST_CHECK bool psq_read(const struct reading *reading);
MUST_CHECK bool move_list_read(const struct reading *reading);

void sgf_write(struct buffer *out, const struct record *record);
void psq_write(struct buffer *out, const struct record *record);

#endif
