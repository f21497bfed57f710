#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdlib.h>
#include <strings.h>

#include "common/base/text.h"
#include "server/http/guard.h"
#include "server/http/state.h"

enum { REQUEST_COST_US = 100 }; /* for libevent to accept and parse it, and to send the reply */

static const struct route {
    const char *path; /* NULL for any other */
    enum evhttp_cmd_type method;
    void (*serve)(struct http_connection *connection, struct evhttp_request *request);
} routes[] = {
    {"/events", EVHTTP_REQ_GET, web_serve_events},
    {"/send", EVHTTP_REQ_POST, web_serve_send},
    {"/sgf", EVHTTP_REQ_POST, web_serve_sgf},
    {"/options", EVHTTP_REQ_GET, web_serve_options},
    {"/presets", EVHTTP_REQ_GET, web_serve_presets},
    {"/qr", EVHTTP_REQ_GET, web_serve_qr},
    {NULL, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD, web_serve_file},
};

static const char *const safety_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'; trusted-types 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

const char *web_header(struct evhttp_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

void web_read_query(struct evhttp_request *request, const char *name, char *value, size_t size)
{
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    struct evkeyvalq pairs;

    value[0] = '\0';
    if (!query || evhttp_parse_query_str(query, &pairs) != 0)
        return;
    const char *found = evhttp_find_header(&pairs, name);
    text_copy(value, size, found ? found : "");
    evhttp_clear_headers(&pairs);
}

bool web_add_headers(struct evhttp_request *request, const char *type)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    bool added = evhttp_add_header(headers, "Content-Type", type) == 0;

    for (size_t i = 0; added && i < COUNT_OF(safety_headers); i++)
        added = evhttp_add_header(headers, safety_headers[i][0], safety_headers[i][1]) == 0;
    return added;
}

void web_reply(struct evhttp_request *request, int status, const char *type, const void *bytes,
               size_t length)
{
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        length = 0; /* libevent would send the body all the same */
    if (web_add_headers(request, type) &&
        evbuffer_add(evhttp_request_get_output_buffer(request), bytes, length) == 0)
        evhttp_send_reply(request, status, NULL, NULL);
    else
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
}

void web_reply_text(struct evhttp_request *request, int status, const char *text)
{
    web_reply(request, status, "text/plain; charset=utf-8", text, strlen(text));
}

static void route(struct http_connection *connection, struct evhttp_request *request)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    const struct route *found = routes;

    while (found->path && (!path || strcmp(found->path, path) != 0))
        found++;
    if (found->method & evhttp_request_get_command(request))
        found->serve(connection, request);
    else
        web_reply_text(request, HTTP_BADMETHOD, "That method does not go with this path.\n");
}

/* Browsers send Origin with every POST, and with every request whose answer another site could
 * read. */
void web_serve_request(struct task *task)
{
    struct http_connection *connection = CONTAINER_OF(task, struct http_connection, task);
    struct evhttp_request *request = connection->request;
    const char *host = web_header(request, "Host");
    const char *origin = web_header(request, "Origin");

    connection->request = NULL;
    task_add_cost(task, REQUEST_COST_US);
    if (!host || !web_host_is_ours(host, connection->web->config->web_hosts))
        web_reply_text(request, HTTP_FORBIDDEN,
                       "This server does not go by that name. Open it by its address, or have its "
                       "host allow the name with --web-host.\n");
    else if (origin && !web_origin_is_ours(origin, host))
        web_reply_text(request, HTTP_FORBIDDEN, "Another site may not use this server.\n");
    else
        route(connection, request);
}

/* To HTTP/1.0 with keep-alive, libevent gives every reply a length, which for a stream is 0.
 * HTTP/1.1 keeps its connections without being asked. */
static void ignore_keep_alive(struct evhttp_request *request)
{
    const char *wish;

    while ((wish = web_header(request, "Connection")) && strncasecmp(wish, "keep-alive", 10) == 0)
        evhttp_remove_header(evhttp_request_get_input_headers(request), "Connection");
}

/* libevent reads no further request from the connection until this one has been answered. */
static void on_request(struct evhttp_request *request, void *web)
{
    struct http_connection *connection = http_connection_of(web, request);

    if (!connection) {
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    ignore_keep_alive(request);
    http_connection_close_in(connection, WEB_REQUEST_TIMEOUT_S);
    connection->request = request;
    task_wake(&connection->task);
}

struct web *web_open(struct listener *listener, const struct server_config *config,
                     struct transports *transports)
{
    struct web *web = malloc(sizeof *web);
    uint64_t seed;

    if (!web) {
        listener_close(listener);
        return NULL;
    }
    *web = (struct web){config, transports, evhttp_new(transports->base), .listener = listener};
    list_init(&web->connections);
    evutil_secure_rng_get_bytes(&seed, sizeof seed);
    if (!web->http || !hash_init(&web->connections_by_address, seed) ||
        !hash_init(&web->connections_by_number, seed) || !hash_init(&web->tabs_by_id, seed) ||
        !hash_init(&web->streams_by_browser, seed) || !listener_give_to(listener, web->http)) {
        web_close(web);
        return NULL;
    }
    evhttp_set_max_headers_size(web->http, WEB_HEADERS_MAX_BYTES);
    evhttp_set_max_body_size(web->http, WEB_BODY_MAX_BYTES);
    evhttp_set_allowed_methods(web->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
    evhttp_set_bevcb(web->http, http_connection_accept, web);
    evhttp_set_gencb(web->http, on_request, web);
    return web;
}

void web_close(struct web *web)
{
    if (!web)
        return;
    http_connections_close_all(web);
    listener_close(web->listener);
    if (web->http)
        evhttp_free(web->http);
    hash_free(&web->connections_by_address);
    hash_free(&web->connections_by_number);
    hash_free(&web->tabs_by_id);
    hash_free(&web->streams_by_browser);
    free(web);
}
