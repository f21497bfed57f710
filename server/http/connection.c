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
    struct http_connection *connection = argument;

    if (change->n_added > 0 && evbuffer_get_length(input) > INPUT_MAX_BYTES)
        http_connection_close_in(connection, 0);
}

static void forget(struct http_connection *connection)
{
    if (connection->tab)
        web_tab_lose_socket(connection->tab);
    /* When the peer has gone, libevent leaves the request to us. Otherwise it frees it next. */
    if (connection->request && !evhttp_request_get_connection(connection->request))
        evhttp_request_free(connection->request);
    task_close(&connection->task);
    hash_remove(&connection->web->connections_by_address, &connection->by_address);
    hash_remove(&connection->web->connections_by_number, &connection->by_number);
    list_remove(&connection->in_web);
    evbuffer_remove_cb(bufferevent_get_input(connection->stream), on_input, connection);
    bufferevent_decref(connection->stream);
    event_free(connection->deadline);
    free(connection);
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

static bool admit(struct http_connection *connection)
{
    struct web *web = connection->web;
    int fd = bufferevent_getfd(connection->stream);
    size_t from_there = 0;
    struct sockaddr_storage peer;
    socklen_t length = sizeof peer;

    if (getpeername(fd, (struct sockaddr *)&peer, &length) != 0 || !listener_tune(fd) ||
        !evbuffer_add_cb(bufferevent_get_input(connection->stream), on_input, connection))
        return false;
    connection->peer = contact_at(&peer, 0);
    if (!core_open_task(web->transports->core, &connection->task, connection->peer.host,
                        web_serve_request))
        return false;
    text_format(connection->number, sizeof connection->number, "%d", fd);
    hash_add(&web->connections_by_number, &connection->by_number, connection->number);
    hash_add(&web->connections_by_address, &connection->by_address, connection->peer.host);
    HASH_EACH_MATCH (entry, &web->connections_by_address, connection->peer.host)
        from_there++;
    return !exceeds_share(from_there, web->config->core.max_per_address, 1) &&
           !exceeds_share(web->connections_by_number.count, web->config->core.max_clients,
                          WEB_LOADING_VISITORS);
}

/* libevent 2.1 tells nobody of a new connection, but makes it the argument of the callbacks of the
 * bufferevent that it was given. If it has freed that already, the argument is NULL. */
static void meet(struct http_connection *connection)
{
    void *http = NULL;

    bufferevent_getcb(connection->stream, NULL, NULL, NULL, &http);
    connection->http = http;
    if (!http) {
        forget(connection);
        return;
    }
    evhttp_connection_set_closecb(connection->http, on_closed, connection);
    http_connection_close_in(connection, admit(connection) ? WEB_REQUEST_TIMEOUT_S : 0);
}

static void on_deadline(evutil_socket_t fd, short what, void *argument)
{
    struct http_connection *connection = argument;

    (void)fd;
    (void)what;
    if (connection->http)
        evhttp_connection_free(connection->http);
    else
        meet(connection);
}

struct bufferevent *http_connection_accept(struct event_base *base, void *web)
{
    struct http_connection *connection = calloc(1, sizeof *connection);

    listener_count_accept(((struct web *)web)->listener);
    if (!connection)
        return NULL;
    connection->web = web;
    connection->deadline = evtimer_new(base, on_deadline, connection);
    connection->stream =
        connection->deadline ? bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE) : NULL;
    if (!connection->stream) {
        if (connection->deadline)
            event_free(connection->deadline);
        free(connection);
        return NULL;
    }
    bufferevent_incref(connection->stream);
    list_init(&connection->in_web);
    list_append(&connection->web->connections, &connection->in_web);
    event_active(connection->deadline, EV_TIMEOUT, 0); /* which runs before anything is read */
    return connection->stream;
}

struct http_connection *http_connection_of(struct web *web, struct evhttp_request *request)
{
    struct evhttp_connection *http = evhttp_request_get_connection(request);
    char number[12];

    text_format(number, sizeof number, "%d",
                bufferevent_getfd(evhttp_connection_get_bufferevent(http)));
    struct hash_entry *entry = hash_find(&web->connections_by_number, number);
    return entry ? CONTAINER_OF(entry, struct http_connection, by_number) : NULL;
}

void http_connection_close_in(struct http_connection *connection, int64_t seconds)
{
    struct timeval delay = {.tv_sec = (time_t)seconds};

    if (connection->is_closing) /* setting the timer again would call that off */
        return;
    if (seconds == NEVER)
        evtimer_del(connection->deadline);
    else
        connection->is_closing = seconds == 0 || evtimer_add(connection->deadline, &delay) != 0;
    if (connection->is_closing)
        event_active(connection->deadline, EV_TIMEOUT, 0);
}

void http_connections_close_all(struct web *web)
{
    LIST_EACH (link, &web->connections) {
        struct http_connection *connection = CONTAINER_OF(link, struct http_connection, in_web);
        if (connection->http)
            evhttp_connection_free(connection->http);
        else
            forget(connection);
    }
}
