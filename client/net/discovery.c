#include "client/net/discovery.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

#include "common/os/monotonic.h"

enum {
    QUICK_ROUNDS = 4, /* a broadcast is easily lost, on Wi-Fi above all */
    QUICK_INTERVAL_MS = 250,
    SLOW_INTERVAL_MS = 1500,
    FORGET_AFTER_MS = 5000,
};

static void ask_everywhere(const struct search *search)
{
    char query[DISCOVERY_BYTES];
    struct ifaddrs *interfaces;
    struct sockaddr_storage everyone;

    if (getifaddrs(&interfaces) != 0)
        return;
    discovery_write_query(query);
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next) {
        const struct event *socket =
            subnet_everyone(at, &everyone) ? search->sockets[everyone.ss_family == AF_INET6] : NULL;
        if (socket) /* an interface that can't send has no servers to find */
            sendto(event_get_fd(socket), query, sizeof query, 0, (struct sockaddr *)&everyone,
                   socket_address_length(&everyone));
    }
    freeifaddrs(interfaces);
}

static void on_round(evutil_socket_t fd, short what, void *argument)
{
    struct search *search = argument;
    int delay = search->rounds++ < QUICK_ROUNDS ? QUICK_INTERVAL_MS : SLOW_INTERVAL_MS;
    struct timeval pause = timeval_of_ms(delay);
    int kept = 0;

    (void)fd;
    (void)what;
    for (int i = 0; i < search->count; i++)
        if (monotonic_ms() - search->servers[i].heard_at < FORGET_AFTER_MS)
            search->servers[kept++] = search->servers[i];
    search->count = kept;
    ask_everywhere(search);
    if (evtimer_add(search->timer, &pause) != 0)
        search->rounds = QUICK_ROUNDS + 1; /* what was found stays, and nobody waits for more */
}

static struct found_server *find_or_add(struct search *search, const char *id)
{
    for (int i = 0; i < search->count; i++)
        if (strncmp(search->servers[i].id, id, sizeof search->servers[i].id - 1) == 0)
            return &search->servers[i];
    if (search->count == SEARCH_MAX_SERVERS)
        return NULL;
    struct found_server *server = &search->servers[search->count++];
    *server = (struct found_server){.address_rank = INT32_MAX};
    text_copy(server->id, sizeof server->id, id);
    return server;
}

static void take_address(struct found_server *server, const struct sockaddr_storage *sender,
                         int port)
{
    struct address address = {.port = port};

    if (getnameinfo((const struct sockaddr *)sender, socket_address_length(sender), address.host,
                    sizeof address.host, NULL, 0, NI_NUMERICHOST) != 0)
        return;
    int rank = sender->ss_family == AF_INET6 ? 2 : strncmp(address.host, "127.", 4) == 0;
    if (rank < server->address_rank) {
        server->address = address;
        server->address_rank = rank;
    }
}

static void on_answer(evutil_socket_t fd, short what, void *argument)
{
    struct sockaddr_storage sender = {0};
    socklen_t sender_length = sizeof sender;
    char answer[DISCOVERY_BYTES + 1] = "";
    struct room_options unused;
    struct message heading;

    (void)what;
    if (recvfrom(fd, answer, DISCOVERY_BYTES, 0, (struct sockaddr *)&sender, &sender_length) <= 0)
        return;
    const char *rooms = text_split(answer, '\n');
    text_sanitize(answer, strlen(answer));
    if (!rooms || !message_read(answer, &heading, &unused) || heading.kind != MSG_SERVER ||
        heading.number < 1 || heading.number > UINT16_MAX)
        return;

    struct found_server *server = find_or_add(argument, heading.word);
    if (!server)
        return;
    take_address(server, &sender, (int)heading.number);
    text_copy(server->name, sizeof server->name, heading.name);
    text_copy(server->rooms, sizeof server->rooms, rooms);
    server->has_password = heading.auth != NULL;
    server->heard_at = monotonic_ms();
}

static struct event *open_socket(struct search *search, struct event_base *base, int family)
{
    int fd = socket(family, SOCK_DGRAM, 0);
    int on = 1;
    struct event *event = NULL;

    if (fd >= 0 && evutil_make_socket_nonblocking(fd) == 0 &&
        setsockopt(fd, SOL_SOCKET, SO_BROADCAST, &on, sizeof on) == 0)
        event = event_new(base, fd, EV_READ | EV_PERSIST, on_answer, search);
    if (event && event_add(event, NULL) == 0)
        return event;
    if (event)
        event_free(event);
    if (fd >= 0)
        close(fd);
    return NULL;
}

bool search_open(struct search *search, struct event_base *base, struct problem *problem)
{
    search->count = 0;
    search->rounds = 0;
    search->sockets[0] = open_socket(search, base, AF_INET);
    search->sockets[1] = open_socket(search, base, AF_INET6);
    search->timer = evtimer_new(base, on_round, search);
    if (!search->timer || (!search->sockets[0] && !search->sockets[1]))
        return FAIL(problem, "can't search the network (%s): type the server's address",
                    strerror(errno));
    on_round(-1, 0, search);
    return true;
}

void search_close(struct search *search)
{
    for (size_t i = 0; i < COUNT_OF(search->sockets); i++) {
        if (!search->sockets[i])
            continue;
        int fd = event_get_fd(search->sockets[i]);
        event_free(search->sockets[i]);
        close(fd);
    }
    if (search->timer)
        event_free(search->timer);
}

bool search_has_looked(const struct search *search)
{
    return search->rounds > QUICK_ROUNDS;
}

struct sentence search_describe(const struct found_server *server)
{
    struct address_text address = address_to_type(server->address.host, server->address.port);

    return server->has_password
               ? sentence_of("%s  %s  (needs a password)", address.text, server->name)
               : sentence_of("%s  %s", address.text, server->name);
}
