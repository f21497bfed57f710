#include "server/engines.h"

#include <stdlib.h>

#include "common/os/engine_process.h"
#include "common/os/monotonic.h"
#include "server/log.h"

struct desk {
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
    struct desk desks[];
};

static void finish(struct desk *desk, const struct answer *answer)
{
    struct timeval idle = {.tv_sec = ENGINE_IDLE_S};

    desk->busy = false;
    core_answer(desk->engines->core, (int)(desk - desk->engines->desks), answer);
    if (evtimer_add(desk->idle_timer, &idle) != 0)
        engine_process_stop(desk->process);
}

static void on_failed(void *context, const struct problem *problem)
{
    struct desk *desk = context;
    struct engines *engines = desk->engines;

    if (monotonic_ms() >= engines->next_log) {
        engines->next_log = monotonic_ms() + LOG_REPEAT_MS;
        log_line("%s: %s", engines->path.text, problem->text);
    }
    finish(desk, NULL);
}

static bool on_line(void *context, char *line)
{
    struct desk *desk = context;
    struct answer answer;

    if (answer_read(line, &answer)) {
        finish(desk, &answer);
    } else {
        engine_process_stop(desk->process);
        on_failed(desk, &(struct problem){"the engine's answer makes no sense"});
    }
    return true;
}

static void on_idle(evutil_socket_t fd, short what, void *argument)
{
    struct desk *desk = argument;

    (void)fd;
    (void)what;
    if (!desk->busy)
        engine_process_stop(desk->process);
}

struct engines *engines_new(struct event_base *base, struct core *core, const struct path *path,
                            int count)
{
    struct engines *engines = calloc(1, sizeof *engines + (size_t)count * sizeof(struct desk));

    if (!engines)
        return NULL;
    engines->core = core;
    engines->path = *path;
    while (engines->count < count) {
        struct desk *desk = &engines->desks[engines->count++];
        desk->engines = engines;
        desk->idle_timer = evtimer_new(base, on_idle, desk);
        desk->process = engine_process_new(base, &engines->path,
                                           &(struct engine_listener){desk, on_line, on_failed});
        if (!desk->idle_timer || !desk->process) {
            engines_free(engines);
            return NULL;
        }
    }
    return engines;
}

void engines_free(struct engines *engines)
{
    for (int i = 0; engines && i < engines->count; i++) {
        engine_process_free(engines->desks[i].process);
        if (engines->desks[i].idle_timer)
            event_free(engines->desks[i].idle_timer);
    }
    free(engines);
}

void engines_dispatch(struct engines *engines)
{
    struct question question;

    for (int i = 0; i < engines->count; i++) {
        struct desk *desk = &engines->desks[i];
        struct buffer line = {0};
        if (desk->busy)
            continue;
        if (!core_next_question(engines->core, i, &question))
            return;
        desk->busy = true;
        question_write(&line, &question);
        engine_process_ask(desk->process, &line, question.ms + ENGINE_PATIENCE_MS);
        buffer_free(&line);
    }
}
