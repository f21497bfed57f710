/* A prepared statement whose parameters and results are reached by name.
 *
 * The names are looked up once, when the statement is prepared. To use a name that the statement
 * lacks, or to leave a parameter out, is a bug, and stops the program. */
#ifndef SERVER_STORE_QUERY_H
#define SERVER_STORE_QUERY_H

#include <sqlite3.h>
#include <stdbool.h>

#include "common/base/util.h"

/* Every name that a statement gives to a result column or, after a colon, to a parameter. */
/* clang-format off */
#define EACH_COLUMN(X)                                                                             \
    X(id) X(name) X(options) X(key) X(quick) X(shared) X(opener) X(draws) X(game)                  \
    X(offer) X(offer_seat) X(offer_keep)                                                           \
    X(name0) X(token0) X(origin0) X(wins0) X(played0) X(signed_in0) X(muted0)                      \
    X(name1) X(token1) X(origin1) X(wins1) X(played1) X(signed_in1) X(muted1)                      \
    X(number) X(room) X(black) X(white) X(started) X(ended) X(winner) X(reason) X(moves)           \
    X(history) X(entries) X(wins) X(losses)                                                        \
    X(first) X(before) X(since) X(limit) X(skip) X(names) X(span) X(latest)                        \
    X(canonical) X(code) X(address) X(made) X(until) X(value) X(opponent)                          \
    X(rule) X(rating) X(deviation) X(volatility) X(games) X(last) X(is_old) X(is_listed)       \
    X(tournament) X(system) X(rounds) X(legs) X(pause) X(noshow) X(state) X(token) X(level)        \
    X(round) X(board) X(leg) X(result) X(source) X(findings)
/* clang-format on */

#define DECLARE_COLUMN(name) COL_##name,
enum column { NO_COLUMN, EACH_COLUMN(DECLARE_COLUMN) COLUMN_COUNT };

struct query {
    sqlite3_stmt *statement;
    /* Where each name stands, counted from 1. It is 0 for a name that the statement lacks. */
    unsigned char parameters[COLUMN_COUNT], results[COLUMN_COUNT];
};

struct value {
    enum column column;
    enum value_type { VALUE_NUMBER, VALUE_REAL, VALUE_TEXT, VALUE_NULL } type;
    union {
        int64_t number;
        double real;
        const char *text;
    };
};

static inline struct value number_value(enum column column, int64_t number)
{
    return (struct value){column, VALUE_NUMBER, .number = number};
}

static inline struct value real_value(enum column column, double real)
{
    return (struct value){column, VALUE_REAL, .real = real};
}

/* NULL stands for SQL's NULL. */
static inline struct value text_value(enum column column, const char *text)
{
    return (struct value){column, text ? VALUE_TEXT : VALUE_NULL, .text = text};
}

static inline struct value null_value(enum column column)
{
    return text_value(column, NULL);
}

/* The values of all of a statement's parameters, in any order. */
#define VALUES(...) ((const struct value[]){__VA_ARGS__, {.column = NO_COLUMN}})

MUST_CHECK bool query_prepare(struct query *query, sqlite3 *db, const char *sql);
void query_free(struct query *query);

/* Texts are not copied, so they must last until the query has finished. */
MUST_CHECK bool query_bind(const struct query *query, const struct value values[]);
/* Runs a statement that gives no rows. */
MUST_CHECK bool query_run(const struct query *query);

/* Steps to the next row. False at the end and on an error, which query_finish then reports. */
bool query_next(const struct query *query);
/* Ends the query, at any row. Returns whether all of its steps worked. */
MUST_CHECK bool query_finish(const struct query *query);

int64_t row_number(const struct query *query, enum column column);
double row_real(const struct query *query, enum column column);
const char *row_optional_text(const struct query *query, enum column column);
const char *row_text(const struct query *query, enum column column); /* empty for NULL */

#endif
