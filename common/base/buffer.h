/* A growing queue of bytes. A zeroed buffer is empty and ready for use.
 *
 * When memory runs out, `failed` is set and later additions do nothing, so a caller can build a
 * whole message and check once. */
#ifndef COMMON_BASE_BUFFER_H
#define COMMON_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "common/base/util.h"

struct buffer {
    char *memory;
    size_t start, end, capacity;
    bool failed;
};

static inline size_t buffer_length(const struct buffer *buffer)
{
    return buffer->end - buffer->start;
}

/* The content, followed by a NUL. Valid until the buffer changes. */
static inline const char *buffer_text(const struct buffer *buffer)
{
    return buffer->memory ? buffer->memory + buffer->start : "";
}

/* Makes room for `extra` more bytes and the closing NUL. */
bool buffer_reserve(struct buffer *buffer, size_t extra);

/* These are inline because every line that the server sends is made of a dozen small additions. */
static inline void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    if ((buffer->failed || buffer->end + length >= buffer->capacity) &&
        !buffer_reserve(buffer, length))
        return;
    memcpy(buffer->memory + buffer->end, bytes, length);
    buffer->end += length;
    buffer->memory[buffer->end] = '\0';
}

static inline void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_add(buffer, &byte, 1);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_number(struct buffer *buffer, int64_t number);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Removes `length` bytes from the front. */
void buffer_drain(struct buffer *buffer, size_t length);
/* Keeps only the first `length` bytes. */
void buffer_truncate(struct buffer *buffer, size_t length);
/* Empties the buffer and forgets a failure. */
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
