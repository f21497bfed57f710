/* One refusal: a row of details.h, with the values of its keys. */
#ifndef PROTOCOL_REFUSAL_H
#define PROTOCOL_REFUSAL_H

#include "common/base/problem.h"
#include "protocol/details.h"
#include "protocol/words.h"

struct detail_row {
    const char *name;
    enum error_code code;
    const char *keys, *text;
};

/* By enum detail. */
extern const struct detail_row detail_rows[DETAIL_COUNT];

/* DETAIL_NONE for NULL, and for a name from a newer server. */
enum detail detail_find(const char *name);

enum { REFUSAL_MAX_VALUES = 4, REFUSAL_VALUE_SIZE = 256 };

struct refusal {
    enum detail detail;
    /* One for each of the row's keys, and then the words for its {}. */
    char values[REFUSAL_MAX_VALUES][REFUSAL_VALUE_SIZE];
};

/* `values` ends with NULL. */
void refusal_set(struct refusal *refusal, enum detail detail, const char *const values[]);

/* REJECT(refusal, detail, values...) is false, so that a function can end by returning it. */
#define REJECT(refusal, ...) REJECT_WITH(refusal, __VA_ARGS__, NULL)
#define REJECT_WITH(refusal, detail, ...)                                                          \
    (refusal_set(refusal, detail, (const char *const[]){__VA_ARGS__}), false)

struct refusal_value {
    char text[41];
};

struct refusal_value refusal_number(int64_t number);
/* The start of something that the user typed, which may be of any length. */
struct refusal_value refusal_quote(const char *typed);

/* As name_check. */
MUST_CHECK bool refusal_check_name(const char *name, struct refusal *refusal);

/* Where the value of that key is kept, or NULL if the detail has no such key. */
char *refusal_value_of(struct refusal *refusal, const char *key);
/* Turns each value that is one point from h8 into 8 8. */
void refusal_spell_in_numbers(struct refusal *refusal);
/* The pattern, with each {key} replaced by its value. */
void refusal_fill(const struct refusal *refusal, const char *pattern, struct problem *problem);
/* The same for the row's own text. */
void refusal_describe(const struct refusal *refusal, struct problem *problem);

/* The key=value words of the WHY line. */
void refusal_write_arguments(const struct refusal *refusal, char *target, size_t size);
/* Reads a WHY line back. False if the detail is unknown, or one of its keys is missing. */
MUST_CHECK bool refusal_read(struct refusal *refusal, const char *detail, const char *arguments);

#endif
