#include "server/core/jobs.h"

#include "server/core/origin.h"

void job_queue_init(struct job_queue *queue)
{
    for (int priority = 0; priority < JOB_PRIORITY_COUNT; priority++) {
        fair_queue_init(&queue->waiting[priority], 0);
        fair_share_init(&queue->common_shares[priority]);
    }
}

void job_init(struct job *job, const struct job_type *type)
{
    *job = (struct job){.type = type};
    fair_member_init(&job->turn);
}

/* The job must be pending. */
static struct fair_queue *queue_of(const struct job *job)
{
    return &job->task.core->jobs.waiting[job->type->priority];
}

static void release_worker(struct job *job)
{
    if (job->worker)
        *job->worker = NULL;
    job->worker = NULL;
}

void job_cancel(struct job *job)
{
    if (!job_is_pending(job))
        return;
    fair_remove(queue_of(job), &job->turn);
    release_worker(job);
    task_close(&job->task);
}

static void deliver_answer(struct task *task)
{
    struct job *job = CONTAINER_OF(task, struct job, task);

    task_close(task);
    job->type->answered(job, job->has_answer ? &job->answer : NULL);
}

void job_submit(struct job *job, struct core *core, struct origin *origin, int64_t expected_ms)
{
    enum job_priority priority = job->type->priority;
    struct fair_share *share =
        origin ? &origin->engine_shares[priority] : &core->jobs.common_shares[priority];

    origin_hold(origin); /* the earlier question may be all that keeps it */
    job_cancel(job);
    task_open(&job->task, core, origin, deliver_answer);
    origin_release(origin);
    job->expected_ms = expected_ms;
    fair_push(queue_of(job), share, &job->turn, expected_ms);
}

int job_count_rivals(const struct job *job)
{
    return queue_of(job)->shares.count + int_max(job->turn.share->members.count - 1, 0);
}

/* An engine can't be interrupted, so worker 0 takes no background job unless it is the only one. */
static struct job *choose_job(const struct core *core, int worker)
{
    struct fair_member *first = fair_first(&core->jobs.waiting[JOB_URGENT]);

    if (!first && (worker > 0 || core->config.max_engines == 1))
        first = fair_first(&core->jobs.waiting[JOB_BACKGROUND]);
    return first ? CONTAINER_OF(first, struct job, turn) : NULL;
}

bool core_next_question(struct core *core, int worker, struct question *question)
{
    struct job *job = choose_job(core, worker);

    if (!job)
        return false;
    fair_remove(queue_of(job), &job->turn);
    fair_charge(queue_of(job), job->turn.share, &job->turn, job->expected_ms);
    job->worker = &core->jobs.running[worker];
    *job->worker = job;
    job->type->ask(job, question);
    return true;
}

void core_answer(struct core *core, int worker, const struct answer *answer)
{
    struct job *job = core->jobs.running[worker];

    if (!job)
        return;
    release_worker(job);
    job->has_answer = answer != NULL;
    if (answer)
        job->answer = *answer;
    task_wake(&job->task);
}
