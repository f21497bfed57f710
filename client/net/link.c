#include "client/net/link.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/i18n.h"
#include "common/base/lines.h"
#include "common/os/monotonic.h"

enum { ROUND_TRIP_MAX_MS = 5000 }; /* anything longer is an outage, or our own Ctrl-Z */

struct link {
    struct event_base *base;
    struct link_listener listener;
    struct bufferevent *stream;
    struct event *deadline; /* for the next thing that the server must say */
    struct lines input;

    struct address_text target;
    struct addrinfo *addresses;
    const struct addrinfo *next_address;
    bool connected, greeted;
    int unanswered; /* the user's commands */
    bool pinged;    /* our own PING is unanswered, and was sent before those */
    bool lost_a_command;
    int64_t asked_at, round_trip_ms;
};

static void on_input(struct bufferevent *stream, void *argument);
static void on_stream_event(struct bufferevent *stream, short what, void *argument);

static void disconnect(struct link *link)
{
    if (link->stream)
        bufferevent_free(link->stream);
    link->stream = NULL;
    link->connected = false;
    link->greeted = false;
    link->unanswered = 0;
    link->pinged = false;
    lines_reset(&link->input);
    evtimer_del(link->deadline);
}

static bool set_deadline(struct link *link, int seconds)
{
    struct timeval delay = {.tv_sec = seconds};

    return evtimer_add(link->deadline, &delay) == 0;
}

static bool is_waiting(const struct link *link)
{
    return !link->greeted || link->pinged || link->unanswered > 0;
}

/* A built-in server has no network to lose, so it is not pinged. */
static bool watch_silence(struct link *link)
{
    if (is_waiting(link))
        return set_deadline(link, REPLY_TIMEOUT_S);
    return link->addresses ? set_deadline(link, QUIET_BEFORE_PING_S)
                           : evtimer_del(link->deadline) == 0;
}

static bool open_stream(struct link *link, int fd)
{
    disconnect(link);
    if (evutil_make_socket_nonblocking(fd) == 0)
        link->stream = bufferevent_socket_new(link->base, fd, BEV_OPT_CLOSE_ON_FREE);
    if (!link->stream) {
        close(fd);
        return false;
    }
    bufferevent_setcb(link->stream, on_input, NULL, on_stream_event, link);
    return watch_silence(link);
}

/* Returns 0 or an errno value. */
static int try_address(struct link *link, const struct addrinfo *address)
{
    int fd = socket(address->ai_family, SOCK_STREAM, 0);
    int on = 1;

    if (fd < 0 || !open_stream(link, fd) ||
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0)
        return errno;
    /* Connecting here rather than in libevent keeps the cause of an immediate failure. */
    if (connect(fd, address->ai_addr, address->ai_addrlen) != 0 && errno != EINPROGRESS)
        return errno;
    return bufferevent_socket_connect(link->stream, NULL, 0) == 0 ? 0 : ENOMEM;
}

/* `error` is why the address before has failed. */
static bool try_next_address(struct link *link, int error, struct problem *problem)
{
    while (link->next_address) {
        const struct addrinfo *address = link->next_address;
        link->next_address = address->ai_next;
        error = try_address(link, address);
        if (error == 0)
            return true;
    }
    disconnect(link);
    if (error == ECONNREFUSED)
        return FAIL(problem,
                    "%s refused the connection: check the port, or start a server there "
                    "with 'gomoku host' or 'gomokud'",
                    link->target.text);
    return FAIL(problem, "can't reach %s (%s): check the address, the network and its firewall",
                link->target.text, strerror(error));
}

static void fail(struct link *link, int error)
{
    struct problem problem;

    if (!link->connected && try_next_address(link, error, &problem))
        return;
    if (link->greeted)
        problem_format(&problem, "lost the connection to %s (%s): check that it is running",
                       link->target.text, error ? strerror(error) : _("closed by the server"));
    else if (link->connected && error == ETIMEDOUT)
        problem_format(
            &problem,
            "%s took the connection but says nothing: it is paused, or is no gomoku server",
            link->target.text);
    else if (link->connected)
        problem_format(&problem, "%s does not answer as a gomoku server: check the port",
                       link->target.text);
    link->lost_a_command = link->unanswered > 0;
    disconnect(link);
    link->listener.down(link->listener.context, &problem);
}

static void on_deadline(evutil_socket_t fd, short what, void *argument)
{
    struct link *link = argument;

    (void)fd;
    (void)what;
    if (!link->addresses) {
        link->listener.stalled(link->listener.context);
    } else if (is_waiting(link)) {
        fail(link, ETIMEDOUT);
    } else {
        link_send(link, "PING");
        link->unanswered = 0;
        link->pinged = true;
    }
}

static void on_stream_event(struct bufferevent *stream, short what, void *argument)
{
    struct link *link = argument;

    if (what & BEV_EVENT_CONNECTED) {
        link->connected = true;
        link->listener.connected(link->listener.context);
        if (bufferevent_enable(stream, EV_READ) == 0)
            return;
    }
    fail(link, what & BEV_EVENT_EOF ? 0 : errno);
}

/* Returns whether the closing line is for the listener. */
static bool take_closing_line(struct link *link)
{
    int64_t now = monotonic_ms();
    int64_t sample = int64_min(now - link->asked_at, ROUND_TRIP_MAX_MS);

    link->round_trip_ms = int64_max(sample, (link->round_trip_ms * 3 + sample) / 4);
    link->asked_at = now;
    if (link->pinged) {
        link->pinged = false;
        return false;
    }
    link->unanswered -= link->unanswered > 0;
    return true;
}

/* Returns false if the peer is no gomoku server. */
static bool deliver_line(struct link *link)
{
    char line[SERVER_LINE_MAX_BYTES + 2];
    struct room_options options;
    struct message message;

    text_sanitize(line, lines_take(&link->input, line));
    if (!message_read(line, &message, &options))
        return link->greeted;
    if (!link->greeted) {
        if (message.kind != MSG_BYE &&
            (message.kind != MSG_HELLO || strcmp(message.word, "gomoku") != 0))
            return false;
        link->greeted = true;
    }
    if ((message.kind != MSG_OK && message.kind != MSG_ERR) || take_closing_line(link))
        link->listener.message(link->listener.context, &message);
    return true;
}

void link_receive(struct link *link, const char *bytes, size_t length)
{
    lines_feed(&link->input, bytes, length);

    bool ok = !link->input.queue.failed;
    while (ok && lines_ready(&link->input))
        ok = deliver_line(link);
    if (!ok || !watch_silence(link))
        fail(link, ENOMEM);
}

static void on_input(struct bufferevent *stream, void *argument)
{
    struct link *link = argument;
    char bytes[4096];

    for (size_t length; link->stream && (length = bufferevent_read(stream, bytes, sizeof bytes));)
        link_receive(link, bytes, length);
}

struct link *link_new(struct event_base *base, const struct link_listener *listener)
{
    struct link *link = calloc(1, sizeof *link);

    if (!link)
        return NULL;
    link->base = base;
    link->listener = *listener;
    link->input.limit = SERVER_LINE_MAX_BYTES;
    link->deadline = evtimer_new(base, on_deadline, link);
    if (link->deadline)
        return link;
    free(link);
    return NULL;
}

void link_free(struct link *link)
{
    if (!link)
        return;
    disconnect(link);
    event_free(link->deadline);
    if (link->addresses)
        freeaddrinfo(link->addresses);
    free(link);
}

bool link_dial(struct link *link, const struct address *address, struct problem *problem)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    char port[8];

    text_format(port, sizeof port, "%d", address->port);
    int error = getaddrinfo(address->host, port, &hints, &link->addresses);
    if (error != 0)
        return FAIL(problem,
                    "can't find the host '%.80s' (%s): check the spelling, or use its IP address",
                    address->host, gai_strerror(error));
    link->target = address_in_full(address->host, address->port);
    return link_redial(link, problem);
}

bool link_redial(struct link *link, struct problem *problem)
{
    link->next_address = link->addresses;
    return try_next_address(link, EHOSTUNREACH, problem);
}

bool link_adopt(struct link *link, int fd, struct problem *problem)
{
    text_copy(link->target.text, sizeof link->target.text, _("the built-in server"));
    if (!open_stream(link, fd) || bufferevent_enable(link->stream, EV_READ) != 0)
        return FAIL(problem, "can't talk to the built-in server: %s", strerror(errno));
    link->connected = true;
    return true;
}

void link_send(struct link *link, const char *format, ...)
{
    va_list args;

    if (!link->stream)
        return;
    struct evbuffer *output = bufferevent_get_output(link->stream);
    bool was_waiting = is_waiting(link);
    va_start(args, format);
    bool queued =
        evbuffer_add_vprintf(output, format, args) >= 0 && evbuffer_add(output, "\n", 1) == 0;
    va_end(args);
    link->unanswered++;
    if (!was_waiting)
        link->asked_at = monotonic_ms();
    if (!queued || (!was_waiting && !watch_silence(link)))
        bufferevent_trigger_event(link->stream, BEV_EVENT_ERROR, BEV_TRIG_DEFER_CALLBACKS);
}

bool link_lost_a_command(const struct link *link)
{
    return link->lost_a_command;
}

int64_t link_round_trip_ms(const struct link *link)
{
    return link->round_trip_ms;
}
