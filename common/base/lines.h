/* Cuts a stream of bytes into lines, however it was split on the way, and queues them.
 *
 * A line ends with LF, CRLF, CR NUL or CR. Telnet negotiation and a byte-order mark at the start
 * are dropped. A zeroed struct with `limit` set is ready for use. */
#ifndef COMMON_BASE_LINES_H
#define COMMON_BASE_LINES_H

#include "common/base/buffer.h"

enum telnet_state { TELNET_TEXT, TELNET_COMMAND, TELNET_OPTION, TELNET_BLOCK, TELNET_BLOCK_END };

struct lines {
    size_t limit;
    struct buffer queue; /* whole lines, each ended by LF, then the unfinished one */
    size_t unfinished;
    enum telnet_state telnet;
    bool after_cr, skipping, past_start;
};

void lines_feed(struct lines *lines, const char *bytes, size_t length);
/* The stream has ended, so a last line with no line end counts. */
void lines_finish(struct lines *lines);

static inline bool lines_ready(const struct lines *lines)
{
    return buffer_length(&lines->queue) > lines->unfinished;
}

/* Copies the first line, which may hold NUL, and returns its length. `line` has room for
 * limit + 2 bytes. A line over the limit comes once, cut to limit + 1 bytes, even if it never
 * ends. Both need lines_ready. */
size_t lines_peek(const struct lines *lines, char *line);
size_t lines_take(struct lines *lines, char *line);
/* Removes the first line, if there is one. */
void lines_drop(struct lines *lines);

/* Forgets everything but the limit. */
void lines_reset(struct lines *lines);

#endif
