#define _GNU_SOURCE /* NOLINT: the name is glibc's, and brings SCHED_IDLE and memmem */

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "tests/bench/bench.h"

enum { MAX_MEMBERS = 2400, MAX_GROUPS = 4, SLOW_BYTES_PER_SECOND = 125000 };
enum { NOISY_ADDRESS = 0x7F010001, BYSTANDERS_ADDRESS = 0x7F020001, ROOMS_ADDRESS = 0x7F030001 };

struct member {
    const struct group *group;
    const struct buffer *lines;
    uint32_t address;
    int port;
    size_t sent;     /* of the lines */
    double asked_at; /* when they began to be sent */
    double may_read_at;
};

static struct member members[MAX_MEMBERS];
static struct pollfd sockets[MAX_MEMBERS + 1];
static int member_count;
static struct groups_result result;

static int dial(uint32_t source, int port)
{
    struct sockaddr_in from = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(source)};
    struct sockaddr_in to = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    struct linger reset = {1, 0}; /* sockets in TIME_WAIT would use up the ports */
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    REQUIRE(setsockopt(fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset) == 0);
    REQUIRE(bind(fd, (struct sockaddr *)&from, sizeof from) == 0);
    REQUIRE(connect(fd, (struct sockaddr *)&to, sizeof to) == 0);
    return fd;
}

/* Sends the lines, and reads until they have all been answered. */
static void converse(int fd, const char *lines)
{
    static char heard[1 << 16];
    size_t length = 0;

    REQUIRE(dprintf(fd, "%sPING\n", lines) > 0);
    while (!memmem(heard, length, "OK PING\n", 8)) {
        ssize_t more = recv(fd, heard + length, sizeof heard - length, 0);
        REQUIRE(more > 0);
        length += (size_t)more;
    }
    REQUIRE(!memmem(heard, length, "\nERR ", 5));
}

void groups_open_rooms(const struct subject *subject, int count)
{
    enum { ROOMS_PER_ADDRESS = 200 };

    for (int i = 0; i < count; i++) {
        int fd = dial(ROOMS_ADDRESS + (uint32_t)(i / ROOMS_PER_ADDRESS), subject->port);
        converse(fd, "JOIN size=9\n");
        close(fd);
    }
}

static void add_member(const struct subject *subject, const struct group *group,
                       const struct buffer *lines)
{
    REQUIRE(member_count < MAX_MEMBERS);
    struct member *member = &members[member_count];
    *member = (struct member){group, lines,
                              group->is_bystander ? BYSTANDERS_ADDRESS + (uint32_t)member_count
                                                  : NOISY_ADDRESS,
                              .port = group->uses_http ? subject->web_port : subject->port};
    int fd = sockets[member_count++].fd = dial(member->address, member->port);
    if (group->setup)
        converse(fd, group->setup);
}

static void reconnect(struct member *member, struct pollfd *socket)
{
    close(socket->fd);
    socket->fd = dial(member->address, member->port);
    member->sent = 0;
}

static void send_some(struct member *member, struct pollfd *socket)
{
    size_t length = buffer_length(member->lines);
    ssize_t sent = send(socket->fd, buffer_text(member->lines) + member->sent,
                        length - member->sent, MSG_DONTWAIT);

    if (member->sent == 0)
        member->asked_at = now_seconds();
    member->sent += (size_t)int64_max(sent, 0);
    if (member->sent == length && member->group->sending == FLOODS)
        member->sent = 0;
    if (member->sent == length && member->group->sending == HANGS_UP)
        reconnect(member, socket);
}

static void hear(struct member *member, const char *bytes, size_t length)
{
    const char *mark = member->group->uses_http ? "HTTP/1.1 200" : "OK ";

    if (member->group->sending == ASKS && memmem(bytes, length, "OK PING", 7)) {
        double wait = now_seconds() - member->asked_at;
        result.slowest_answer = wait > result.slowest_answer ? wait : result.slowest_answer;
        member->sent = 0;
    }
    for (const char *at = bytes;
         !member->group->is_bystander &&
         (at = memmem(at, length - (size_t)(at - bytes), mark, strlen(mark)));
         at++)
        result.replies++;
}

static void read_some(struct member *member, struct pollfd *socket)
{
    static char bytes[1 << 16];
    bool is_slow = member->group->reading == READS_SLOWLY;
    ssize_t length = recv(socket->fd, bytes, is_slow ? 4096 : sizeof bytes, MSG_DONTWAIT);

    if (length > 0) {
        member->may_read_at = is_slow ? now_seconds() + (double)length / SLOW_BYTES_PER_SECOND : 0;
        hear(member, bytes, (size_t)length);
    } else if (member->group->is_bystander) {
        result.bystanders_dropped++;
        socket->fd = -1;
    } else {
        reconnect(member, socket);
    }
}

static void serve_once(void)
{
    double now = now_seconds();

    for (int i = 0; i < member_count; i++) {
        const struct member *member = &members[i];
        bool reads = member->group->reading != NEVER_READS && member->may_read_at <= now;
        bool sends = member->group->lines && member->sent < buffer_length(member->lines);
        sockets[i].events = (short)((reads ? POLLIN : 0) | (sends ? POLLOUT : 0));
    }
    REQUIRE(poll(sockets, (nfds_t)member_count + 1, 1) >= 0);
    for (int i = 0; i < member_count; i++) {
        if (sockets[i].revents & (POLLIN | POLLERR | POLLHUP))
            read_some(&members[i], &sockets[i]);
        if ((sockets[i].revents & POLLOUT) && sockets[i].fd >= 0)
            send_some(&members[i], &sockets[i]);
    }
}

/* One that does not read learns only now whether it was dropped. */
static void count_dropped_sleepers(void)
{
    static char bytes[1 << 16];

    for (int i = 0; i < member_count; i++) {
        if (!members[i].group->is_bystander || members[i].group->reading != NEVER_READS)
            continue;
        ssize_t length = dprintf(sockets[i].fd, "PING\n");
        while (length > 0 && !memmem(bytes, (size_t)length, "OK PING", 7))
            length = recv(sockets[i].fd, bytes, sizeof bytes, 0);
        result.bystanders_dropped += length <= 0;
        memset(bytes, 0, sizeof bytes);
    }
}

static void run_groups(const struct subject *subject, const struct group *list, int parent)
{
    static struct buffer lines[MAX_GROUPS];
    char signal;

    for (int i = 0; list[i].count > 0; i++) {
        for (int repeat = 0; list[i].lines && repeat < int_max(list[i].repeats, 1); repeat++)
            buffer_add_text(&lines[i], list[i].lines);
        buffer_add_text(&lines[i], list[i].sending == ASKS ? "PING\n" : "");
        buffer_add_text(&lines[i],
                        list[i].sending == RECONNECTS && !list[i].uses_http ? "QUIT\n" : "");
        for (int member = 0; member < list[i].count; member++)
            add_member(subject, &list[i], &lines[i]);
    }
    /* It shares a core with the measured players, and must not be what delays them. */
    REQUIRE(sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0}) == 0);
    REQUIRE(write(parent, "", 1) == 1 && read(parent, &signal, 1) == 1);
    sockets[member_count] = (struct pollfd){parent, POLLIN, 0};
    while (!sockets[member_count].revents)
        serve_once();
    count_dropped_sleepers();
    REQUIRE(write(parent, &result, sizeof result) == sizeof result);
}

struct groups groups_connect(const struct subject *subject, const struct group *list)
{
    int ends[2];
    char signal;

    REQUIRE(fflush(stdout) == 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    struct groups groups = {fork(), ends[0]};
    REQUIRE(groups.pid >= 0);
    if (groups.pid == 0) {
        REQUIRE(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0);
        run_groups(subject, list, ends[1]);
        _exit(EXIT_SUCCESS);
    }
    REQUIRE(close(ends[1]) == 0 && read(groups.fd, &signal, 1) == 1);
    return groups;
}

void groups_start(const struct groups *groups)
{
    REQUIRE(write(groups->fd, "", 1) == 1);
}

struct groups_result groups_stop(const struct groups *groups)
{
    struct groups_result found;

    REQUIRE(write(groups->fd, "", 1) == 1 &&
            read(groups->fd, &found, sizeof found) == sizeof found);
    REQUIRE(close(groups->fd) == 0 && waitpid(groups->pid, NULL, 0) == groups->pid);
    return found;
}
