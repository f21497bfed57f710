#include "server/engines.h"

#include <stdlib.h>

#include "common/os/engine_process.h"
#include "common/os/monotonic.h"
#include "server/log.h"

struct worker {
    struct engines *engines;
    struct engine_process *process;
    struct event *idle_timer;
    bool busy;
};

struct engines {
    struct core *core;
    struct path path;
    int64_t next_log;
    int count;
    struct worker workers[];
};

static void finish(struct worker *worker, const struct answer *answer)
{
    struct timeval idle = {.tv_sec = ENGINE_IDLE_S};

    worker->busy = false;
    core_answer(worker->engines->core, (int)(worker - worker->engines->workers), answer);
    if (evtimer_add(worker->idle_timer, &idle) != 0)
        engine_process_stop(worker->process);
}

static void on_failed(void *context, const struct problem *problem)
{
    struct worker *worker = context;
    struct engines *engines = worker->engines;

    if (monotonic_ms() >= engines->next_log) {
        engines->next_log = monotonic_ms() + LOG_REPEAT_MS;
        log_line("%s: %s", engines->path.text, problem->text);
    }
    finish(worker, NULL);
}

static bool on_line(void *context, char *line)
{
    struct worker *worker = context;
    struct answer answer;

    if (answer_read(line, &answer)) {
        finish(worker, &answer);
    } else {
        engine_process_stop(worker->process);
        on_failed(worker, &(struct problem){"the engine's answer makes no sense"});
    }
    return true;
}

static void on_idle(evutil_socket_t fd, short what, void *argument)
{
    struct worker *worker = argument;

    (void)fd;
    (void)what;
    if (!worker->busy)
        engine_process_stop(worker->process);
}

struct engines *engines_new(struct event_base *base, struct core *core, const struct path *path,
                            int count)
{
    struct engines *engines = calloc(1, sizeof *engines + (size_t)count * sizeof(struct worker));

    if (!engines)
        return NULL;
    engines->core = core;
    engines->path = *path;
    while (engines->count < count) {
        struct worker *worker = &engines->workers[engines->count++];
        worker->engines = engines;
        worker->idle_timer = evtimer_new(base, on_idle, worker);
        worker->process = engine_process_new(base, &engines->path,
                                             &(struct engine_listener){worker, on_line, on_failed});
        if (!worker->idle_timer || !worker->process) {
            engines_free(engines);
            return NULL;
        }
        engine_process_yield(worker->process); /* a search must never keep the loop from its core */
    }
    return engines;
}

void engines_free(struct engines *engines)
{
    for (int i = 0; engines && i < engines->count; i++) {
        engine_process_free(engines->workers[i].process);
        if (engines->workers[i].idle_timer)
            event_free(engines->workers[i].idle_timer);
    }
    free(engines);
}

void engines_dispatch(struct engines *engines)
{
    struct question question;

    for (int i = 0; i < engines->count; i++) {
        struct worker *worker = &engines->workers[i];
        struct buffer line = {0};
        if (worker->busy || !core_next_question(engines->core, i, &question))
            continue;
        worker->busy = true;
        question_write(&line, &question);
        engine_process_ask(worker->process, &line, question.ms + ENGINE_PATIENCE_MS);
        buffer_free(&line);
    }
}
