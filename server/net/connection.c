#include "server/net/connection.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/limits.h"

enum { READ_CHUNK_BYTES = 16 * 1024 };

struct connection {
    struct connections *connections;
    struct session *session;
    int fd;
    struct event *reader;
    struct event *writer; /* also the timer of a closing connection */
    bool reading, input_ended, lingering;
    struct list in_all, in_writable;
};

static void drop(struct connection *connection)
{
    if (connection->session)
        match_disconnect(connection->session);
    if (connection->reader)
        event_free(connection->reader);
    if (connection->writer)
        event_free(connection->writer);
    close(connection->fd);
    list_remove(&connection->in_all);
    list_remove(&connection->in_writable);
    free(connection);
}

static bool should_try_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static bool set_reading(struct connection *connection, bool reading)
{
    if (connection->reading == reading)
        return true;
    connection->reading = reading;
    return (reading ? event_add(connection->reader, NULL) : event_del(connection->reader)) == 0;
}

static void on_readable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *connection = argument;
    char bytes[READ_CHUNK_BYTES];
    ssize_t length = recv(fd, bytes, sizeof bytes, 0);

    (void)what;
    if (length > 0) {
        match_receive(connection->session, bytes, (size_t)length);
        /* Flushing would see to this, but does not happen while the store is failing. */
        if (!match_wants_input(connection->session) && !set_reading(connection, false))
            drop(connection);
    } else if (length == 0 && !connection->lingering && set_reading(connection, false)) {
        connection->input_ended = true;
        match_end_of_input(connection->session);
    } else if (length == 0 || !should_try_again()) {
        drop(connection);
    }
}

static void on_writable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *connection = argument;

    (void)fd;
    if (what & EV_TIMEOUT)
        drop(connection);
    else
        list_append(&connection->connections->writable, &connection->in_writable);
}

void connections_init(struct connections *connections, struct event_base *base, struct match *match)
{
    connections->base = base;
    connections->match = match;
    list_init(&connections->all);
    list_init(&connections->writable);
}

/* Reads what has come first, since closing over unread input resets the connection. */
static void turn_away(int fd)
{
    static const char bye[] = "BYE busy\n";
    char unread[READ_CHUNK_BYTES];

    if (send(fd, bye, sizeof bye - 1, 0) > 0 && shutdown(fd, SHUT_WR) == 0)
        recv(fd, unread, sizeof unread, 0);
}

bool connections_add(struct connections *connections, int fd, const char *address, int64_t now)
{
    struct connection *connection = calloc(1, sizeof *connection);

    if (!connection) {
        turn_away(fd);
        close(fd);
        return false;
    }
    connection->connections = connections;
    connection->fd = fd;
    list_init(&connection->in_all);
    list_init(&connection->in_writable);
    list_append(&connections->all, &connection->in_all);
    connection->reader =
        event_new(connections->base, fd, EV_READ | EV_PERSIST, on_readable, connection);
    connection->writer = event_new(connections->base, fd, EV_WRITE, on_writable, connection);
    if (connection->reader && connection->writer && set_reading(connection, true))
        connection->session = match_connect(connections->match, connection, address, now);
    if (connection->session)
        return true;
    turn_away(fd);
    drop(connection);
    return false;
}

static bool send_output(struct connection *connection)
{
    const struct buffer *output = match_output(connection->session);

    if (buffer_length(output) == 0)
        return true;
    ssize_t sent = send(connection->fd, buffer_text(output), buffer_length(output), 0);
    if (sent < 0)
        return should_try_again();
    match_output_sent(connection->session, (size_t)sent);
    return true;
}

/* Closing a socket that still receives would reset it, and the peer could lose our last lines. So
 * end our side, and read on until the peer ends its own. */
static bool begin_lingering(struct connection *connection)
{
    struct timeval limit = {.tv_sec = LINGER_TIMEOUT_S};

    connection->lingering = true;
    return shutdown(connection->fd, SHUT_WR) == 0 && event_del(connection->writer) == 0 &&
           evtimer_assign(connection->writer, connection->connections->base, on_writable,
                          connection) == 0 &&
           evtimer_add(connection->writer, &limit) == 0;
}

/* Returns false once the connection is to be dropped. */
static bool flush(struct connection *connection)
{
    const struct session *session = connection->session;
    struct timeval limit = {.tv_sec = FLUSH_TIMEOUT_S};

    if (connection->lingering)
        return true;
    if (!send_output(connection) || !set_reading(connection, match_wants_input(session)))
        return false;

    bool finished = match_is_finished(session);
    if (buffer_length(match_output(session)) > 0)
        return event_add(connection->writer, finished ? &limit : NULL) == 0;
    return !finished || (!connection->input_ended && begin_lingering(connection));
}

void connections_flush(struct connections *connections)
{
    for (struct connection *changed; (changed = match_next_changed(connections->match));) {
        list_remove(&changed->in_writable);
        if (!flush(changed))
            drop(changed);
    }
    for (struct list *link; (link = list_pop(&connections->writable));) {
        struct connection *writable = CONTAINER_OF(link, struct connection, in_writable);
        if (!flush(writable))
            drop(writable);
    }
}

void connections_close_all(struct connections *connections)
{
    LIST_EACH (link, &connections->all)
        drop(CONTAINER_OF(link, struct connection, in_all));
}
