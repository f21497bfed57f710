#include "tests/support/rig.h"

#include <stdio.h>
#include <stdlib.h>

unsigned seeded_random(uint64_t *seed, unsigned bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*seed >> 33) % bound;
}

static void require(bool ok, const struct problem *problem)
{
    if (ok)
        return;
    (void)fprintf(stderr, "rig: %s\n", problem->text);
    abort();
}

static void fill(void *context, void *bytes, size_t count)
{
    struct rig *rig = context;

    for (size_t i = 0; i < count; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)seeded_random(&rig->random, 256);
}

/* It stands still, so the cost of a step is only its estimates, and the same on every run. */
static int64_t read_stopwatch(void *context)
{
    (void)context;
    return 0;
}

static int64_t read_date(void *context)
{
    return RIG_EPOCH + ((struct rig *)context)->now / 1000;
}

static void count_failures(void *context, enum log_level level, const char *line)
{
    (void)line;
    ((struct rig *)context)->failures_logged += level == LOG_FAILURE;
}

bool rig_try_restart(struct rig *rig, struct problem *problem)
{
    struct core_services services = {.context = rig,
                                     .random = fill,
                                     .stopwatch_us = read_stopwatch,
                                     .unix_time = read_date,
                                     .log = count_failures};

    store_serve(rig->store, &services);
    core_free(rig->core);
    rig->core = core_new(&rig->config, &services);
    return rig->core ? store_load(rig->store, rig->core, rig->now, problem)
                     : FAIL(problem, "out of memory");
}

void rig_restart(struct rig *rig)
{
    struct problem problem;

    require(rig_try_restart(rig, &problem), &problem);
}

static void open_with(struct rig *rig, const struct core_config *config, uint64_t seed,
                      const char *path)
{
    struct problem problem;
    bool in_use;

    *rig = (struct rig){.config = *config, .now = 1000000, .random = seed};
    rig->store = store_open(&(struct store_config){.path = path}, &in_use, &problem);
    require(rig->store != NULL, &problem);
    rig_restart(rig);
}

void rig_open(struct rig *rig, const struct core_config *config, uint64_t seed)
{
    open_with(rig, config, seed, NULL);
}

void rig_open_file(struct rig *rig, const struct core_config *config, const char *path)
{
    open_with(rig, config, 1, path);
}

void rig_close(struct rig *rig)
{
    core_free(rig->core);
    store_close(rig->store);
    buffer_free(&rig->heard);
}

void rig_run(struct rig *rig)
{
    do {
        require(core_run(rig->core, rig->now), &(struct problem){"a fact was lost"});
        rig_commit(rig);
    } while (core_next_run(rig->core) <= rig->now);
}

void rig_commit(struct rig *rig)
{
    struct problem problem;

    require(store_commit(rig->store, &problem) == COMMIT_DONE, &problem);
}

struct session *rig_connect(struct rig *rig, const char *address)
{
    struct session *session = core_connect(rig->core, rig, address);

    require(session != NULL, &(struct problem){"a connection was refused"});
    rig_run(rig);
    return session;
}

const char *rig_say(struct rig *rig, struct session *session, const char *lines)
{
    const struct buffer *output = core_output(session);

    buffer_clear(&rig->heard);
    core_receive(session, lines, strlen(lines));
    for (rig_run(rig); buffer_length(output) > 0; rig_run(rig)) {
        buffer_add_text(&rig->heard, buffer_text(output));
        core_output_sent(session, buffer_length(output));
    }
    return buffer_text(&rig->heard);
}
