#include "server/store/query.h"

#include <assert.h>
#include <string.h>

#define NAME_COLUMN(name) [COL_##name] = #name,
static const char *const column_names[COLUMN_COUNT] = {EACH_COLUMN(NAME_COLUMN)};

static enum column find_column(const char *name)
{
    int column = COLUMN_COUNT - 1;

    while (column > NO_COLUMN && strcmp(column_names[column], name) != 0)
        column--;
    assert(column != NO_COLUMN && "a statement uses a name that EACH_COLUMN lacks");
    return (enum column)column;
}

bool query_prepare(struct query *query, sqlite3 *db, const char *sql)
{
    *query = (struct query){0};
    if (sqlite3_prepare_v3(db, sql, -1, SQLITE_PREPARE_PERSISTENT, &query->statement, NULL) !=
        SQLITE_OK)
        return false;
    for (int i = 1; i <= sqlite3_bind_parameter_count(query->statement); i++) {
        const char *name = sqlite3_bind_parameter_name(query->statement, i);
        query->parameters[find_column(name ? name + 1 : "?")] = (unsigned char)i;
    }
    for (int i = 1; i <= sqlite3_column_count(query->statement); i++) {
        const char *name = sqlite3_column_name(query->statement, i - 1);
        if (!name)
            return false;
        query->results[find_column(name)] = (unsigned char)i;
    }
    return true;
}

void query_free(struct query *query)
{
    sqlite3_finalize(query->statement);
    query->statement = NULL;
}

static int bind_value(const struct query *query, const struct value *value)
{
    int index = query->parameters[value->column];

    assert(index > 0 && "the statement has no such parameter");
    switch (value->type) {
    case VALUE_NUMBER:
        return sqlite3_bind_int64(query->statement, index, value->number);
    case VALUE_REAL:
        return sqlite3_bind_double(query->statement, index, value->real);
    case VALUE_TEXT:
        return sqlite3_bind_text(query->statement, index, value->text, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(query->statement, index);
    }
}

bool query_bind(const struct query *query, const struct value values[])
{
    int count = 0;

    for (; values[count].column != NO_COLUMN; count++)
        if (bind_value(query, &values[count]) != SQLITE_OK)
            return false;
    assert(count == sqlite3_bind_parameter_count(query->statement));
    return true;
}

bool query_run(const struct query *query)
{
    return sqlite3_step(query->statement) == SQLITE_DONE && query_finish(query);
}

bool query_next(const struct query *query)
{
    return sqlite3_step(query->statement) == SQLITE_ROW;
}

/* sqlite3_reset returns the error of the last step. */
bool query_finish(const struct query *query)
{
    return sqlite3_reset(query->statement) == SQLITE_OK;
}

static int result_index(const struct query *query, enum column column)
{
    assert(query->results[column] > 0 && "the statement has no such result");
    return query->results[column] - 1;
}

int64_t row_number(const struct query *query, enum column column)
{
    return sqlite3_column_int64(query->statement, result_index(query, column));
}

double row_real(const struct query *query, enum column column)
{
    return sqlite3_column_double(query->statement, result_index(query, column));
}

const char *row_optional_text(const struct query *query, enum column column)
{
    return (const char *)sqlite3_column_text(query->statement, result_index(query, column));
}

const char *row_text(const struct query *query, enum column column)
{
    const char *text = row_optional_text(query, column);

    return text ? text : "";
}
