/* The pool of engine processes that work off the core's job queue. */
#ifndef SERVER_ENGINES_H
#define SERVER_ENGINES_H

#include <event2/event.h>

#include "common/os/paths.h"
#include "server/core/core.h"

struct engines;

/* NULL without memory. No process starts until one is needed. */
struct engines *engines_new(struct event_base *base, struct core *core, const struct path *path,
                            int count);
void engines_free(struct engines *engines);

/* After each pass: hands waiting questions to the engines that are free. */
void engines_dispatch(struct engines *engines);

#endif
