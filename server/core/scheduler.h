/* Bounds the work of a pass, and shares it fairly between addresses. */
#ifndef SERVER_CORE_SCHEDULER_H
#define SERVER_CORE_SCHEDULER_H

#include "server/core/task.h"

/* A step is charged the time that it takes, and these estimates for what it leaves to the driver.
 */
enum { SEND_COST_US = 12, STORE_COST_US = 20, BYTES_PER_US = 500 };

struct scheduler {
    struct fair_queue queue;
    struct task *current;
    bool current_is_woken;
    int64_t reading_us;   /* of the stopwatch, at the end of the last step */
    int64_t estimates_us; /* since then */
};

/* What the scheduler keeps for an address. */
struct work_share {
    struct fair_share share;
    int64_t long_step_us; /* its longest recent step */
};

void scheduler_init(struct scheduler *scheduler);
/* Runs steps until no task waits, or the pass has done its work. */
void scheduler_run_tasks(struct core *core);
/* Calls `step` until it returns false, or has done that much work. Nobody is charged. */
void scheduler_run_for(struct core *core, int64_t budget_us, bool (*step)(struct core *core));
/* Adds to the cost of the current step. */
void scheduler_add_cost(struct core *core, int64_t cost_us);

bool scheduler_is_busy(const struct core *core);
bool scheduler_is_busy_for(struct core *core, struct origin *origin);

#endif
