/* Work that takes turns. A task does one short step at a time, and its address is charged for it.
 */
#ifndef SERVER_CORE_TASK_H
#define SERVER_CORE_TASK_H

#include "server/core/fair_queue.h"

struct core;
struct origin;

struct task {
    struct core *core; /* NULL while it is closed */
    struct origin *origin;
    /* Does one step. It wakes the task again if there is more to do, and it may close it. */
    void (*step)(struct task *task);
    struct fair_member turn;
};

/* `origin` may be NULL. It is kept until the task is closed. */
void task_open(struct task *task, struct core *core, struct origin *origin,
               void (*step)(struct task *task));
/* Harmless for a task that is closed, or zeroed. */
void task_close(struct task *task);
/* Gives it a step, in this pass or a later one. */
void task_wake(struct task *task);
/* In a step: charges for work that the step has caused, but that is done after it. */
void task_add_cost(const struct task *task, int64_t cost_us);

#endif
