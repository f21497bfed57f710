#include "common/base/lines.h"

#include <assert.h>
#include <string.h>

/* RFC 854. */
enum { TELNET_SE = 0xF0, TELNET_SB = 0xFA, TELNET_WILL = 0xFB, TELNET_IAC = 0xFF };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static bool is_line_end(unsigned char byte)
{
    return byte == '\n' || byte == '\r';
}

static void end_line(struct lines *lines)
{
    lines->past_start = true;
    if (!lines->skipping)
        buffer_add_char(&lines->queue, '\n');
    if (!lines->queue.failed)
        lines->unfinished = 0;
    lines->skipping = false;
}

static void drop_byte_order_mark(struct lines *lines)
{
    size_t length = strlen(byte_order_mark);

    if (lines->past_start || lines->unfinished < length)
        return;
    lines->past_start = true;
    if (memcmp(buffer_text(&lines->queue), byte_order_mark, length) == 0) {
        buffer_drain(&lines->queue, length);
        lines->unfinished -= length;
    }
}

static void add_text(struct lines *lines, const char *bytes, size_t length)
{
    while (length > 0 && !lines->skipping) {
        size_t room = lines->limit + 1 - lines->unfinished;
        size_t taken = length < room ? length : room;

        buffer_add(&lines->queue, bytes, taken);
        if (lines->queue.failed)
            return;
        lines->unfinished += taken;
        drop_byte_order_mark(lines);
        if (lines->unfinished > lines->limit) {
            end_line(lines);
            lines->skipping = true;
        }
        bytes += taken;
        length -= taken;
    }
}

/* Returns whether the byte belongs to the negotiation. What only began like one stays in the line
 * as a bad byte, so that the sender hears of it and never loses a line end. */
static bool take_telnet_byte(struct lines *lines, unsigned char byte)
{
    enum telnet_state state = lines->telnet;

    lines->telnet = TELNET_TEXT;
    if (is_line_end(byte) || (state == TELNET_COMMAND && byte < TELNET_SE)) {
        add_text(lines, "\xFF", 1);
        return false;
    }
    if (state == TELNET_COMMAND && byte == TELNET_IAC)
        add_text(lines, "\xFF", 1);
    else if (state == TELNET_COMMAND && byte >= TELNET_SB)
        lines->telnet = byte >= TELNET_WILL ? TELNET_OPTION : TELNET_BLOCK;
    else if (state == TELNET_BLOCK)
        lines->telnet = byte == TELNET_IAC ? TELNET_BLOCK_END : TELNET_BLOCK;
    else if (state == TELNET_BLOCK_END && byte != TELNET_SE)
        lines->telnet = TELNET_BLOCK;
    return true;
}

static size_t count_text(const char *bytes, size_t length)
{
    size_t count = 0;

    while (count < length && !is_line_end((unsigned char)bytes[count]) &&
           (unsigned char)bytes[count] != TELNET_IAC)
        count++;
    return count;
}

/* Returns how many bytes it used, at least one. */
static size_t feed_some(struct lines *lines, const char *bytes, size_t length)
{
    unsigned char byte = (unsigned char)bytes[0];
    bool after_cr = lines->after_cr;

    lines->after_cr = byte == '\r';
    if (lines->telnet != TELNET_TEXT && take_telnet_byte(lines, byte))
        return 1;
    if (after_cr && (byte == '\n' || byte == '\0'))
        return 1;

    size_t count = count_text(bytes, length);
    if (count > 0) {
        add_text(lines, bytes, count);
        return count;
    }
    if (byte == TELNET_IAC)
        lines->telnet = TELNET_COMMAND;
    else
        end_line(lines);
    return 1;
}

void lines_feed(struct lines *lines, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;)
        at += feed_some(lines, bytes + at, length - at);
}

void lines_finish(struct lines *lines)
{
    if (lines->unfinished > 0)
        lines_feed(lines, "\n", 1);
}

size_t lines_peek(const struct lines *lines, char *line)
{
    const char *start = buffer_text(&lines->queue);
    const char *end = memchr(start, '\n', buffer_length(&lines->queue));

    assert(end);
    size_t length = (size_t)(end - start);
    memcpy(line, start, length);
    line[length] = '\0';
    return length;
}

void lines_drop(struct lines *lines)
{
    const char *start = buffer_text(&lines->queue);
    const char *end = memchr(start, '\n', buffer_length(&lines->queue));

    if (end)
        buffer_drain(&lines->queue, (size_t)(end + 1 - start));
}

size_t lines_take(struct lines *lines, char *line)
{
    size_t length = lines_peek(lines, line);

    lines_drop(lines);
    return length;
}

void lines_reset(struct lines *lines)
{
    buffer_free(&lines->queue);
    *lines = (struct lines){.limit = lines->limit};
}
