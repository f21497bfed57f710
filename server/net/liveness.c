#include "server/net/liveness.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "common/os/monotonic.h"

enum {
    SWEEP_INTERVAL_MS = 1000, /* at least */
    SWEEP_MAX_CHECKS = 1000,  /* each is a system call, for which the games wait */
    UNANSWERED_PACKETS = 3,
};

static struct {
    struct event *timer;
    int silence_ms;
    int64_t *due; /* of the next check, by descriptor; NEVER for one that is not watched */
    int count;
    int next; /* where the next sweep begins, so that a full one passes nobody over */
} watch;

/* Returns when to look again. A peer that does not read still answers the kernel's probes, though
 * these come up to two minutes apart, so silence alone proves nothing. */
static int64_t check(int fd, int64_t now)
{
#ifdef __linux__
    struct tcp_info info;
    socklen_t length = sizeof info;

    if (getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &length) != 0)
        return NEVER; /* it has been closed */
    int64_t silent_ms = int64_min(info.tcpi_last_ack_recv, info.tcpi_last_data_recv);
    if (silent_ms < watch.silence_ms)
        return now + watch.silence_ms - silent_ms;
    if (int_max(info.tcpi_retransmits, info.tcpi_probes) < UNANSWERED_PACKETS)
        return now;
    /* This resets it. A shutdown would pass for the end of input, and run a half-received line. */
    if (connect(fd, &(struct sockaddr){.sa_family = AF_UNSPEC}, sizeof(struct sockaddr)) != 0)
        return now;
#else
    (void)fd;
    (void)now;
#endif
    return NEVER;
}

static bool sweep_in(int64_t ms)
{
    struct timeval interval = timeval_of_ms(int64_max(ms, SWEEP_INTERVAL_MS));

    return evtimer_pending(watch.timer, NULL) || evtimer_add(watch.timer, &interval) == 0;
}

static void sweep(evutil_socket_t fd, short what, void *argument)
{
    int64_t now = monotonic_ms();
    int checks = 0;
    int64_t first_due = NEVER;

    (void)fd;
    (void)what;
    (void)argument;
    for (int seen = 0; seen < watch.count && checks < SWEEP_MAX_CHECKS; seen++) {
        int64_t *due = &watch.due[watch.next];
        if (*due <= now) {
            *due = check(watch.next, now);
            checks++;
        }
        first_due = int64_min(first_due, checks < SWEEP_MAX_CHECKS ? *due : now);
        watch.next = watch.next + 1 < watch.count ? watch.next + 1 : 0;
    }
    if (first_due != NEVER)
        sweep_in(first_due - now); /* if this fails, the next connection tries again */
}

bool liveness_start(struct event_base *base, int silence_ms)
{
    watch.silence_ms = silence_ms;
    watch.timer = evtimer_new(base, sweep, NULL);
    return watch.timer != NULL;
}

void liveness_stop(void)
{
    if (watch.timer)
        event_free(watch.timer);
    free(watch.due);
    watch.timer = NULL;
    watch.due = NULL;
    watch.count = watch.next = 0;
}

static bool make_room_for(int fd)
{
    if (fd < watch.count)
        return true;
    int count = 2 * fd + 1;
    int64_t *due = realloc(watch.due, (size_t)count * sizeof *due);
    if (!due)
        return false;
    for (watch.due = due; watch.count < count; watch.count++)
        due[watch.count] = NEVER;
    return true;
}

bool liveness_watch(int fd)
{
    if (!make_room_for(fd))
        return false;
    watch.due[fd] = monotonic_ms() + watch.silence_ms;
    return sweep_in(watch.silence_ms);
}
