/* A browser allows six connections to a host, so seven tabs that each held a stream open could send
 * nothing. A browser's later tabs therefore get what there is and are told to ask again, which an
 * EventSource does by itself, with the id of the last event. That id counts the bytes sent, so a
 * lost reply is noticed, and ends the session as a broken stream does. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <inttypes.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/http/state.h"

enum { ID_BYTES = 16, ID_SIZE = 2 * ID_BYTES + 1, STREAM_BACKLOG_BYTES = 16 * 1024 };

struct tab {
    struct transport transport;
    struct web *web;
    struct session *session;
    char id[ID_SIZE], browser[ID_SIZE];
    bool introduced; /* it has been told its id */
    int64_t posts, bytes_sent;

    struct http_connection *connection; /* NULL between polls */
    struct evhttp_request *request;
    bool polls;
    struct event *poll_timer;
    struct hash_entry by_id, by_browser;
};

static void end_response(struct tab *tab)
{
    struct evhttp_request *request = tab->request;

    tab->connection->tab = NULL;
    http_connection_close_in(tab->connection, WEB_REQUEST_TIMEOUT_S);
    tab->connection = NULL;
    tab->request = NULL;
    evhttp_send_reply_end(request);
}

static void drop(struct transport *transport)
{
    struct tab *tab = CONTAINER_OF(transport, struct tab, transport);

    if (tab->connection)
        end_response(tab);
    if (tab->session)
        core_disconnect(tab->session);
    if (tab->poll_timer)
        event_free(tab->poll_timer);
    hash_remove(&tab->web->tabs_by_id, &tab->by_id);
    hash_remove(&tab->web->streams_by_browser, &tab->by_browser);
    transports_remove(&tab->transport);
    free(tab);
}

/* When the peer has gone, libevent leaves the request to us. Otherwise it frees it next. */
void web_tab_lose_socket(struct tab *tab)
{
    if (!evhttp_request_get_connection(tab->request))
        evhttp_request_free(tab->request);
    tab->connection->tab = NULL;
    tab->connection = NULL;
    drop(&tab->transport);
}

static void on_poll_missed(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    drop(argument);
}

static void flush_later(struct tab *tab)
{
    list_append(&tab->web->transports->writable, &tab->transport.in_writable);
}

static void on_drained(struct evhttp_connection *connection, void *argument)
{
    (void)connection;
    flush_later(argument);
}

static bool write_lines(struct tab *tab, struct evbuffer *events)
{
    const char *text = buffer_text(core_output(tab->session));
    const char *at = text;

    for (const char *end; at - text < STREAM_BACKLOG_BYTES && (end = strchr(at, '\n'));
         at = end + 1)
        if (evbuffer_add_printf(events, "data: %.*s\n\n", (int)(end - at), at) < 0)
            return false;
    tab->bytes_sent += at - text;
    core_output_sent(tab->session, (size_t)(at - text));
    return true;
}

static bool send_events(struct tab *tab)
{
    struct evbuffer *events = evbuffer_new();
    bool ok = events != NULL;

    if (ok && !tab->introduced)
        ok = evbuffer_add_printf(events, "event: connection\ndata: %s\n\n", tab->id) > 0;
    tab->introduced = true;
    ok = ok && write_lines(tab, events);
    if (ok && tab->polls)
        ok = evbuffer_add_printf(events, "event: pause\nretry: %d\nid: %s-%" PRId64 "\ndata:\n\n",
                                 WEB_POLL_MS, tab->id, tab->bytes_sent) > 0;
    if (ok)
        evhttp_send_reply_chunk_with_cb(tab->request, events, on_drained, tab);
    if (events)
        evbuffer_free(events);
    return ok;
}

static bool is_sending(const struct tab *tab)
{
    return evbuffer_get_length(bufferevent_get_output(tab->connection->stream)) > 0;
}

static bool await_next_poll(struct tab *tab)
{
    struct timeval timeout = {.tv_sec = WEB_POLL_TIMEOUT_S};

    end_response(tab);
    return evtimer_add(tab->poll_timer, &timeout) == 0;
}

/* What a slow reader has not taken stays with the session, whose limit then applies. */
static void flush(struct transport *transport)
{
    struct tab *tab = CONTAINER_OF(transport, struct tab, transport);
    bool finished = core_is_finished(tab->session);

    if (!tab->connection)
        return;
    if (finished)
        http_connection_close_in(tab->connection, FLUSH_TIMEOUT_S);
    if (evbuffer_get_length(bufferevent_get_output(tab->connection->stream)) >=
        STREAM_BACKLOG_BYTES)
        return;
    if (!send_events(tab) || (tab->polls && !await_next_poll(tab)) ||
        (finished && buffer_length(core_output(tab->session)) == 0 &&
         !(tab->connection && is_sending(tab))))
        drop(transport);
}

static struct tab *find_tab(const struct web *web, const char *id)
{
    HASH_EACH_MATCH (entry, &web->tabs_by_id, id)
        if (text_equal_secret(entry->name, id))
            return CONTAINER_OF(entry, struct tab, by_id);
    return NULL;
}

/* NULL unless the tab has heard all that was sent. */
static struct tab *find_polling_tab(const struct web *web, const char *last_event)
{
    char id[ID_SIZE + 24];
    int64_t heard;

    text_copy(id, sizeof id, last_event);
    const char *count = text_split(id, '-');
    struct tab *tab = find_tab(web, id);
    if (!tab || tab->connection)
        return NULL;
    if (count && text_to_number(count, 0, INT64_MAX, &heard) && heard == tab->bytes_sent)
        return tab;
    drop(&tab->transport);
    return NULL;
}

static struct tab *open_tab(struct web *web, const char *address)
{
    struct tab *tab = calloc(1, sizeof *tab);
    unsigned char bytes[ID_BYTES];

    if (!tab)
        return NULL;
    tab->web = web;
    tab->transport = (struct transport){.flush = flush, .drop = drop};
    transports_add(web->transports, &tab->transport);
    evutil_secure_rng_get_bytes(bytes, sizeof bytes);
    text_write_hex(tab->id, bytes, sizeof bytes);
    hash_add(&web->tabs_by_id, &tab->by_id, tab->id);
    tab->poll_timer = evtimer_new(web->transports->base, on_poll_missed, &tab->transport);
    if (tab->poll_timer)
        tab->session = core_connect(web->transports->core, &tab->transport, address);
    if (tab->session)
        return tab;
    drop(&tab->transport);
    return NULL;
}

static void begin_response(struct tab *tab, struct http_connection *connection,
                           struct evhttp_request *request)
{
    int streams = 0;

    web_read_query(request, "browser", tab->browser, sizeof tab->browser);
    HASH_EACH_MATCH (entry, &tab->web->streams_by_browser, tab->browser)
        streams++;
    tab->polls = streams >= WEB_STREAMS_PER_BROWSER;
    if (!tab->polls)
        http_connection_close_in(connection, NEVER);
    if (!tab->polls && *tab->browser)
        hash_add(&tab->web->streams_by_browser, &tab->by_browser, tab->browser);
    evtimer_del(tab->poll_timer);
    tab->connection = connection;
    tab->request = request;
    connection->tab = tab;
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    flush_later(tab);
}

void web_serve_events(struct http_connection *connection, struct evhttp_request *request)
{
    static const char type[] = "text/event-stream";
    static const char busy[] = "data: BYE busy\n\n";
    const char *accepted = web_header(request, "Accept");
    const char *last_event = web_header(request, "Last-Event-ID");

    /* This keeps another site's images and frames off, which send no Origin. Its scripts can still
     * open a connection blindly, but never learn the id that a command needs. */
    if (!accepted || !strstr(accepted, type)) {
        web_reply_text(request, HTTP_BADREQUEST, "Send Accept: text/event-stream.\n");
        return;
    }
    struct tab *tab = last_event ? find_polling_tab(connection->web, last_event)
                                 : open_tab(connection->web, connection->peer.host);
    if (!tab && last_event) {
        web_reply_text(request, HTTP_GONE, "That connection has ended: open another.\n");
    } else if (!tab) {
        web_reply(request, HTTP_OK, type, busy, strlen(busy));
    } else if (web_add_headers(request, type)) {
        begin_response(tab, connection, request);
    } else {
        drop(&tab->transport);
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
    }
}

static bool receive(struct tab *tab, struct evbuffer *body)
{
    size_t length = evbuffer_get_length(body);
    const char *bytes = length > 0 ? (const char *)evbuffer_pullup(body, -1) : "";

    if (!bytes)
        return false;
    core_receive(tab->session, bytes, length);
    core_receive(tab->session, "\n", 1); /* a blank line, if the last one had its end */
    tab->posts++;
    return true;
}

/* A browser may repeat a POST whose connection broke, so each has a number. */
void web_serve_send(struct http_connection *connection, struct evhttp_request *request)
{
    char id[ID_SIZE];
    char count[ID_SIZE];
    int64_t number;

    web_read_query(request, "id", id, sizeof id);
    web_read_query(request, "n", count, sizeof count);
    struct tab *tab = find_tab(connection->web, id);
    if (!tab)
        web_reply_text(request, HTTP_GONE, "That connection has ended: open another.\n");
    else if (!text_to_number(count, 1, tab->posts + 1, &number))
        web_reply_text(request, HTTP_CONFLICT, "n= must count this connection's posts, from 1.\n");
    else if (number > tab->posts && (!core_wants_input(tab->session) ||
                                     !receive(tab, evhttp_request_get_input_buffer(request))))
        web_reply_text(request, HTTP_TOO_MANY, "Too many commands wait: send this again later.\n");
    else
        web_reply_text(request, HTTP_NOCONTENT, "");
}
