#include "server/net/listener.h"

#include <errno.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/limits.h"
#include "common/base/list.h"
#include "common/base/text.h"
#include "common/os/monotonic.h"
#include "protocol/address.h"
#include "protocol/discovery.h"
#include "server/log.h"
#include "server/net/contacts.h"
#include "server/net/liveness.h"

enum {
    MAX_SOCKETS = 4, /* a name such as localhost has several addresses */
    BACKLOG = 4096,
    PAUSE_MS = 100,
};

struct listener {
    struct evconnlistener *sockets[MAX_SOCKETS];
    struct sockaddr_storage addresses[MAX_SOCKETS];
    int count;
    int port;
    bool paused;
    int accepted_in_a_row;
    struct event *resume_timer;
    int64_t next_warning;
    listener_callback *accepted;
    void *context;
    const char *flag; /* that sets the port */
    int given_away;   /* how many sockets the HTTP server now owns */
    struct list in_all;
};

/* An HTTP server replaces a socket's argument with its own, so an error must be traced back. */
static struct list listeners = {&listeners, &listeners};

static bool set_option(int fd, int level, int name, int value)
{
    return setsockopt(fd, level, name, &value, sizeof value) == 0;
}

bool listener_tune(int fd)
{
    bool ok = set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1) &&
              set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1) &&
              set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, KEEPALIVE_INTERVAL_S) &&
              set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, KEEPALIVE_PROBES);
#ifdef TCP_KEEPIDLE
    ok = ok && set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, KEEPALIVE_IDLE_S);
#else
    ok = ok && set_option(fd, IPPROTO_TCP, TCP_KEEPALIVE, KEEPALIVE_IDLE_S);
#endif
#ifdef TCP_NOTSENT_LOWAT
    /* Otherwise the kernel would take megabytes of chat for a slow link, and a move would wait. */
    ok = ok && set_option(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, KERNEL_UNSENT_MAX_BYTES);
#endif
    return ok && liveness_watch(fd);
}

static void warn(struct listener *listener, const char *what, int error)
{
    int64_t now = monotonic_ms();

    if (now < listener->next_warning)
        return;
    listener->next_warning = now + LOG_REPEAT_MS;
    log_line("%s: %s", what, strerror(error));
}

static void on_accept(struct evconnlistener *socket, evutil_socket_t fd, struct sockaddr *peer,
                      int peer_length, void *argument)
{
    struct listener *listener = argument;

    (void)socket;
    (void)peer_length;
    if (!listener_tune(fd))
        warn(listener, "can't set a connection's TCP options", errno);
    listener->accepted(listener->context, fd, contact_at(peer, 0).host);
    listener_count_accept(listener);
}

static void set_accepting(struct listener *listener, bool accepting)
{
    for (int i = 0; i < listener->count; i++)
        if ((accepting ? evconnlistener_enable : evconnlistener_disable)(listener->sockets[i]) != 0)
            warn(listener, "can't pause or resume accepting", errno);
}

/* libevent accepts for as long as connections wait, unless it is stopped. */
void listener_count_accept(struct listener *listener)
{
    if (++listener->accepted_in_a_row < PASS_ACCEPTS)
        return;
    listener->accepted_in_a_row = 0;
    if (evtimer_add(listener->resume_timer, &(struct timeval){0}) == 0)
        set_accepting(listener, false);
}

static struct listener *owner_of(const struct evconnlistener *socket)
{
    LIST_EACH (link, &listeners) {
        struct listener *listener = CONTAINER_OF(link, struct listener, in_all);
        for (int i = 0; i < listener->count; i++)
            if (listener->sockets[i] == socket)
                return listener;
    }
    abort(); /* every socket with this callback has one */
}

/* With no descriptor left, the waiting connection would wake the loop again at once. */
static void on_accept_error(struct evconnlistener *socket, void *argument)
{
    struct listener *listener = owner_of(socket);
    struct timeval pause = timeval_of_ms(PAUSE_MS);

    (void)argument;
    warn(listener, "new connections must wait", errno);
    if (evtimer_add(listener->resume_timer, &pause) == 0)
        set_accepting(listener, false);
}

static void on_pause_over(evutil_socket_t fd, short what, void *argument)
{
    struct listener *listener = argument;

    (void)fd;
    (void)what;
    set_accepting(listener, !listener->paused);
}

void listener_pause(struct listener *listener, bool paused)
{
    listener->paused = paused;
    set_accepting(listener, !paused);
}

static int port_of(const struct sockaddr_storage *address)
{
    return ntohs(address->ss_family == AF_INET6 ? ((const struct sockaddr_in6 *)address)->sin6_port
                                                : ((const struct sockaddr_in *)address)->sin_port);
}

/* Returns 0 or an errno value. With port 0, the first socket chooses the port for all. */
static int add_socket(struct listener *listener, struct event_base *base,
                      const struct addrinfo *info)
{
    struct sockaddr_storage *address = &listener->addresses[listener->count];
    socklen_t length = info->ai_addrlen;
    struct evconnlistener *accepting = NULL;
    int fd = socket(info->ai_family, SOCK_STREAM, 0);

    if (fd < 0)
        return errno;
    memcpy(address, info->ai_addr, length);
    socket_address_set_port(address, listener->port);
    if (evutil_make_socket_nonblocking(fd) == 0 && evutil_make_socket_closeonexec(fd) == 0 &&
        evutil_make_listen_socket_reuseable(fd) == 0 &&
        (info->ai_family != AF_INET6 || set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
        bind(fd, (struct sockaddr *)address, length) == 0 &&
        getsockname(fd, (struct sockaddr *)address, &length) == 0)
        accepting = evconnlistener_new(base, on_accept, listener,
                                       LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, BACKLOG, fd);
    if (!accepting) {
        int error = errno;
        close(fd);
        return error;
    }
    evconnlistener_set_error_cb(accepting, on_accept_error);
    listener->sockets[listener->count++] = accepting;
    listener->port = port_of(address);
    return 0;
}

static bool is_missing_address(int error)
{
    return error == EAFNOSUPPORT || error == EADDRNOTAVAIL;
}

static bool explain(int error, const char *host, int port, const char *flag,
                    struct problem *problem)
{
    if (error == EADDRINUSE)
        return FAIL(problem,
                    "port %d is already in use: stop the server that has it, or choose "
                    "another with %s",
                    port, flag);
    if (error == EACCES)
        return FAIL(problem, "port %d needs special rights: choose one above 1023 with %s", port,
                    flag);
    if (is_missing_address(error))
        return FAIL(problem, "%.80s is not an address of this machine: correct --listen", host);
    return FAIL(problem, "can't listen on %.80s: %s; check --listen and %s", host, strerror(error),
                flag);
}

static bool is_repeat(const struct addrinfo *info, const struct addrinfo *first)
{
    for (; first != info; first = first->ai_next)
        if (first->ai_addrlen == info->ai_addrlen &&
            memcmp(first->ai_addr, info->ai_addr, info->ai_addrlen) == 0)
            return true;
    return false;
}

static bool bind_host(struct listener *listener, struct event_base *base, const char *host,
                      struct problem *problem)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    int error = getaddrinfo(host, NULL, &hints, &found);

    if (error != 0)
        return FAIL(problem, "can't find the address '%.80s' (%s): give --listen an IP address",
                    host, gai_strerror(error));
    for (const struct addrinfo *info = found; info && listener->count < MAX_SOCKETS;
         info = info->ai_next) {
        error = is_repeat(info, found) ? error : add_socket(listener, base, info);
        if (error != 0 && !is_missing_address(error))
            break;
    }
    freeaddrinfo(found);
    if (listener->count > 0 && (error == 0 || is_missing_address(error)))
        return true;
    return explain(error, host, listener->port, listener->flag, problem);
}

static bool system_has_ipv6(void)
{
    int fd = socket(AF_INET6, SOCK_STREAM, 0);

    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

static bool bind_all(struct listener *listener, struct event_base *base, const char *host,
                     struct problem *problem)
{
    char bare[128];
    size_t length = host ? strlen(host) : 0;

    if (!host) /* one IPv6 socket serves IPv4 too */
        return bind_host(listener, base, system_has_ipv6() ? "::" : "0.0.0.0", problem);
    if (length < 2 || host[0] != '[' || host[length - 1] != ']')
        return bind_host(listener, base, host, problem);
    text_format(bare, sizeof bare, "%.*s", (int)length - 2, host + 1);
    return bind_host(listener, base, bare, problem);
}

struct listener *listener_open(struct event_base *base, const char *host, int port,
                               const char *flag, listener_callback *accepted, void *context,
                               struct problem *problem)
{
    struct listener *listener = calloc(1, sizeof *listener);

    problem_format(problem, "out of memory");
    if (!listener)
        return NULL;
    list_init(&listener->in_all);
    list_append(&listeners, &listener->in_all);
    listener->port = port;
    listener->flag = flag;
    listener->accepted = accepted;
    listener->context = context;
    listener->resume_timer = evtimer_new(base, on_pause_over, listener);
    if (listener->resume_timer && bind_all(listener, base, host, problem))
        return listener;
    listener_close(listener);
    return NULL;
}

bool listener_give_to(struct listener *listener, struct evhttp *http)
{
    while (listener->given_away < listener->count &&
           evhttp_bind_listener(http, listener->sockets[listener->given_away]))
        listener->given_away++;
    set_accepting(listener, true);
    return listener->given_away == listener->count;
}

void listener_close(struct listener *listener)
{
    if (!listener)
        return;
    list_remove(&listener->in_all);
    for (int i = listener->given_away; i < listener->count; i++)
        evconnlistener_free(listener->sockets[i]);
    if (listener->resume_timer)
        event_free(listener->resume_timer);
    free(listener);
}

void listener_describe(const struct listener *listener, struct buffer *out)
{
    for (int i = 0; i < listener->count; i++) {
        struct server_contact bound = contact_at(&listener->addresses[i], listener->port);
        buffer_printf(out, "listening on %s\n", address_in_full(bound.host, bound.port).text);
    }
}

const struct sockaddr_storage *listener_address(const struct listener *listener, int *port)
{
    *port = listener->port;
    return &listener->addresses[0];
}

int listener_contacts(const struct listener *listener, struct server_contact contacts[])
{
    return contacts_find(&listener->addresses[0], listener->port, contacts);
}
