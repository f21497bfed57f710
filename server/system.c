#include "server/system.h"

#include <event2/util.h>
#include <time.h>

#include "common/os/monotonic.h"
#include "server/log.h"

static void fill_randomly(void *context, void *bytes, size_t count)
{
    (void)context;
    evutil_secure_rng_get_bytes(bytes, count);
}

static int64_t read_stopwatch(void *context)
{
    (void)context;
    return microseconds_on(CLOCK_MONOTONIC);
}

static int64_t read_date(void *context)
{
    (void)context;
    return time(NULL);
}

static void log_unless_quiet(void *context, enum log_level level, const char *line)
{
    const struct server_config *config = context;

    if (level != LOG_NEWS || !config->quiet)
        log_line("%s", line);
}

struct core_services system_services(struct server_config *config)
{
    return (struct core_services){.context = config,
                                  .random = fill_randomly,
                                  .stopwatch_us = read_stopwatch,
                                  .unix_time = read_date,
                                  .log = log_unless_quiet};
}
