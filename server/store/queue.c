/* A statement is queued as a byte for its number, then its values, then a NO_COLUMN byte. A value
 * is a byte for its column, a byte for its type, and its number or its text with the NUL. */
#include "server/store/queue.h"

#include <string.h>

void queue_add(struct buffer *queue, enum statement statement, const struct value values[])
{
    buffer_add_char(queue, (char)statement);
    for (const struct value *value = values; value->column != NO_COLUMN; value++) {
        buffer_add(queue, (const char[]){(char)value->column, (char)value->type}, 2);
        if (value->type == VALUE_NUMBER)
            buffer_add(queue, (const char *)&value->number, sizeof value->number);
        else if (value->type == VALUE_REAL)
            buffer_add(queue, (const char *)&value->real, sizeof value->real);
        else if (value->type == VALUE_TEXT)
            buffer_add(queue, value->text, strlen(value->text) + 1);
    }
    buffer_add_char(queue, NO_COLUMN);
}

/* Returns where the next statement starts. The texts stay in the queue. */
static const char *read_values(const char *cursor, struct value values[COLUMN_COUNT])
{
    for (struct value *value = values; (value->column = (unsigned char)*cursor++) != NO_COLUMN;
         value++) {
        value->type = (unsigned char)*cursor++;
        if (value->type == VALUE_NUMBER) {
            memcpy(&value->number, cursor, sizeof value->number);
            cursor += sizeof value->number;
        } else if (value->type == VALUE_REAL) {
            memcpy(&value->real, cursor, sizeof value->real);
            cursor += sizeof value->real;
        } else if (value->type == VALUE_TEXT) {
            value->text = cursor;
            cursor += strlen(cursor) + 1;
        }
    }
    return cursor;
}

bool queue_holds_one(const struct buffer *queue)
{
    struct value values[COLUMN_COUNT];

    return read_values(buffer_text(queue) + 1, values) == buffer_text(queue) + buffer_length(queue);
}

bool queue_run(const struct buffer *queue, const struct query queries[SQL_COUNT])
{
    const char *end = buffer_text(queue) + buffer_length(queue);
    struct value values[COLUMN_COUNT];

    for (const char *cursor = buffer_text(queue); cursor < end;) {
        const struct query *query = &queries[(unsigned char)*cursor];
        cursor = read_values(cursor + 1, values);
        if (!query_bind(query, values) || !query_run(query))
            return false;
    }
    return true;
}
