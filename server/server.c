/* The event loop. Each pass reads what has arrived, lets the match logic act, and then writes. */
#include "server/server.h"

#include <errno.h>
#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/limits.h"
#include "protocol/monotonic.h"
#include "server/log.h"
#include "server/match/match.h"
#include "server/net/connection.h"
#include "server/net/listener.h"

enum { STOP_SIGINT, STOP_SIGTERM, STOP_PARENT, STOP_CAUSES };

struct server {
    struct server_config config;
    struct event_base *base;
    struct match *match;
    struct connections connections;
    struct listener *listener;
    struct event *stop_events[STOP_CAUSES];
    struct event *alarm;
    int64_t alarm_due;
    bool stopping;
};

static void fill_randomly(void *context, void *bytes, size_t count)
{
    (void)context;
    evutil_secure_rng_get_bytes(bytes, count);
}

static void log_unless_quiet(void *context, const char *line)
{
    const struct server *server = context;

    if (!server->config.quiet)
        log_line("%s", line);
}

static void on_stop(evutil_socket_t fd, short what, void *argument)
{
    struct server *server = argument;

    (void)fd;
    (void)what;
    server->stopping = true;
}

/* Its only job is to end the wait, so that a pass runs. */
static void on_alarm(evutil_socket_t fd, short what, void *argument)
{
    struct server *server = argument;

    (void)fd;
    (void)what;
    server->alarm_due = INT64_MAX;
}

static void on_accepted(void *context, int fd)
{
    struct server *server = context;

    if (!connections_add(&server->connections, fd))
        log_line("refused a connection: out of memory");
}

static bool stop_on(struct server *server, int cause, int fd, short what)
{
    server->stop_events[cause] = event_new(server->base, fd, what, on_stop, server);
    return server->stop_events[cause] && event_add(server->stop_events[cause], NULL) == 0;
}

static bool set_up(struct server *server, struct problem *problem)
{
    const struct server_config *config = &server->config;
    struct match_config rules = {config->grace_seconds, config->password};
    struct match_services services = {server, fill_randomly, log_unless_quiet};

    if (evutil_secure_rng_init() != 0)
        return FAIL(problem, "the system gives no random numbers: check /dev/urandom");
    server->base = event_base_new();
    server->match = match_new(&rules, &services);
    connections_init(&server->connections, server->base, server->match);
    server->alarm = server->base ? evtimer_new(server->base, on_alarm, server) : NULL;
    server->alarm_due = INT64_MAX;
    if (!server->alarm || !server->match || signal(SIGPIPE, SIG_IGN) == SIG_ERR ||
        !stop_on(server, STOP_SIGINT, SIGINT, EV_SIGNAL | EV_PERSIST) ||
        !stop_on(server, STOP_SIGTERM, SIGTERM, EV_SIGNAL | EV_PERSIST))
        return FAIL(problem, "can't start the event loop: %s", strerror(errno));
    if (!config->listens)
        return true;
    server->listener =
        listener_open(server->base, config->listen, config->port, on_accepted, server, problem);
    return server->listener != NULL;
}

struct server *server_open(const struct server_config *config, struct problem *problem)
{
    struct server *server = calloc(1, sizeof *server);

    if (!server) {
        problem_format(problem, "out of memory");
        return NULL;
    }
    server->config = *config;
    connections_init(&server->connections, NULL, NULL);
    if (set_up(server, problem))
        return server;
    server_close(server);
    return NULL;
}

bool server_adopt(struct server *server, int fd)
{
    if (evutil_make_socket_nonblocking(fd) == 0)
        return connections_add(&server->connections, fd);
    close(fd);
    return false;
}

bool server_follow(struct server *server, int fd)
{
    return stop_on(server, STOP_PARENT, fd, EV_READ);
}

void server_describe(const struct server *server, struct buffer *out)
{
    if (server->listener)
        listener_describe(server->listener, out);
}

int server_contacts(const struct server *server, struct server_contact contacts[])
{
    return server->listener ? listener_contacts(server->listener, contacts) : 0;
}

/* Runs libevent's callbacks once, waiting for them until `due` at the latest. */
static bool wait_until(struct server *server, int64_t due)
{
    /* An alarm that rings early costs one idle pass, which is cheaper than moving it each time. */
    if (due != 0 && due < server->alarm_due) {
        int64_t now = monotonic_ms();
        int64_t delay = due > now ? due - now : 0;
        struct timeval timeout = {.tv_sec = delay / 1000, .tv_usec = delay % 1000 * 1000};
        if (evtimer_add(server->alarm, &timeout) != 0)
            return false;
        server->alarm_due = due;
    }
    return event_base_loop(server->base, EVLOOP_ONCE | (due == 0 ? EVLOOP_NONBLOCK : 0)) >= 0;
}

static bool say_goodbye(struct server *server)
{
    int64_t deadline = monotonic_ms() + SHUTDOWN_TIMEOUT_S * 1000L;

    listener_close(server->listener);
    server->listener = NULL;
    match_shut_down(server->match);
    for (;;) {
        connections_flush(&server->connections);
        if (list_is_empty(&server->connections.all) || monotonic_ms() >= deadline)
            return true;
        if (!wait_until(server, deadline))
            return false;
    }
}

bool server_run(struct server *server, struct problem *problem)
{
    bool working = true;

    while (working) {
        match_run(server->match, monotonic_ms());
        connections_flush(&server->connections);
        if (server->stopping)
            break;
        working = wait_until(server, match_next_run(server->match));
    }
    return (working && say_goodbye(server)) ||
           FAIL(problem, "the event loop failed: %s", strerror(errno));
}

void server_close(struct server *server)
{
    connections_close_all(&server->connections);
    listener_close(server->listener);
    match_free(server->match);
    for (int i = 0; i < STOP_CAUSES; i++)
        if (server->stop_events[i])
            event_free(server->stop_events[i]);
    if (server->alarm)
        event_free(server->alarm);
    if (server->base)
        event_base_free(server->base);
    free(server);
}
