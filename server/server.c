/* The event loop. Each pass reads what has arrived, lets the core act, commits its facts,
 * and only then writes. */
#include "server/server.h"

#include <errno.h>
#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/os/engine_process.h"
#include "common/os/monotonic.h"
#include "protocol/address.h"
#include "server/admin_file.h"
#include "server/core/core.h"
#include "server/engines.h"
#include "server/game_time.h"
#include "server/http/http.h"
#include "server/log.h"
#include "server/net/connection.h"
#include "server/net/contacts.h"
#include "server/net/discovery.h"
#include "server/net/listener.h"
#include "server/net/liveness.h"
#include "server/store/storage.h"
#include "server/system.h"

enum { STALL_LOGGED_MS = 1000 };
enum { STOP_SIGINT, STOP_SIGTERM, STOP_PARENT, STOP_CAUSES };

struct server {
    struct server_config config;
    struct event_base *base;
    struct server_storage *storage;
    struct server_admin admin;
    int admin_file; /* or -1 */
    struct store *store;
    struct core *core;
    struct transports transports;
    struct engines *engines;
    struct listener *listener;
    struct listener *web_listener; /* the web server's own, once there is one */
    struct web *web;
    struct problem web_warning;
    struct discovery *discovery;
    struct event *stop_events[STOP_CAUSES];
    struct event *file_check;
    struct event *alarm;
    int64_t alarm_due;
    struct game_time time;
    int64_t next_refusal_log;
    bool stopping;
};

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
    server->alarm_due = NEVER;
}

static void on_accepted(void *context, int fd, const char *address)
{
    struct server *server = context;

    if (connection_add(&server->transports, fd, address) ||
        monotonic_ms() < server->next_refusal_log)
        return;
    server->next_refusal_log = monotonic_ms() + LOG_REPEAT_MS;
    log_line("turned %s away: see --max-clients and --max-per-address", address);
}

static bool stop_on(struct server *server, int cause, int fd, short what)
{
    server->stop_events[cause] = event_new(server->base, fd, what, on_stop, server);
    return server->stop_events[cause] && event_add(server->stop_events[cause], NULL) == 0;
}

static void raise_file_limit(void)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max)
        return;
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        log_line("can't raise the limit on open files: %s", strerror(errno));
}

static bool set_up_loop(struct server *server, struct problem *problem)
{
    if (evutil_secure_rng_init() != 0)
        return FAIL(problem, "the system gives no random numbers: check /dev/urandom");
    server->base = event_base_new();
    server->alarm = server->base ? evtimer_new(server->base, on_alarm, server) : NULL;
    server->alarm_due = NEVER;
    /* With these two ignored, a closed peer and a file at its size limit are ordinary errors. */
    if (!server->alarm || !liveness_start(server->base, PEER_SILENCE_MAX_S * 1000) ||
        signal(SIGPIPE, SIG_IGN) == SIG_ERR || signal(SIGXFSZ, SIG_IGN) == SIG_ERR ||
        !stop_on(server, STOP_SIGINT, SIGINT, EV_SIGNAL | EV_PERSIST) ||
        !stop_on(server, STOP_SIGTERM, SIGTERM, EV_SIGNAL | EV_PERSIST))
        return FAIL(problem, "can't start the event loop: %s", strerror(errno));
    return true;
}

static void on_file_check(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    store_request_check(argument);
}

static bool watch_files(struct server *server, struct problem *problem)
{
    struct timeval interval = {.tv_sec = FILE_CHECK_INTERVAL_S};
    struct path copy;

    if (!*server->storage->path.text)
        return true;
    for (int number = 1; number <= RESCUE_MAX_FILES; number++)
        if (store_find_rescue(server->store, number, &copy))
            log_line(
                "%s holds games that an earlier run could not put back: to use them, start the "
                "server with that file as --db; otherwise delete it",
                copy.text);
    server->file_check = event_new(server->base, -1, EV_PERSIST, on_file_check, server->store);
    return (server->file_check && event_add(server->file_check, &interval) == 0) ||
           FAIL(problem, "out of memory");
}

static void describe_for_admin(const struct server *server, struct server_admin *admin)
{
    const struct server_config *config = &server->config;
    const struct sockaddr_storage *bound = listener_address(server->listener, &admin->address.port);
    struct server_contact contacts[SERVER_MAX_CONTACTS];

    text_copy(admin->address.host, sizeof admin->address.host,
              address_is_wildcard(bound) ? "127.0.0.1" : contact_at(bound, 0).host);
    text_copy(admin->key, sizeof admin->key, config->admin_key ? config->admin_key : "");
    if (server_contacts(server, contacts) > 0 && contacts[0].web_port)
        text_copy(admin->page, sizeof admin->page, server_page_link(&contacts[0]).text);
    admin->database = server->storage->path;
}

/* The games can do without the file. */
static void set_up_admin(struct server *server)
{
    struct problem problem;

    if (!server->listener)
        return;
    describe_for_admin(server, &server->admin);
    server->admin_file = admin_file_write(server->config.port, &server->admin, &problem);
    if (server->admin_file < 0 && !server->config.admin_key)
        log_line("%s: to use gomoku admin, set GOMOKU_ADMIN_KEY for it and for the server",
                 problem.text);
}

static bool set_up_core(struct server *server, struct problem *problem)
{
    struct core_config *config = &server->config.core;
    struct path engine;

    /* Without one, stored games against the computer must still go on. */
    config->has_engine = engine_find(&engine, problem);
    if (!config->has_engine) {
        log_line("%s", problem->text);
        engine.text[0] = '\0';
    }
    config->max_engines =
        config->max_engines ? int_min(config->max_engines, MAX_ENGINES) : MAX_ENGINES;
    server->store = storage_open(&server->config, server->storage, problem);
    if (!server->store || !watch_files(server, problem))
        return false;
    set_up_admin(server);
    config->admin_key = *server->admin.key ? server->admin.key : NULL;

    struct core_services services = system_services(&server->config);
    store_serve(server->store, &services);
    server->core = core_new(config, &services);
    if (server->core)
        server->engines = engines_new(server->base, server->core, &engine, config->max_engines);
    if (!server->engines)
        return FAIL(problem, "out of memory");
    transports_init(&server->transports, server->base, server->core);
    server->time = game_time_start();
    server->time.due = server->time.now; /* a slow start is a stall too */
    return store_load(server->store, server->core, server->time.now, problem) ||
           FAIL(problem,
                "can't load %.200s (%s): check the disk and who else has it open, or restore a "
                "backup",
                server->storage->path.text, problem->text);
}

/* The games can do without it. */
static void start_discovery(struct server *server)
{
    struct problem problem;
    int port;

    if (!server->listener || !server->config.discovery)
        return;
    const struct sockaddr_storage *address = listener_address(server->listener, &port);
    server->discovery = discovery_open(server->base, address, port, server->core, &problem);
    if (!server->discovery)
        log_line("%s", problem.text);
}

static bool open_ports(struct server *server, struct problem *problem)
{
    const struct server_config *config = &server->config;

    server->listener = listener_open(server->base, config->listen, config->port, "--port",
                                     on_accepted, server, problem);
    if (!server->listener || config->web_port == NO_WEB_PORT)
        return server->listener != NULL;
    server->web_listener = listener_open(server->base, config->listen, config->web_port,
                                         "--web-port", NULL, NULL, problem);
    if (server->web_listener || config->web_port_is_chosen)
        return server->web_listener != NULL;
    server->web_warning = *problem;
    log_line("serving without the web page: %s", problem->text);
    return true;
}

static bool start_web(struct server *server, struct problem *problem)
{
    if (!server->web_listener)
        return true;
    server->web = web_open(server->web_listener, &server->config, &server->transports);
    if (!server->web)
        server->web_listener = NULL;
    return server->web || FAIL(problem, "out of memory");
}

/* The ports come before the store, so that a port in use leaves no new file behind. */
static bool set_up(struct server *server, struct problem *problem)
{
    raise_file_limit();
    if (!set_up_loop(server, problem) || (server->config.listens && !open_ports(server, problem)) ||
        !set_up_core(server, problem) || !start_web(server, problem))
        return false;
    start_discovery(server);
    return true;
}

struct server *server_open(const struct server_config *config, struct server_storage *storage,
                           struct problem *problem)
{
    struct server *server = calloc(1, sizeof *server);

    if (!server) {
        problem_format(problem, "out of memory");
        return NULL;
    }
    server->config = *config;
    server->storage = storage;
    server->admin_file = -1;
    *storage = (struct server_storage){0};
    transports_init(&server->transports, NULL, NULL);
    if (set_up(server, problem))
        return server;
    server_close(server);
    return NULL;
}

bool server_adopt(struct server *server, int fd)
{
    if (evutil_make_socket_nonblocking(fd) == 0)
        return connection_add(&server->transports, fd, NULL);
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
    if (*server->admin.page)
        buffer_printf(out, "web on %s\n", server->admin.page);
}

int server_contacts(const struct server *server, struct server_contact contacts[])
{
    int count = server->listener ? listener_contacts(server->listener, contacts) : 0;

    for (int i = 0; server->web_listener && i < count; i++)
        listener_address(server->web_listener, &contacts[i].web_port);
    return count;
}

const struct problem *server_web_warning(const struct server *server)
{
    return &server->web_warning;
}

/* Runs libevent's callbacks once, waiting for them until `due` at the latest, in game time. */
static bool wait_until(struct server *server, int64_t due)
{
    bool is_due = due <= server->time.now;

    /* An alarm that rings early costs one idle pass, which is cheaper than moving it each time. */
    if (!is_due && due < server->alarm_due) {
        int64_t delay = int64_max(due - game_time_peek(&server->time), 0);
        struct timeval timeout = timeval_of_ms(delay);
        if (evtimer_add(server->alarm, &timeout) != 0)
            return false;
        server->alarm_due = due;
    }
    return event_base_loop(server->base, EVLOOP_ONCE | (is_due ? EVLOOP_NONBLOCK : 0)) >= 0;
}

static bool loop_failed(struct problem *problem)
{
    return FAIL(problem, "the event loop failed: %s", strerror(errno));
}

static void set_paused(struct server *server, bool paused)
{
    if (server->listener)
        listener_pause(server->listener, paused);
    if (server->web_listener)
        listener_pause(server->web_listener, paused);
    if (server->discovery)
        discovery_pause(server->discovery, paused);
}

static enum commit_outcome try_commit(struct server *server, struct problem *problem)
{
    enum commit_outcome outcome = store_commit(server->store, problem);

    if (outcome != COMMIT_RESCUED)
        return outcome;
    log_line("%s or its -wal file was deleted, moved or cut short: it has been written again, with "
             "every game",
             server->storage->path.text);
    return COMMIT_DONE;
}

/* Until the commit works, no command runs, nothing is sent, and no pass begins: the next
 * one takes the wait for a stall. */
static bool retry_commit(struct server *server, struct problem *problem)
{
    enum commit_outcome outcome = COMMIT_LATER;

    log_line("can't write to %s (%s): all games are paused until it works",
             server->storage->path.text, problem->text);
    set_paused(server, true);
    while (outcome == COMMIT_LATER && !server->stopping) {
        int64_t due = game_time_peek(&server->time) + COMMIT_RETRY_MS;
        while (game_time_peek(&server->time) < due)
            if (!wait_until(server, due))
                return loop_failed(problem);
        outcome = try_commit(server, problem);
    }
    if (outcome != COMMIT_DONE)
        return false;
    set_paused(server, false);
    log_line("the database works again, and the games go on");
    return true;
}

static bool commit(struct server *server, bool facts_are_whole, struct problem *problem)
{
    enum commit_outcome outcome = COMMIT_NEVER;

    if (facts_are_whole)
        outcome = try_commit(server, problem);
    else
        problem_format(problem, "out of memory");
    if (outcome == COMMIT_DONE || (outcome == COMMIT_LATER && retry_commit(server, problem)))
        return true;
    return FAIL(problem,
                "stopped with commands unstored and unanswered (%s): mend that and restart",
                problem->text);
}

static bool say_goodbye(struct server *server, struct problem *problem)
{
    int64_t deadline = game_time_peek(&server->time) + SHUTDOWN_TIMEOUT_S * 1000L;

    listener_close(server->listener);
    server->listener = NULL;
    set_paused(server, true);
    store_request_check(server->store);
    if (!commit(server, core_shut_down(server->core), problem))
        return false;
    for (;;) {
        transports_flush(&server->transports);
        if (list_is_empty(&server->transports.all) || game_time_peek(&server->time) >= deadline)
            return true;
        if (!wait_until(server, deadline))
            return loop_failed(problem);
    }
}

static bool run_pass(struct server *server, struct problem *problem)
{
    int64_t stall_ms = game_time_advance(&server->time);

    if (stall_ms >= STALL_LOGGED_MS)
        log_line("stood still for %.1f s, which costs no player any time", (double)stall_ms / 1000);
    if (stall_ms > REPLY_TIMEOUT_S * 1000L)
        core_await_returns(server->core);
    bool facts_are_whole = core_run(server->core, server->time.now);
    store_set_busy(server->store, core_is_busy(server->core));
    return commit(server, facts_are_whole, problem);
}

bool server_run(struct server *server, struct problem *problem)
{
    while (run_pass(server, problem)) {
        transports_flush(&server->transports);
        if (server->stopping)
            return say_goodbye(server, problem);
        engines_dispatch(server->engines);
        server->time.due = core_next_run(server->core);
        if (!wait_until(server, server->time.due))
            return loop_failed(problem);
    }
    return false;
}

void server_close(struct server *server)
{
    if (server->admin_file >= 0)
        close(server->admin_file);
    transports_drop_all(&server->transports);
    if (server->web)
        web_close(server->web);
    else
        listener_close(server->web_listener);
    listener_close(server->listener);
    discovery_close(server->discovery);
    liveness_stop();
    engines_free(server->engines);
    core_free(server->core);
    store_close(server->store);
    for (int i = 0; i < STOP_CAUSES; i++)
        if (server->stop_events[i])
            event_free(server->stop_events[i]);
    if (server->file_check)
        event_free(server->file_check);
    if (server->alarm)
        event_free(server->alarm);
    if (server->base)
        event_base_free(server->base);
    free(server);
}

bool server_find_admin(int port, struct server_admin *admin, struct problem *problem)
{
    return admin_file_find(port, admin, problem);
}
