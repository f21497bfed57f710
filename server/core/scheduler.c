#include "server/core/scheduler.h"

#include "server/core/origin.h"

enum {
    BURST_US = 250,          /* a few dozen ordinary commands */
    FORGIVEN_US_PER_MS = 10, /* so whoever uses under 1% of the server never loses their place */
    STEP_MAX_US = 10000,     /* a longer step was interrupted, through no fault of its own */
};

void scheduler_init(struct scheduler *scheduler)
{
    fair_queue_init(&scheduler->queue, BURST_US);
}

static struct work_share *share_of(struct core *core, struct origin *origin)
{
    return origin ? &origin->work : &core->own_work;
}

void task_open(struct task *task, struct core *core, struct origin *origin,
               void (*step)(struct task *task))
{
    *task = (struct task){core, origin, .step = step};
    fair_member_init(&task->turn);
    origin_hold(origin);
}

void task_close(struct task *task)
{
    if (!task->core)
        return;
    struct scheduler *scheduler = &task->core->scheduler;
    fair_remove(&scheduler->queue, &task->turn);
    if (scheduler->current == task)
        scheduler->current = NULL;
    origin_release(task->origin);
    task->core = NULL;
}

void task_wake(struct task *task)
{
    struct scheduler *scheduler = &task->core->scheduler;

    if (scheduler->current == task)
        scheduler->current_is_woken = true;
    else if (!fair_is_waiting(&task->turn))
        fair_push(&scheduler->queue, &share_of(task->core, task->origin)->share, &task->turn, 0);
}

void scheduler_add_cost(struct core *core, int64_t cost_us)
{
    core->scheduler.estimates_us += cost_us;
}

void task_add_cost(const struct task *task, int64_t cost_us)
{
    scheduler_add_cost(task->core, cost_us);
}

/* The cost of all that has been done since the last call. */
static int64_t take_cost(struct core *core)
{
    struct scheduler *scheduler = &core->scheduler;
    int64_t reading = core->services.stopwatch_us(core->services.context);
    int64_t cost =
        1 + int64_min(reading - scheduler->reading_us, STEP_MAX_US) + scheduler->estimates_us;

    scheduler->reading_us = reading;
    scheduler->estimates_us = 0;
    return cost;
}

/* The step may free the task. */
static int64_t run_step(struct core *core, struct task *task)
{
    struct scheduler *scheduler = &core->scheduler;
    struct origin *origin = task->origin;
    struct work_share *work = share_of(core, origin);

    origin_hold(origin);
    scheduler->current = task;
    scheduler->current_is_woken = false;
    task->step(task);

    int64_t cost = take_cost(core);
    struct fair_member *turn = scheduler->current ? &scheduler->current->turn : NULL;
    if (turn && !scheduler->current_is_woken)
        fair_remove(&scheduler->queue, turn);
    scheduler->current = NULL;
    fair_charge(&scheduler->queue, &work->share, turn, cost);
    work->long_step_us = int64_max(cost, work->long_step_us * 7 / 8);
    origin_release(origin);
    return cost;
}

void scheduler_run_tasks(struct core *core)
{
    struct fair_queue *queue = &core->scheduler.queue;
    int64_t spent = 0;

    queue->forgiven = core->now * FORGIVEN_US_PER_MS;
    take_cost(core);
    for (struct fair_member *first; (first = fair_first(queue));) {
        struct task *task = CONTAINER_OF(first, struct task, turn);
        /* A step that may be long gets the next pass, so that the replies so far go out first. */
        if (spent > 0 && spent + share_of(core, task->origin)->long_step_us > PASS_WORK_US)
            return;
        spent += run_step(core, task);
    }
}

void scheduler_run_for(struct core *core, int64_t budget_us, bool (*step)(struct core *core))
{
    while (budget_us > 0 && step(core))
        budget_us -= take_cost(core);
}

bool scheduler_is_busy(const struct core *core)
{
    return core->scheduler.queue.shares.count > 0;
}

bool scheduler_is_busy_for(struct core *core, struct origin *origin)
{
    return share_of(core, origin)->share.members.count > 0;
}
