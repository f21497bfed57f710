/* An event loop for a short errand, apart from the game's own. */
#ifndef CLIENT_LOOP_H
#define CLIENT_LOOP_H

#include <event2/event.h>

#include "common/base/problem.h"

/* Also ignores SIGPIPE, so that a peer that has gone is an ordinary error. `problem` is set even
 * when this works, for the parts that the caller goes on to make. */
struct event_base *loop_new(struct problem *problem);

#endif
