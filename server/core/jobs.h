/* The queue of questions for the engines. Whoever needs an engine submits a job, and is called
 * back with the answer. */
#ifndef SERVER_CORE_JOBS_H
#define SERVER_CORE_JOBS_H

#include "common/analysis/question.h"
#include "common/base/limits.h"
#include "server/core/task.h"

/* Within each, addresses share the engines equally. */
enum job_priority {
    JOB_URGENT,     /* a game waits for it. */
    JOB_BACKGROUND, /* runs only while no urgent job waits, and leaves one engine free for those */
    JOB_PRIORITY_COUNT,
};

struct job;

struct job_type {
    enum job_priority priority;
    /* Called when an engine is free, so that the question's time limit can suit the load. */
    void (*ask)(struct job *job, struct question *question);
    /* Called in a later pass, with NULL if the engine failed. It may submit or free the job. */
    void (*answered)(struct job *job, const struct answer *answer);
};

/* It lives inside its owner, who must cancel it before freeing it. */
struct job {
    const struct job_type *type;
    int64_t expected_ms;
    struct fair_member turn; /* in its queue, while it waits for an engine */
    struct job **worker;     /* its slot in `running`, while an engine works on it */
    struct task task;        /* delivers the answer; open from job_submit until then */
    bool has_answer;
    struct answer answer;
};

struct job_queue {
    struct fair_queue waiting[JOB_PRIORITY_COUNT];
    /* For the jobs of the built-in server's own client, which has no address. */
    struct fair_share common_shares[JOB_PRIORITY_COUNT];
    struct job *running[MAX_ENGINES]; /* by worker; NULL if it is idle or its job was cancelled */
};

void job_queue_init(struct job_queue *queue);
void job_init(struct job *job, const struct job_type *type);

/* Cancels the job's earlier question, if it has one. `origin`, which may be NULL, is the address
 * that the work is for. Of one address's jobs, the one with the lowest `expected_ms` goes first. */
void job_submit(struct job *job, struct core *core, struct origin *origin, int64_t expected_ms);
/* No callback follows, even if an engine is at work on the job or has answered. Harmless for a job
 * that is not pending. */
void job_cancel(struct job *job);
/* For `ask`: how many others wait behind this job. Another address counts as one, however many jobs
 * it has. */
int job_count_rivals(const struct job *job);

/* From job_submit until it is answered or cancelled. */
static inline bool job_is_pending(const struct job *job)
{
    return job->task.core != NULL;
}

#endif
