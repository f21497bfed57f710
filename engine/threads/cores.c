/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "engine/threads/cores.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"
#include "engine/engine.h"

enum { LOOKS = 3, NS_BETWEEN_LOOKS = 1000 * 1000, RUNNING_FIELD = 3 };

static int cores_online(void)
{
    return (int)int64_max(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

int cores_available(void)
{
    int count = cores_online();

#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    return int_clamp(count, 1, MAX_THREADS);
}

/* Linux says how many threads are running at this moment, the caller among them. */
static bool read_running(int64_t *count)
{
    char text[128];
    FILE *file = fopen("/proc/loadavg", "r");

    if (!file)
        return false;
    char *rest = fgets(text, sizeof text, file);
    char *word = rest;
    (void)fclose(file);
    for (int field = 0; word && field <= RUNNING_FIELD; field++)
        word = text_next_word(&rest);
    return word && text_split(word, '/') && text_to_number(word, 1, INT32_MAX, count);
}

/* The load average is the second choice, since it counts this engine's own last minute too. */
static int count_busy_cores(void)
{
    int64_t running;
    double load;

    if (read_running(&running))
        return (int)running - 1;
    return getloadavg(&load, 1) == 1 ? (int)load : 0;
}

int cores_for_analysis(void)
{
    const char *wanted = getenv("GOMOKU_THREADS");
    int64_t count;

    if (wanted && text_to_number(wanted, 1, INT32_MAX, &count))
        return (int)int64_min(count, MAX_THREADS);

    /* The client that has just asked may still be running, so one look is not enough. */
    int busy = count_busy_cores();
    for (int look = 1; look < LOOKS && busy > 0; look++) {
        (void)nanosleep(&(struct timespec){.tv_nsec = NS_BETWEEN_LOOKS}, NULL);
        busy = int_min(busy, count_busy_cores());
    }
    return int_clamp(cores_online() - busy, 1, cores_available());
}
