#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "common/base/text.h"
#include "server/http/state.h"
#include "server/net/contacts.h"

enum { INPUT_MAX_BYTES = WEB_HEADERS_MAX_BYTES + WEB_BODY_MAX_BYTES };

/* libevent reads on without any limit while it writes a reply, and within a chunk's header. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *argument)
{
    struct web_socket *socket = argument;

    if (change->n_added > 0 && evbuffer_get_length(input) > INPUT_MAX_BYTES)
        web_socket_close_in(socket, 0);
}

static void forget(struct web_socket *socket)
{
    if (socket->tab)
        web_tab_lose_socket(socket->tab);
    /* When the peer has gone, libevent leaves the request to us. Otherwise it frees it next. */
    if (socket->request && !evhttp_request_get_connection(socket->request))
        evhttp_request_free(socket->request);
    task_close(&socket->task);
    table_remove(&socket->web->sockets_by_address, &socket->by_address);
    table_remove(&socket->web->sockets_by_number, &socket->by_number);
    list_remove(&socket->in_web);
    evbuffer_remove_cb(bufferevent_get_input(socket->stream), on_input, socket);
    bufferevent_decref(socket->stream);
    event_free(socket->deadline);
    free(socket);
}

static void on_closed(struct evhttp_connection *connection, void *argument)
{
    (void)connection;
    forget(argument);
}

static bool exceeds_share(size_t count, int client_limit, size_t visitors)
{
    return client_limit > 0 &&
           count > (size_t)client_limit * WEB_SOCKETS_PER_CLIENT + visitors * WEB_SPARE_SOCKETS;
}

static bool admit(struct web_socket *socket)
{
    struct web *web = socket->web;
    int fd = bufferevent_getfd(socket->stream);
    size_t from_there = 0;
    struct sockaddr_storage peer;
    socklen_t length = sizeof peer;

    if (getpeername(fd, (struct sockaddr *)&peer, &length) != 0 || !listener_tune(fd) ||
        !evbuffer_add_cb(bufferevent_get_input(socket->stream), on_input, socket))
        return false;
    socket->peer = contact_at(&peer, 0);
    if (!core_open_task(web->carriers->core, &socket->task, socket->peer.host, web_serve_request))
        return false;
    text_format(socket->number, sizeof socket->number, "%d", fd);
    table_add(&web->sockets_by_number, &socket->by_number, socket->number);
    table_add(&web->sockets_by_address, &socket->by_address, socket->peer.host);
    TABLE_EACH_MATCH (entry, &web->sockets_by_address, socket->peer.host)
        from_there++;
    return !exceeds_share(from_there, web->config->core.max_per_address, 1) &&
           !exceeds_share(web->sockets_by_number.count, web->config->core.max_clients,
                          WEB_LOADING_VISITORS);
}

/* libevent 2.1 tells nobody of a new connection, but makes it the argument of the callbacks of the
 * bufferevent that it was given. If it has freed that already, the argument is NULL. */
static void meet(struct web_socket *socket)
{
    void *connection = NULL;

    bufferevent_getcb(socket->stream, NULL, NULL, NULL, &connection);
    socket->connection = connection;
    if (!connection) {
        forget(socket);
        return;
    }
    evhttp_connection_set_closecb(socket->connection, on_closed, socket);
    web_socket_close_in(socket, admit(socket) ? WEB_REQUEST_TIMEOUT_S : 0);
}

static void on_deadline(evutil_socket_t fd, short what, void *argument)
{
    struct web_socket *socket = argument;

    (void)fd;
    (void)what;
    if (socket->connection)
        evhttp_connection_free(socket->connection);
    else
        meet(socket);
}

struct bufferevent *web_socket_accept(struct event_base *base, void *web)
{
    struct web_socket *socket = calloc(1, sizeof *socket);

    listener_count_accept(((struct web *)web)->listener);
    if (!socket)
        return NULL;
    socket->web = web;
    socket->deadline = evtimer_new(base, on_deadline, socket);
    socket->stream =
        socket->deadline ? bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE) : NULL;
    if (!socket->stream) {
        if (socket->deadline)
            event_free(socket->deadline);
        free(socket);
        return NULL;
    }
    bufferevent_incref(socket->stream);
    list_init(&socket->in_web);
    list_append(&socket->web->sockets, &socket->in_web);
    event_active(socket->deadline, EV_TIMEOUT, 0); /* which runs before anything is read */
    return socket->stream;
}

struct web_socket *web_socket_of(struct web *web, struct evhttp_request *request)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    char number[12];

    text_format(number, sizeof number, "%d",
                bufferevent_getfd(evhttp_connection_get_bufferevent(connection)));
    struct table_entry *entry = table_find(&web->sockets_by_number, number);
    return entry ? CONTAINER_OF(entry, struct web_socket, by_number) : NULL;
}

void web_socket_close_in(struct web_socket *socket, int64_t seconds)
{
    struct timeval delay = {.tv_sec = (time_t)seconds};

    if (socket->is_closing) /* setting the timer again would call that off */
        return;
    if (seconds == NEVER)
        evtimer_del(socket->deadline);
    else
        socket->is_closing = seconds == 0 || evtimer_add(socket->deadline, &delay) != 0;
    if (socket->is_closing)
        event_active(socket->deadline, EV_TIMEOUT, 0);
}

void web_sockets_close_all(struct web *web)
{
    LIST_EACH (link, &web->sockets) {
        struct web_socket *socket = CONTAINER_OF(link, struct web_socket, in_web);
        if (socket->connection)
            evhttp_connection_free(socket->connection);
        else
            forget(socket);
    }
}
