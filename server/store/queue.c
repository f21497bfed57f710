/* A statement is queued as its number, its values, and END. Each value starts with its tag. */
#include <stdarg.h>
#include <string.h>

#include "server/store/database.h"

enum tag { END, NOTHING, NUMBER, TEXT };

static void add_number(struct buffer *queue, int64_t number)
{
    buffer_add_char(queue, NUMBER);
    buffer_add(queue, (const char *)&number, sizeof number);
}

static void add_text(struct buffer *queue, const char *text)
{
    buffer_add_char(queue, text ? TEXT : NOTHING);
    if (text)
        buffer_add(queue, text, strlen(text) + 1);
}

void queue_add(struct buffer *queue, enum statement statement, const char *types, ...)
{
    va_list args;

    buffer_add_char(queue, (char)statement);
    va_start(args, types);
    for (; *types; types++) {
        if (*types == 't')
            add_text(queue, va_arg(args, const char *));
        else
            add_number(queue, *types == 'l' ? va_arg(args, int64_t) : va_arg(args, int));
    }
    va_end(args);
    buffer_add_char(queue, END);
}

bool queue_holds_one(const struct buffer *queue)
{
    const char *cursor = buffer_text(queue) + 1;

    while (*cursor != END) {
        char tag = *cursor++;
        cursor += tag == NUMBER ? sizeof(int64_t) : tag == TEXT ? strlen(cursor) + 1 : 0;
    }
    return cursor + 1 == buffer_text(queue) + buffer_length(queue);
}

static bool bind_next(sqlite3_stmt *statement, int index, const char **cursor)
{
    const char *value = *cursor + 1;
    int64_t number;

    switch (**cursor) {
    case NUMBER:
        memcpy(&number, value, sizeof number);
        *cursor = value + sizeof number;
        return sqlite3_bind_int64(statement, index, number) == SQLITE_OK;
    case TEXT:
        *cursor = value + strlen(value) + 1;
        return sqlite3_bind_text(statement, index, value, -1, SQLITE_STATIC) == SQLITE_OK;
    default:
        *cursor = value;
        return sqlite3_bind_null(statement, index) == SQLITE_OK;
    }
}

bool queue_run(const struct buffer *queue, struct store *store)
{
    const char *end = buffer_text(queue) + buffer_length(queue);

    for (const char *cursor = buffer_text(queue); cursor < end; cursor++) {
        enum statement statement = (enum statement)(unsigned char)*cursor++;
        for (int index = 1; *cursor != END; index++)
            if (!bind_next(store->statements[statement], index, &cursor))
                return false;
        if (!store_run(store, statement))
            return false;
    }
    return true;
}
