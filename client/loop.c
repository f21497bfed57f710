#include "client/loop.h"

#include <signal.h>

struct event_base *loop_new(struct problem *problem)
{
    problem_format(problem, "can't start the event loop: close some programs and try again");
    return signal(SIGPIPE, SIG_IGN) != SIG_ERR ? event_base_new() : NULL;
}
