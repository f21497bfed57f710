/* Drives a Gomocup engine, as a tournament manager would. */
#ifndef CLIENT_BOT_BRAIN_H
#define CLIENT_BOT_BRAIN_H

#include "client/model/model.h"
#include "common/os/engine_process.h"

struct brain_reply {
    bool swaps;
    struct point points[3];
    int count;
};

struct brain_listener {
    void *context;
    void (*replied)(void *context, const struct brain_reply *reply);
    void (*failed)(void *context, const struct problem *problem);
};

struct brain {
    struct engine_process *process;
    struct brain_listener listener;
    int think_ms;

    bool starting;       /* OK is awaited */
    struct buffer asked; /* what follows the OK */
    int turn_ms;
    bool asked_swap2;
    char complaint[200]; /* its latest ERROR or UNKNOWN line since the question */

    bool knows_board; /* `known` is what the engine has, so TURN will do */
    struct board known;
    enum color own;
};

MUST_CHECK bool brain_open(struct brain *brain, struct event_base *base, const struct path *path,
                           int think_ms, const struct brain_listener *listener);
void brain_close(struct brain *brain);

/* Each ends in one call of the listener, unless brain_forget comes first. */
void brain_try_start(struct brain *brain, int size);
void brain_ask_move(struct brain *brain, const struct model *model);
void brain_ask_swap2(struct brain *brain, const struct model *model);
/* Ends the process. The next question starts another. */
void brain_forget(struct brain *brain);

#endif
