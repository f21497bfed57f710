#include "server/net/connection.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/base/limits.h"

enum {
    READ_CHUNK_BYTES = 4 * 1024,
    SHORT_READ_BYTES = 256, /* a few commands: what each gets once a pass has read its fill */
};

struct connection {
    struct transport transport;
    struct transports *transports;
    struct session *session;
    int fd;
    struct event *reader;
    struct event *writer; /* also the timer of a closing connection */
    bool reading, input_ended, lingering;
    bool is_deaf; /* the peer has gone, but what it sent before is still being read */
};

static void drop(struct connection *connection)
{
    if (connection->session)
        core_disconnect(connection->session);
    if (connection->reader)
        event_free(connection->reader);
    if (connection->writer)
        event_free(connection->writer);
    close(connection->fd);
    transports_remove(&connection->transport);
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
    size_t *read_in_pass = &connection->transports->bytes_read;
    ssize_t length =
        recv(fd, bytes, *read_in_pass < PASS_READ_BYTES ? sizeof bytes : SHORT_READ_BYTES, 0);

    (void)what;
    if (length > 0) {
        *read_in_pass += (size_t)length;
        core_receive(connection->session, bytes, (size_t)length);
        /* Flushing would see to this, but does not happen while the store is failing. */
        if (!core_wants_input(connection->session) && !set_reading(connection, false))
            drop(connection);
    } else if (length == 0 && !connection->lingering && !connection->is_deaf &&
               set_reading(connection, false)) {
        connection->input_ended = true;
        core_end_of_input(connection->session);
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
        list_append(&connection->transports->writable, &connection->transport.in_writable);
}

static void send_output(struct connection *connection)
{
    const struct buffer *output = core_output(connection->session);

    if (buffer_length(output) == 0)
        return;
    ssize_t sent = send(connection->fd, buffer_text(output), buffer_length(output), 0);
    connection->is_deaf |= sent < 0 && !should_try_again();
    if (sent >= 0 || connection->is_deaf)
        core_output_sent(connection->session, sent >= 0 ? (size_t)sent : buffer_length(output));
}

/* Closing a socket that still receives would reset it, and the peer could lose our last lines. So
 * end our side, and read on until the peer ends its own. */
static bool begin_lingering(struct connection *connection)
{
    struct timeval limit = {.tv_sec = LINGER_TIMEOUT_S};

    connection->lingering = true;
    return shutdown(connection->fd, SHUT_WR) == 0 && event_del(connection->writer) == 0 &&
           evtimer_assign(connection->writer, connection->transports->base, on_writable,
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
    send_output(connection);
    if (!set_reading(connection, core_wants_input(session)))
        return false;

    bool finished = core_is_finished(session);
    if (connection->is_deaf) /* what does not fit in the session's input by now is lost */
        return connection->reading && !finished;
    if (buffer_length(core_output(session)) > 0)
        return event_add(connection->writer, finished ? &limit : NULL) == 0;
    return !finished || (!connection->input_ended && begin_lingering(connection));
}

static void flush_or_drop(struct transport *transport)
{
    struct connection *connection = CONTAINER_OF(transport, struct connection, transport);

    if (!flush(connection))
        drop(connection);
}

static void drop_transport(struct transport *transport)
{
    drop(CONTAINER_OF(transport, struct connection, transport));
}

/* Reads what has come first, since closing over unread input resets the connection. */
static void turn_away(int fd)
{
    static const char bye[] = "BYE busy\n";
    char unread[READ_CHUNK_BYTES];

    if (send(fd, bye, sizeof bye - 1, 0) > 0 && shutdown(fd, SHUT_WR) == 0)
        recv(fd, unread, sizeof unread, 0);
}

bool connection_add(struct transports *transports, int fd, const char *address)
{
    struct connection *connection = calloc(1, sizeof *connection);

    if (!connection) {
        turn_away(fd);
        close(fd);
        return false;
    }
    connection->transports = transports;
    connection->fd = fd;
    connection->transport = (struct transport){.flush = flush_or_drop, .drop = drop_transport};
    transports_add(transports, &connection->transport);
    connection->reader =
        event_new(transports->base, fd, EV_READ | EV_PERSIST, on_readable, connection);
    connection->writer = event_new(transports->base, fd, EV_WRITE, on_writable, connection);
    if (connection->reader && connection->writer && set_reading(connection, true))
        connection->session = core_connect(transports->core, &connection->transport, address);
    if (connection->session)
        return true;
    turn_away(fd);
    drop(connection);
    return false;
}
