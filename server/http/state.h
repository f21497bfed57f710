/* What the parts of the web server share. Private to server/http. */
#ifndef SERVER_HTTP_STATE_H
#define SERVER_HTTP_STATE_H

#include <event2/http.h>

#include "common/base/hash.h"
#include "server/http/http.h"

enum { HTTP_FORBIDDEN = 403, HTTP_CONFLICT = 409, HTTP_GONE = 410, HTTP_TOO_MANY = 429 };

struct web {
    const struct server_config *config;
    struct transports *transports;
    struct evhttp *http;
    struct listener *listener;
    struct list connections;
    struct hash_table connections_by_address, connections_by_number;
    struct hash_table tabs_by_id, streams_by_browser;
};

/* connection.c: a browser's TCP connection. libevent bounds neither their number nor how long a
 * request may trickle in. */
struct http_connection {
    struct web *web;
    struct bufferevent *stream;
    struct evhttp_connection *http; /* NULL for the moment after it is accepted */
    struct event *deadline;
    bool is_closing;
    struct server_contact peer;
    char number[12];
    struct task task;
    struct evhttp_request *request; /* that waits for the task's turn, or NULL */
    struct tab *tab;                /* whose events it carries, or NULL */
    struct hash_entry by_address, by_number;
    struct list in_web;
};

struct bufferevent *http_connection_accept(struct event_base *base, void *web);
/* NULL if there was no memory to keep track of it. */
struct http_connection *http_connection_of(struct web *web, struct evhttp_request *request);
/* Closes it after that long, or with NEVER, no longer by time. */
void http_connection_close_in(struct http_connection *connection, int64_t seconds);
void http_connections_close_all(struct web *web);

/* tab.c: a session that lives in a browser's tab. */
void web_serve_events(struct http_connection *connection, struct evhttp_request *request);
void web_serve_send(struct http_connection *connection, struct evhttp_request *request);
void web_tab_lose_socket(struct tab *tab);

/* pages.c */
void web_serve_file(struct http_connection *connection, struct evhttp_request *request);
void web_serve_options(struct http_connection *connection, struct evhttp_request *request);
void web_serve_presets(struct http_connection *connection, struct evhttp_request *request);
void web_serve_qr(struct http_connection *connection, struct evhttp_request *request);
void web_serve_sgf(struct http_connection *connection, struct evhttp_request *request);

/* http.c */
/* The step of a connection's task. */
void web_serve_request(struct task *task);
const char *web_header(struct evhttp_request *request, const char *name);
/* The value of one name in the query, cut to fit; empty if there is none. */
void web_read_query(struct evhttp_request *request, const char *name, char *value, size_t size);
MUST_CHECK bool web_add_headers(struct evhttp_request *request, const char *type);
void web_reply(struct evhttp_request *request, int status, const char *type, const void *bytes,
               size_t length);
void web_reply_text(struct evhttp_request *request, int status, const char *text);

#endif
