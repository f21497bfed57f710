/* Runs an engine's helpers beside it, each on a thread of its own, for the length of one search. */
#ifndef ENGINE_THREADS_TEAM_H
#define ENGINE_THREADS_TEAM_H

#include <pthread.h>

#include "engine/engine.h"

/* The most that a helper adds to the process: itself, its tables of shapes, and its stack. */
#define HELPER_BYTES ((int64_t)sizeof(struct engine) + (6 << 20))

/* The helper is at the leader's position. The work must end soon after the helper is stopped. */
typedef void team_work(struct engine *helper, int index, void *context);

struct team {
    struct engine *leader;
    team_work *work;
    void *context;
    struct signals signals;
    /* The leader's position, which it changes while the helpers are still starting. */
    const struct rule_set *rule;
    int win, last, before_last;
    struct board board;
    enum color to_move;
    int count;
    struct team_member {
        struct team *team;
        struct engine *helper;
        pthread_t thread;
    } members[MAX_THREADS - 1];
};

/* Starts as many of the helpers as the system allows. */
void team_start(struct team *team, struct engine *leader, int helpers, team_work *work,
                void *context);
/* Stops them, waits for them, and adds their nodes to the leader's. */
void team_finish(struct team *team);

#endif
