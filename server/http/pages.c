/* The replies that need no session. */
#include <event2/buffer.h>
#include <strings.h>

#include "common/base/text.h"
#include "protocol/game_record.h"
#include "protocol/presets.h"
#include "protocol/qr.h"
#include "server/http/files.h"
#include "server/http/state.h"

enum { WEB_QR_LINK_MAX_BYTES = 500 };

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *ending = strrchr(name, '.');

    for (size_t i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static const char *file_at(const char *path)
{
    if (!path || path[0] != '/' || !path[1])
        return "index.html";
    return strcmp(path, "/wall") == 0 ? "wall.html" : path + 1;
}

void web_serve_file(struct http_connection *connection, struct evhttp_request *request)
{
    const char *name = file_at(evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request)));
    const struct web_file *file = web_files;

    (void)connection;
    /* A browser would keep six idle connections, and after a change of network try each in vain. */
    if (evhttp_add_header(evhttp_request_get_output_headers(request), "Connection", "close") != 0) {
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    if (file->name)
        web_reply(request, HTTP_OK, type_of(name), file->bytes, file->length);
    else
        web_reply_text(request, HTTP_NOTFOUND, "There is no such page. The game is at /.\n");
}

static void reply_with_buffer(struct evhttp_request *request, const char *type, struct buffer *text)
{
    if (text->failed)
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
    else
        web_reply(request, HTTP_OK, type, buffer_text(text), buffer_length(text));
    buffer_free(text);
}

/* A line for each room option: its name, its values and its default. The page's form is made of it.
 */
void web_serve_options(struct http_connection *connection, struct evhttp_request *request)
{
    const struct room_options defaults = options_default();
    struct buffer text = {0};

    (void)connection;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        buffer_printf(&text, "%s %s ", option->name, option->values);
        option->write(&defaults, &text);
        buffer_add_char(&text, '\n');
    }
    reply_with_buffer(request, "text/plain; charset=utf-8", &text);
}

static void write_preset(struct buffer *text, const struct preset *preset)
{
    struct room_options options;
    struct problem problem;
    char separator = '\t';

    if (!options_read_public(&options, preset->options, &problem))
        return;
    buffer_add_text(text, preset->name);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (!preset_sets(id))
            continue;
        buffer_printf(text, "%c%s=", separator, room_option_table[id].name);
        room_option_table[id].write(&options, text);
        separator = ' ';
    }
    buffer_add_char(text, '\n');
}

/* A line for each preset: its name, a tab, and every option that it sets, defaults too. */
void web_serve_presets(struct http_connection *connection, struct evhttp_request *request)
{
    struct buffer text = {0};

    (void)connection;
    for (int i = 0; i < PRESET_COUNT; i++)
        write_preset(&text, &presets[i]);
    reply_with_buffer(request, "text/plain; charset=utf-8", &text);
}

static bool starts_with(const char *link, const char *start)
{
    return strncasecmp(link, start, strlen(start)) == 0;
}

/* By the name that the browser uses, or by an address of this machine: a host who has opened the
 * page as localhost shares the latter. */
static bool leads_to_page(const struct web *web, const char *host, const char *link)
{
    struct server_contact contacts[SERVER_MAX_CONTACTS];
    const char *rest = starts_with(link, "http://")    ? link + strlen("http://")
                       : starts_with(link, "https://") ? link + strlen("https://")
                                                       : "";

    if (starts_with(rest, host) && rest[strlen(host)] == '/')
        return true;
    for (int i = listener_contacts(web->listener, contacts) - 1; i >= 0; i--) {
        contacts[i].web_port = contacts[i].port;
        if (starts_with(link, server_page_link(&contacts[i]).text))
            return true;
    }
    return false;
}

/* GET /qr?link=URL draws a link to this server's page as a QR code. */
void web_serve_qr(struct http_connection *connection, struct evhttp_request *request)
{
    char link[2 * WEB_QR_LINK_MAX_BYTES];
    struct buffer image = {0};
    struct qr qr;

    web_read_query(request, "link", link, sizeof link);
    if (strlen(link) > WEB_QR_LINK_MAX_BYTES ||
        !leads_to_page(connection->web, web_header(request, "Host"), link) ||
        !qr_encode(&qr, link)) {
        web_reply_text(request, HTTP_BADREQUEST,
                       "link= must be a short link to this server's page.\n");
        return;
    }
    qr_write_svg(&image, &qr);
    reply_with_buffer(request, "image/svg+xml", &image);
}

struct conversion {
    struct record *record;
    bool has_game, has_moves;
};

static void take_message(void *context, const struct message *message)
{
    struct conversion *conversion = context;
    struct problem problem;

    if (message->kind == MSG_GAME && !conversion->has_game &&
        options_check(message->options, true, &problem)) {
        record_from_game(conversion->record, message);
        conversion->has_game = true;
    } else if (message->kind == MSG_MOVES && conversion->has_game) {
        conversion->has_moves = record_add_points(conversion->record, message->argument, &problem);
    }
}

/* Turns the lines that RECORD gave into SGF. It looks nothing up, so it needs no password. */
void web_serve_sgf(struct http_connection *connection, struct evhttp_request *request)
{
    struct conversion conversion = {.record = record_new()};
    char lines[WEB_BODY_MAX_BYTES + 2] = "";
    int length =
        evbuffer_remove(evhttp_request_get_input_buffer(request), lines, WEB_BODY_MAX_BYTES);
    struct buffer text = {0};
    struct problem problem;

    (void)connection;
    if (conversion.record && length >= 0) {
        lines[length] = '\n';
        message_read_each(lines, take_message, &conversion);
    }
    if (conversion.has_moves && record_write(&text, conversion.record, FORMAT_SGF, &problem))
        reply_with_buffer(request, "application/x-go-sgf; charset=utf-8", &text);
    else
        web_reply_text(request, HTTP_BADREQUEST, "Send the GAME and MOVES lines of one game.\n");
    buffer_free(&text);
    record_free(conversion.record);
}
