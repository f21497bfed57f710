#include "server/net/discovery.h"

#include <errno.h>
#include <inttypes.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/os/monotonic.h"
#include "protocol/discovery.h"
#include "protocol/message.h"
#include "server/net/contacts.h"

enum { MAX_SOCKETS = 2, INTERFACES_FRESH_MS = 1000 };

struct discovery {
    struct core *core;
    struct sockaddr_storage bound;
    bool everywhere, paused;
    int game_port;
    char id[20], machine[NAME_SIZE];

    struct event *sockets[MAX_SOCKETS];
    int count;

    struct ifaddrs *interfaces;
    int64_t interfaces_read_at;
    int64_t answers_paid_until;
};

/* Interfaces come and go, but a flood must not have us list them for every packet. */
static const struct ifaddrs *current_interfaces(struct discovery *discovery)
{
    int64_t now = monotonic_ms();

    if (discovery->interfaces && now - discovery->interfaces_read_at < INTERFACES_FRESH_MS)
        return discovery->interfaces;
    if (discovery->interfaces)
        freeifaddrs(discovery->interfaces);
    if (getifaddrs(&discovery->interfaces) != 0)
        discovery->interfaces = NULL;
    discovery->interfaces_read_at = now;
    return discovery->interfaces;
}

/* A link-local sender is on our link, since no router passes such a packet on. */
static bool is_neighbour(struct discovery *discovery, const struct sockaddr_storage *sender)
{
    const struct sockaddr_in6 *sender6 = (const struct sockaddr_in6 *)sender;
    bool link_local = sender->ss_family == AF_INET6 && IN6_IS_ADDR_LINKLOCAL(&sender6->sin6_addr);

    for (const struct ifaddrs *at = current_interfaces(discovery); at; at = at->ifa_next) {
        if (!discovery->everywhere && !subnet_contains(at, &discovery->bound))
            continue;
        if (link_local ? sender6->sin6_scope_id == if_nametoindex(at->ifa_name)
                       : subnet_contains(at, sender))
            return true;
    }
    return false;
}

static bool may_answer_now(struct discovery *discovery)
{
    int64_t now = monotonic_ms();

    if (discovery->paused || discovery->answers_paid_until > now + 1000)
        return false;
    discovery->answers_paid_until =
        int64_max(discovery->answers_paid_until, now) + 1000 / DISCOVERY_ANSWERS_PER_SECOND;
    return true;
}

static void on_query(evutil_socket_t fd, short what, void *argument)
{
    struct discovery *discovery = argument;
    struct sockaddr_storage sender = {0};
    socklen_t sender_length = sizeof sender;
    char query[DISCOVERY_BYTES];
    struct buffer answer = {0};
    ssize_t length =
        recvfrom(fd, query, sizeof query, 0, (struct sockaddr *)&sender, &sender_length);

    (void)what;
    if (length < 0 || !discovery_is_query(query, (size_t)length) ||
        !is_neighbour(discovery, &sender) || !may_answer_now(discovery))
        return;
    core_advertise(discovery->core,
                   &(struct message){.kind = MSG_SERVER,
                                     .word = discovery->id,
                                     .number = discovery->game_port,
                                     .name = discovery->machine},
                   DISCOVERY_BYTES, &answer);
    /* The answer's source is the address to connect to. If it is lost, the client asks again. */
    if (!answer.failed)
        sendto(discovery->everywhere ? fd : event_get_fd(discovery->sockets[0]),
               buffer_text(&answer), buffer_length(&answer), 0, (struct sockaddr *)&sender,
               sender_length);
    buffer_free(&answer);
}

/* Several servers on one machine share the port, and each gets every broadcast. */
static bool add_socket(struct discovery *discovery, struct event_base *base,
                       struct sockaddr_storage address)
{
    int fd = socket(address.ss_family, SOCK_DGRAM, 0);
    struct event *event = NULL;

    socket_address_set_port(&address, DISCOVERY_PORT);
    if (fd >= 0 && evutil_make_socket_nonblocking(fd) == 0 &&
        evutil_make_socket_closeonexec(fd) == 0 && evutil_make_listen_socket_reuseable(fd) == 0 &&
        (address.ss_family != AF_INET6 || evutil_make_listen_socket_ipv6only(fd) == 0) &&
        bind(fd, (struct sockaddr *)&address, socket_address_length(&address)) == 0)
        event = event_new(base, fd, EV_READ | EV_PERSIST, on_query, discovery);
    if (event) {
        discovery->sockets[discovery->count++] = event;
        return event_add(event, NULL) == 0;
    }
    int error = errno;
    if (fd >= 0)
        close(fd);
    errno = error;
    return false;
}

/* A socket that is bound to one address hears no broadcast, so that takes a second. */
static bool add_sockets(struct discovery *discovery, struct event_base *base)
{
    struct sockaddr_storage everyone = {.ss_family = AF_INET};

    if (!add_socket(discovery, base, discovery->bound))
        return false;
    if (discovery->everywhere)
        return discovery->bound.ss_family == AF_INET || add_socket(discovery, base, everyone);
    for (const struct ifaddrs *at = current_interfaces(discovery); at; at = at->ifa_next)
        if (subnet_contains(at, &discovery->bound) && subnet_everyone(at, &everyone))
            return add_socket(discovery, base, everyone);
    return true;
}

static void name_server(struct discovery *discovery)
{
    char host[256] = "";
    struct problem problem;
    uint64_t id;

    evutil_secure_rng_get_bytes(&id, sizeof id);
    text_format(discovery->id, sizeof discovery->id, "%016" PRIx64, id);
    if (gethostname(host, sizeof host - 1) != 0)
        host[0] = '\0';
    text_format(discovery->machine, NAME_SIZE, "%.*s",
                (int)int64_min((int64_t)strcspn(host, "."), NAME_MAX_CHARS), host);
    if (!name_check(discovery->machine, &problem))
        text_copy(discovery->machine, NAME_SIZE, "gomoku");
}

struct discovery *discovery_open(struct event_base *base, const struct sockaddr_storage *bound,
                                 int game_port, struct core *core, struct problem *problem)
{
    struct discovery *discovery = calloc(1, sizeof *discovery);

    if (discovery) {
        discovery->core = core;
        discovery->bound = *bound;
        discovery->everywhere = address_is_wildcard(bound);
        discovery->game_port = game_port;
        name_server(discovery);
        if (add_sockets(discovery, base))
            return discovery;
    }
    problem_format(problem, "UDP port %d can't be used (%s), so friends must type the address",
                   DISCOVERY_PORT, strerror(errno));
    discovery_close(discovery);
    return NULL;
}

void discovery_close(struct discovery *discovery)
{
    if (!discovery)
        return;
    for (int i = 0; i < discovery->count; i++) {
        int fd = event_get_fd(discovery->sockets[i]);
        event_free(discovery->sockets[i]);
        close(fd);
    }
    if (discovery->interfaces)
        freeifaddrs(discovery->interfaces);
    free(discovery);
}

void discovery_pause(struct discovery *discovery, bool paused)
{
    discovery->paused = paused;
}
