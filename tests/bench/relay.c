/* The floor: an epoll relay that sends the lines that gomokud would, and checks and stores nothing.
 * A move in capitals is the last of its game. Usage: relay; it prints its loopback port. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "tests/bench/bench.h"

enum { MAX_FDS = 1 << 16, MAX_WATCHERS = 8192 };

struct player {
    char name[16];
    int partner;
    int moves; /* kept in both players */
    bool has_offered;
};

static struct player players[MAX_FDS];
static int waiting[MAX_FDS]; /* by room number */
static int watchers[MAX_WATCHERS], watcher_count;

static void put(int fd, const char *text, int length)
{
    if (send(fd, text, (size_t)length, 0) != length)
        players[fd].partner = 0; /* it has gone, as they all do after a round */
}

static void tell_room(int fd, char *text, int length, const char *closing)
{
    put(players[fd].partner, text, length);
    put(fd, text, length + sprintf(text + length, "%s\n", closing));
    for (int i = 0; i < watcher_count; i++)
        put(watchers[i], text, length);
}

static void start(int black, int fd, const char *closing)
{
    int white = players[black].partner;
    char text[256];

    players[black].moves = players[white].moves = 0;
    players[black].has_offered = players[white].has_offered = false;
    tell_room(fd, text,
              sprintf(text, "START 1 black=%s white=%s\nTURN %s black\n", players[black].name,
                      players[white].name, players[black].name),
              closing);
}

static void move(int fd, const char *point)
{
    struct player *other = &players[players[fd].partner];
    int number = other->moves = ++players[fd].moves;
    char text[256];
    char closing[32];
    int length = sprintf(text, "MOVED %d %s %.3s\n", number, number % 2 ? "black" : "white", point);

    if (point[0] >= 'a')
        length +=
            sprintf(text + length, "TURN %s %s\n", other->name, number % 2 ? "white" : "black");
    else
        length += sprintf(
            text + length,
            "OVER black line game=1 winner=%s line=h8,i8,j8,k8,l8\nSCORE %s 1 %s 0 draws=0\n",
            players[fd].name, players[fd].name, other->name);
    REQUIRE(sprintf(closing, "OK MOVE %.3s", point) > 0);
    tell_room(fd, text, length, closing);
}

static void join(int fd, long room)
{
    int other = waiting[room % MAX_FDS];

    waiting[room % MAX_FDS] = other ? 0 : fd;
    if (!other) {
        put(fd, "OK JOIN\n", (int)strlen("OK JOIN\n"));
        return;
    }
    players[fd].partner = other;
    players[other].partner = fd;
    start(other, fd, "OK JOIN");
}

static void obey(int fd, const char *line)
{
    struct player *player = &players[fd];
    char text[128];

    if (line[1] <= '9') {
        move(fd, line);
    } else if (line[0] == 'R' && players[player->partner].has_offered) {
        start(player->partner, fd, "OK REMATCH");
    } else if (line[0] == 'R') {
        player->has_offered = true;
        tell_room(fd, text, sprintf(text, "OFFER rematch %s\n", player->name), "OK REMATCH");
    } else if (line[0] == 'J') {
        join(fd, strtol(line + strlen("JOIN r"), NULL, 10));
    } else {
        if (line[0] == 'W' && watcher_count < MAX_WATCHERS)
            watchers[watcher_count++] = fd;
        REQUIRE(snprintf(player->name, sizeof player->name, "%.15s", line + strlen("NAME ")) >= 0);
        put(fd, "OK\n", 3);
    }
}

/* The load generator writes whole short lines, so none is ever split. */
static void serve(int fd)
{
    char bytes[4096];
    ssize_t length = recv(fd, bytes, sizeof bytes - 1, 0);

    if (length <= 0) {
        close(fd);
        return;
    }
    bytes[length] = '\0';
    for (char *line = bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        obey(fd, line);
    }
}

static void watch(int poller, int fd)
{
    REQUIRE(fd >= 0 && fd < MAX_FDS);
    REQUIRE(epoll_ctl(poller, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {.fd = fd}}) == 0);
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    int poller = epoll_create1(0);
    int on = 1;

    REQUIRE(signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    REQUIRE(setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0); /* inherited */
    REQUIRE(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 4096) == 0);
    REQUIRE(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    REQUIRE(printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port)) > 0 &&
            fflush(stdout) == 0);
    watch(poller, listener);
    for (;;) {
        static struct epoll_event events[4096];
        for (int i = 0, count = epoll_wait(poller, events, 4096, -1); i < count; i++) {
            if (events[i].data.fd == listener)
                watch(poller, accept(listener, NULL, NULL));
            else
                serve(events[i].data.fd);
        }
    }
}
