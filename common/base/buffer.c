#include "common/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 128,
    IDLE_CAPACITY = 1024, /* an empty buffer gives back anything larger */
};

bool buffer_reserve(struct buffer *buffer, size_t extra)
{
    if (buffer->failed)
        return false;
    if (buffer->end + extra < buffer->capacity)
        return true;

    size_t length = buffer_length(buffer);
    if (buffer->start > 0 && buffer->start >= length) {
        memmove(buffer->memory, buffer->memory + buffer->start, length + 1);
        buffer->start = 0;
        buffer->end = length;
        if (length + extra < buffer->capacity)
            return true;
    }

    size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
    while (capacity <= buffer->end + extra)
        capacity *= 2;
    char *memory = realloc(buffer->memory, capacity);
    if (!memory) {
        buffer->failed = true;
        return false;
    }
    buffer->memory = memory;
    buffer->capacity = capacity;
    return true;
}

void buffer_add_number(struct buffer *buffer, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    size_t at = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;

    do {
        digits[--at] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--at] = '-';
    buffer_add(buffer, digits + at, sizeof digits - at);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (length < 0 || !buffer_reserve(buffer, (size_t)length)) {
        buffer->failed = true;
        return;
    }
    va_start(args, format);
    buffer->end +=
        (size_t)vsnprintf(buffer->memory + buffer->end, (size_t)length + 1, format, args);
    va_end(args);
}

void buffer_drain(struct buffer *buffer, size_t length)
{
    if (length < buffer_length(buffer))
        buffer->start += length;
    else
        buffer_truncate(buffer, 0);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length >= buffer_length(buffer))
        return;
    if (length == 0 && buffer->capacity > IDLE_CAPACITY) {
        free(buffer->memory);
        *buffer = (struct buffer){.failed = buffer->failed};
        return;
    }
    if (length == 0)
        buffer->start = 0;
    buffer->end = buffer->start + length;
    buffer->memory[buffer->end] = '\0';
}

void buffer_clear(struct buffer *buffer)
{
    buffer_truncate(buffer, 0);
    buffer->failed = false;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->memory);
    *buffer = (struct buffer){0};
}
