/* An engine as a child process: lines to its standard input, and lines from its output. It starts
 * with the first line sent, and again after it has been stopped or has failed. */
#ifndef COMMON_OS_ENGINE_PROCESS_H
#define COMMON_OS_ENGINE_PROCESS_H

#include <event2/event.h>

#include "common/base/buffer.h"
#include "common/os/paths.h"

struct engine_process;

/* Either may send or stop, but must not free the process. */
struct engine_listener {
    void *context;
    /* The line is sanitized, and may be cut up. Returns whether it was the reply that is awaited.
     * Lines that come while none is awaited are dropped. */
    bool (*line)(void *context, char *line);
    /* No reply will come, and the process is gone. */
    void (*failed)(void *context, const struct problem *problem);
};

/* Our own engine: $GOMOKU_ENGINE, or else beside this program, where it was installed, or on PATH.
 */
MUST_CHECK bool engine_find(struct path *path, struct problem *problem);
/* Any program: a name with no slash is looked for here, and then on PATH. */
MUST_CHECK bool engine_find_named(struct path *path, const char *name, struct problem *problem);

/* NULL without memory. */
struct engine_process *engine_process_new(struct event_base *base, const struct path *path,
                                          const struct engine_listener *listener);
/* From its next start, it runs at the lowest priority. */
void engine_process_yield(struct engine_process *process);
void engine_process_free(struct engine_process *process);

/* Sends whole lines, and awaits a reply for that long. A failure comes later, by `failed`. */
void engine_process_ask(struct engine_process *process, const struct buffer *lines, int timeout_ms);
/* From now on it awaits the reply for that long, instead. */
void engine_process_set_timeout(struct engine_process *process, int timeout_ms);
void engine_process_stop(struct engine_process *process);
/* Stops it too, but first sends the line, and waits up to a second for it to end by itself. */
void engine_process_bid_farewell(struct engine_process *process, const char *line);

#endif
