/* The players. Each moves when a TURN line names it, whichever server sends that. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "common/base/text.h"
#include "tests/bench/bench.h"

enum { MAX_SAMPLES = 1 << 21, BATCH = 512 };

struct peer {
    int fd;
    struct table *table; /* NULL for a watcher */
    char name[12];
    char held[160]; /* a line that a read has split */
    size_t held_length;
};

struct table {
    struct peer players[2];
    const struct script *script;
    int played;
    struct peer *last_mover;
    struct peer *to_move; /* who has heard their turn and not yet moved */
    double sent_at;
};

struct samples {
    double *values;
    size_t count;
};

struct load {
    struct subject subject;
    struct load_plan plan;
    int poller;
    struct table *tables;
    struct peer *watchers;
    bool playing;
    int pace; /* moves a second in each game, or 0 */
    int replies_due;
    int64_t watcher_lines_due;
    unsigned next_script;
    long moves_sent, moves; /* the second are those that the opponent has heard */
    struct samples to_opponent, to_watchers;
};

static void put(const struct peer *peer, const char *text)
{
    REQUIRE(send(peer->fd, text, strlen(text), 0) == (ssize_t)strlen(text));
}

static struct peer *opponent_of(const struct peer *peer)
{
    return &peer->table->players[peer == peer->table->players];
}

/* Redis only relays, so the sender writes what the opponent is to hear. */
static void say(const struct load *load, const struct peer *peer, const char *command,
                const char *lines)
{
    const char *channel = opponent_of(peer)->name;
    char text[320];

    if (load->subject.kind == REDIS)
        text_format(text, sizeof text, "*3\r\n$7\r\nPUBLISH\r\n$%zu\r\n%s\r\n$%zu\r\n%s\r\n",
                    strlen(channel), channel, strlen(lines), lines);
    else
        text_format(text, sizeof text, "%s\n", command);
    put(peer, text);
}

static void play(struct load *load, struct table *table)
{
    struct peer *peer = table->to_move;
    const char *point = table->script->moves[table->played++];
    char lines[128] = "";

    if (load->subject.kind == REDIS)
        text_format(lines, sizeof lines,
                    table->played < table->script->length
                        ? "MOVED %d black %s\nTURN %s white\n"
                        : "MOVED %d black %s\nOVER black line game=1 winner=%s\n",
                    table->played, point, opponent_of(peer)->name);
    table->to_move = NULL;
    table->last_mover = peer;
    load->moves_sent++;
    table->sent_at = now_seconds();
    load->watcher_lines_due += load->plan.watchers;
    say(load, peer, point, lines);
}

static void accept_rematch(struct load *load, const struct peer *peer)
{
    char lines[64];

    peer->table->script = script_number(load->next_script++);
    peer->table->played = 0;
    text_format(lines, sizeof lines, "START 1\nTURN %s black\n", opponent_of(peer)->name);
    say(load, peer, "REMATCH", lines);
}

static void sample(struct samples *samples, double since)
{
    if (samples->count < MAX_SAMPLES)
        samples->values[samples->count++] = (now_seconds() - since) * 1e6;
}

static bool starts(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0;
}

/* With watchers, the next move waits until all have heard this one, so that no two share a write.
 */
static bool may_play(const struct load *load)
{
    return load->playing && load->pace == 0 && load->watcher_lines_due == 0;
}

/* A mover hears its own move too, and by then the opponent may have answered it. */
static bool is_opponents_move(const struct peer *peer, const char *line)
{
    return starts(line, "MOVED ") && peer != peer->table->last_mover &&
           strtol(line + strlen("MOVED "), NULL, 10) == peer->table->played;
}

static void hear_as_player(struct load *load, struct peer *peer, const char *line)
{
    struct table *table = peer->table;
    size_t name_length = strlen(peer->name);

    if (is_opponents_move(peer, line)) {
        load->moves++;
        sample(&load->to_opponent, table->sent_at);
    } else if (starts(line, "TURN ") && starts(line + 5, peer->name) &&
               line[5 + name_length] == ' ') {
        table->to_move = peer;
        if (may_play(load))
            play(load, table);
    } else if (starts(line, "OVER") && peer != table->last_mover) {
        REQUIRE(table->played == table->script->length);
        say(load, peer, "REMATCH", "OFFER rematch\n");
    } else if (starts(line, "OFFER") && peer == table->last_mover) {
        accept_rematch(load, peer);
    }
}

static void hear(struct load *load, struct peer *peer, const char *line)
{
    REQUIRE(!starts(line, "ERR") && !starts(line, "BYE") && !starts(line, "-"));
    if (load->replies_due > 0 && starts(line, load->subject.kind == REDIS ? "subscribe" : "OK"))
        load->replies_due--;
    if (peer->table) {
        hear_as_player(load, peer, line);
    } else if (starts(line, "MOVED") && load->watcher_lines_due > 0) {
        sample(&load->to_watchers, load->tables->sent_at);
        if (--load->watcher_lines_due == 0 && may_play(load) && load->tables->to_move)
            play(load, load->tables);
    }
}

static void read_from(struct load *load, struct peer *peer)
{
    static char bytes[1 << 16];
    char *line = bytes;

    memcpy(bytes, peer->held, peer->held_length);
    ssize_t length = recv(peer->fd, bytes + peer->held_length, sizeof bytes - sizeof peer->held, 0);
    REQUIRE(length > 0);
    char *limit = bytes + peer->held_length + length;
    for (char *end; (end = memchr(line, '\n', (size_t)(limit - line))); line = end + 1) {
        *end = '\0';
        hear(load, peer, line);
    }
    peer->held_length = (size_t)int64_min(limit - line, sizeof peer->held);
    memcpy(peer->held, line, peer->held_length);
}

static int poll_once(struct load *load, int timeout_ms)
{
    struct epoll_event events[BATCH];
    int count = epoll_wait(load->poller, events, BATCH, timeout_ms);

    for (int i = 0; i < count; i++)
        read_from(load, events[i].data.ptr);
    return count;
}

static void await_replies(struct load *load, int at_most)
{
    while (load->replies_due > at_most)
        REQUIRE(poll_once(load, 30000) > 0);
}

static void connect_peer(struct load *load, struct peer *peer)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)load->subject.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct linger reset = {1, 0}; /* thousands of sockets in TIME_WAIT would use up the ports */
    int on = 1;

    peer->fd = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(setsockopt(peer->fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0);
    REQUIRE(setsockopt(peer->fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset) == 0);
    REQUIRE(connect(peer->fd, (struct sockaddr *)&address, sizeof address) == 0);
    REQUIRE(epoll_ctl(load->poller, EPOLL_CTL_ADD, peer->fd,
                      &(struct epoll_event){EPOLLIN, {peer}}) == 0);
}

static void seat(struct load *load, int game, int side)
{
    struct table *table = &load->tables[game];
    struct peer *peer = &table->players[side];
    char text[128];

    peer->table = table;
    text_format(peer->name, sizeof peer->name, "p%d", game * 2 + side);
    connect_peer(load, peer);
    if (load->subject.kind == REDIS) /* RESP3 lets one connection both subscribe and publish */
        text_format(text, sizeof text, "HELLO 3\r\nSUBSCRIBE %s\r\n", peer->name);
    else
        text_format(text, sizeof text, "NAME %s\nJOIN r%d rule=%s\n", peer->name, game,
                    load->plan.renju ? "renju" : "freestyle");
    load->replies_due += load->subject.kind == REDIS ? 1 : 2;
    put(peer, text);
    await_replies(load, BATCH);
}

static struct load *load_new(const struct subject *subject, const struct load_plan *plan)
{
    struct load *load = calloc(1, sizeof *load);

    REQUIRE(load);
    *load = (struct load){*subject,
                          *plan,
                          epoll_create1(0),
                          .tables = calloc((size_t)plan->games + 1, sizeof(struct table)),
                          .watchers = calloc((size_t)plan->watchers + 1, sizeof(struct peer)),
                          .to_opponent.values = calloc(MAX_SAMPLES, sizeof(double)),
                          .to_watchers.values = calloc(MAX_SAMPLES, sizeof(double))};
    REQUIRE(load->tables && load->watchers && load->to_opponent.values && load->to_watchers.values);
    return load;
}

struct load *load_connect(const struct subject *subject, const struct load_plan *plan)
{
    struct load *load = load_new(subject, plan);

    for (int game = 0; game < plan->games; game++) {
        load->tables[game].script = script_number(load->next_script++);
        load->tables[game].to_move = subject->kind == REDIS ? load->tables[game].players : NULL;
        seat(load, game, 0);
        seat(load, game, 1);
    }
    await_replies(load, 0);
    for (int i = 0; i < plan->watchers; i++) {
        connect_peer(load, &load->watchers[i]);
        put(&load->watchers[i], "WATCH r0\n");
        load->replies_due++;
    }
    await_replies(load, 0);
    load_rest(load);
    return load;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_value);
    return count > 0 ? values[count / 2] : 0;
}

struct load_result load_run(struct load *load, double seconds)
{
    double cpu = subject_cpu_seconds(&load->subject);
    double began = now_seconds();
    int games = load->plan.games;
    long turns = 0;

    load->playing = true;
    load->moves_sent = load->moves = 0;
    load->to_opponent.count = load->to_watchers.count = 0;
    for (double elapsed = 0; elapsed < seconds;) {
        for (; turns < (load->pace ? (long)(elapsed * games * load->pace) : games); turns++)
            if (load->tables[turns % games].to_move && load->watcher_lines_due == 0)
                play(load, &load->tables[turns % games]);
        poll_once(load, load->pace ? 1 : 100);
        elapsed = now_seconds() - began;
    }
    struct load_result result = {.moves_per_second = (double)load->moves / (now_seconds() - began)};
    load_rest(load); /* so that every move that is counted has been paid for */
    REQUIRE(load->moves == load->moves_sent);
    result.moves_per_cpu_second = (double)load->moves / (subject_cpu_seconds(&load->subject) - cpu);
    result.median_us = median_of(load->to_opponent.values, load->to_opponent.count);
    result.p99_us = load->to_opponent.values[load->to_opponent.count * 99 / 100];
    result.slowest_us = load->to_opponent.values[load->to_opponent.count - 1];
    result.watchers_median_us = median_of(load->to_watchers.values, load->to_watchers.count);
    return result;
}

void load_set_pace(struct load *load, int moves_per_second)
{
    load->pace = moves_per_second;
}

void load_rest(struct load *load)
{
    load->playing = false;
    while (load->moves < load->moves_sent)
        REQUIRE(poll_once(load, 30000) > 0);
    while (poll_once(load, 100) > 0)
        continue;
}

void load_close(struct load *load)
{
    for (int i = 0; i < load->plan.games * 2; i++)
        close(load->tables[i / 2].players[i % 2].fd);
    for (int i = 0; i < load->plan.watchers; i++)
        close(load->watchers[i].fd);
    close(load->poller);
    free(load->tables);
    free(load->watchers);
    free(load->to_opponent.values);
    free(load->to_watchers.values);
    free(load);
}

double load_time_command(const struct subject *subject, const char *format, int replies)
{
    enum { MAX_RUNS = 1500 };
    struct load *load = load_new(subject, &(struct load_plan){.watchers = 1});
    const char *slot = strstr(format, "%d");
    char text[128];
    int runs = 0;

    connect_peer(load, load->watchers);
    double cpu = subject_cpu_seconds(subject);
    double end = now_seconds() + 0.5;
    for (; runs < MAX_RUNS && now_seconds() < end; runs++) {
        if (slot)
            text_format(text, sizeof text, "%.*s%d%s", (int)(slot - format), format, runs,
                        slot + 2);
        put(load->watchers, slot ? text : format);
        load->replies_due = replies;
        await_replies(load, 0);
    }
    cpu = subject_cpu_seconds(subject) - cpu;
    load_close(load);
    return cpu / runs * 1e6;
}
