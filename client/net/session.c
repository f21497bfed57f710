#include "client/net/session.h"

#include <string.h>

#include "client/text/refusal.h"
#include "common/os/monotonic.h"

enum { FIRST_REDIAL_DELAY_MS = 100 };

struct reply {
    message_taker *take;
    void *context;
};

bool message_is_error(const struct message *message, enum error_code code)
{
    return message->kind == MSG_ERR && strcmp(message->word, error_names[code]) == 0;
}

void client_session_end(struct client_session *session)
{
    session->state = SESSION_ENDED;
}

static void send_line(struct client_session *session, struct reply reply, const char *line)
{
    buffer_add(&session->replies, (const char *)&reply, sizeof reply);
    if (session->replies.failed) {
        problem_format(&session->problem, "out of memory");
        client_session_end(session);
        return;
    }
    link_send(session->link, "%s", line);
}

void client_session_ask(struct client_session *session, message_taker *reply, void *context,
                        const char *format, ...)
{
    char line[COMMAND_MAX_BYTES * 2];
    va_list args;

    if (session->state != SESSION_READY)
        return;
    va_start(args, format);
    text_vformat(line, sizeof line, format, args);
    va_end(args);
    send_line(session, (struct reply){reply, context}, line);
}

void client_session_leave(struct client_session *session, const char *room)
{
    bool names_room = session->has_club && *room; /* a released server takes no argument */

    client_session_ask(session, NULL, NULL, "LEAVE%s%s", names_room ? " " : "",
                       names_room ? room : "");
}

static void become_ready(struct client_session *session)
{
    session->state = SESSION_READY;
    session->greetings++;
    session->redial_delay_ms = FIRST_REDIAL_DELAY_MS;
    for (int i = 0; i < IGNORED_MAX && session->has_club; i++)
        if (*session->ignored[i])
            client_session_ask(session, NULL, NULL, "IGNORE %s", session->ignored[i]);
    if (session->on_ready)
        session->on_ready(session);
}

static void on_auth_reply(void *context, const struct message *reply)
{
    struct client_session *session = context;

    if (reply->kind == MSG_OK) {
        become_ready(session);
        return;
    }
    problem_format(&session->problem, "%s", refusal_explain(reply).text);
    session->state =
        message_is_error(reply, ERR_BAD_PASSWORD) ? SESSION_NEEDS_PASSWORD : SESSION_ENDED;
}

static void send_password(struct client_session *session)
{
    char line[sizeof session->password + 8];

    if (!*session->password) {
        problem_format(&session->problem,
                       "the server has a password: ask its host, and give it with --password");
        session->state = SESSION_NEEDS_PASSWORD;
        return;
    }
    text_format(line, sizeof line, "AUTH %s", session->password);
    send_line(session, (struct reply){on_auth_reply, session}, line);
}

/* An older server refuses DETAILS, and that is how it is told apart. A key that is still kept was
 * right, and stands for the password. */
static void on_details_reply(void *context, const struct message *reply)
{
    struct client_session *session = context;

    session->has_details = reply->kind == MSG_OK;
    session->has_club = reply->has_club && session->where.kind != SERVER_LOCAL;
    if (session->needs_auth && !*session->admin_key)
        send_password(session);
    else
        become_ready(session);
}

static void on_login_reply(void *context, const struct message *reply)
{
    struct client_session *session = context;

    session->is_admin = reply->kind == MSG_OK;
    if (session->is_admin)
        return;
    session->admin_key[0] = '\0';
    if (!session->where.admin_key)
        return;
    if (message_is_error(reply, ERR_BAD_PASSWORD))
        problem_format(&session->problem, "that is not the admin key: check GOMOKU_ADMIN_KEY");
    else if (message_is_error(reply, ERR_UNKNOWN_COMMAND) ||
             message_is_error(reply, ERR_AUTH_REQUIRED))
        problem_format(&session->problem, "this server is too old for the host's commands");
    else
        problem_format(&session->problem, "%s", refusal_explain(reply).text);
    client_session_end(session);
}

/* The key goes before the greeting, which a host who has banned their own address would not get. */
static void on_connected(void *context)
{
    struct client_session *session = context;
    char line[sizeof session->admin_key + 16];

    text_format(line, sizeof line, "ADMIN login %s", session->admin_key);
    if (*session->admin_key)
        send_line(session, (struct reply){on_login_reply, session}, line);
}

static void take_hello(struct client_session *session, const struct message *hello)
{
    if (hello->number != PROTOCOL_VERSION) {
        problem_format(&session->problem,
                       "the server speaks another version of the protocol: update gomoku");
        client_session_end(session);
        return;
    }
    text_copy(session->name, sizeof session->name, hello->name);
    text_copy(session->guest_name, sizeof session->guest_name, hello->name);
    session->has_hello = true;
    session->is_named = false;
    session->is_admin |= hello->is_admin;
    session->needs_auth = hello->auth != NULL;
    send_line(session, (struct reply){on_details_reply, session}, "DETAILS");
}

/* After a passing reason the connection just ends, and is dialled again. */
static void take_bye(struct client_session *session, const struct message *bye)
{
    static const char *const passing[] = {"shutdown", "busy", "slow", NULL};
    static const char *const by_the_host[] = {"kicked", "banned", NULL};

    session->was_sent_off = text_keyword(bye->word, by_the_host) >= 0;
    if ((session->state == SESSION_NEEDS_PASSWORD && !session->was_sent_off) ||
        (session->persists && text_keyword(bye->word, passing) >= 0))
        return;
    problem_format(&session->problem, "%s", refusal_explain_bye(bye).text);
    client_session_end(session);
}

static void follow_name(struct client_session *session, const struct message *ok)
{
    bool is_for_name = strcmp(ok->word, "NAME") == 0;
    const char *name = is_for_name ? ok->argument : ok->name;

    if (name && (is_for_name || strcmp(ok->word, "RESUME") == 0)) {
        session->account.is_signed_in &= name_equal(session->name, name);
        text_copy(session->name, sizeof session->name, name);
        session->is_named = true;
    }
}

static void take_closing_line(struct client_session *session, const struct message *message)
{
    struct message closing = *message;
    struct reply reply;

    if (buffer_length(&session->replies) < sizeof reply)
        return;
    memcpy(&reply, buffer_text(&session->replies), sizeof reply);
    buffer_drain(&session->replies, sizeof reply);
    if (closing.kind == MSG_OK)
        follow_name(session, &closing);
    if (closing.kind == MSG_ERR && buffer_length(&session->why) > 0 && !session->why.failed) {
        closing.detail = buffer_text(&session->why);
        closing.argument = closing.detail + strlen(closing.detail) + 1;
    }
    if (reply.take)
        reply.take(reply.context, &closing);
    buffer_clear(&session->why);
}

static void keep_why(struct client_session *session, const struct message *why)
{
    buffer_clear(&session->why);
    buffer_add(&session->why, why->word, strlen(why->word) + 1);
    buffer_add_text(&session->why, why->text ? why->text : "");
}

/* A line of chat has no room for the mark, so the line before it brings that. */
static void tell_listeners(struct client_session *session, const struct message *line)
{
    struct message message = *line;

    if (message.kind == MSG_CHAT || message.kind == MSG_EARLIER)
        message.is_claimed = name_equal(session->marked, message.name);
    text_copy(session->marked, sizeof session->marked,
              message.kind == MSG_CLAIMED ? message.name : "");
    LIST_EACH (link, &session->listeners) {
        struct session_listener *listener = CONTAINER_OF(link, struct session_listener, link);
        listener->take(listener->context, &message);
    }
}

static void on_message(void *context, const struct message *message)
{
    struct client_session *session = context;
    enum message_kind kind = message->kind;

    if (session->state == SESSION_QUITTING || session->state == SESSION_ENDED)
        return;
    if (kind == MSG_OK || kind == MSG_ERR)
        take_closing_line(session, message);
    else if (kind == MSG_WHY)
        keep_why(session, message);
    else if (session->state == SESSION_READY)
        tell_listeners(session, message);
    else if (kind == MSG_HELLO && !session->has_hello)
        take_hello(session, message);
    if (kind == MSG_BYE)
        take_bye(session, message);
}

static void on_stalled(void *context)
{
    struct client_session *session = context;

    session->stalls++;
}

static void on_down(void *context, const struct problem *problem)
{
    struct client_session *session = context;
    struct timeval delay = timeval_of_ms(session->redial_delay_ms);

    buffer_clear(&session->replies);
    session->has_hello = session->is_admin = false;
    session->account.is_signed_in = session->account.needs_code = false;
    session->account.seat_count = 0;
    session->hung_up = session->state == SESSION_NEEDS_PASSWORD;
    if (session->state == SESSION_ENDED || session->hung_up)
        return;
    session->problem = *problem;
    bool redials = session->persists && session->where.kind == SERVER_REMOTE &&
                   session->state != SESSION_QUITTING && evtimer_add(session->redial, &delay) == 0;
    session->state = redials ? SESSION_CONNECTING : SESSION_ENDED;
    session->redial_delay_ms = int_min(session->redial_delay_ms * 2, RECONNECT_MAX_DELAY_MS);
}

static void redial(struct client_session *session)
{
    struct problem problem;

    if (session->state == SESSION_CONNECTING && !link_redial(session->link, &problem))
        on_down(session, &problem);
}

static void on_redial_due(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    redial(argument);
}

void client_session_give_password(struct client_session *session, const char *password)
{
    text_copy(session->password, sizeof session->password, password);
    session->state = SESSION_CONNECTING;
    if (session->hung_up)
        redial(session);
    else
        send_password(session);
    session->hung_up = false;
}

void client_session_quit(struct client_session *session)
{
    bool can_ask = session->state == SESSION_READY;

    client_session_ask(session, NULL, NULL, "QUIT");
    session->state = can_ask ? SESSION_QUITTING : SESSION_ENDED;
}

bool client_session_is_idle(const struct client_session *session)
{
    return session->state == SESSION_READY && buffer_length(&session->replies) == 0 &&
           !session->account.needs_code;
}

bool client_session_is_answering(const struct client_session *session, const void *context)
{
    struct reply reply;

    if (buffer_length(&session->replies) < sizeof reply)
        return false;
    memcpy(&reply, buffer_text(&session->replies), sizeof reply);
    return reply.context == context;
}

void client_session_listen(struct client_session *session, struct session_listener *listener,
                           message_taker *take, void *context)
{
    *listener = (struct session_listener){.take = take, .context = context};
    list_init(&listener->link);
    list_append(&session->listeners, &listener->link);
}

void client_session_forget(struct client_session *session, const void *context)
{
    struct buffer *replies = &session->replies;
    struct reply reply;

    LIST_EACH (link, &session->listeners)
        if (CONTAINER_OF(link, struct session_listener, link)->context == context)
            list_remove(link);
    if (session->account.naming.context == context) {
        session->account.naming.reply = NULL;
        session->account.needs_code = session->account.is_asking = false;
    }
    if (session->entry.asker == context)
        session->entry.reply = NULL;
    for (size_t at = replies->start; at < replies->end; at += sizeof reply) {
        memcpy(&reply, replies->memory + at, sizeof reply);
        if (reply.context == context)
            memset(replies->memory + at, 0, sizeof reply);
    }
}

bool client_session_init(struct client_session *session, struct event_base *base,
                         const struct destination *where)
{
    struct link_listener listener = {session, on_message, on_connected, on_stalled, on_down};
    const char *password = where->config.core.password;

    *session = (struct client_session){.where = *where, .redial_delay_ms = FIRST_REDIAL_DELAY_MS};
    list_init(&session->listeners);
    text_copy(session->password, sizeof session->password, password ? password : "");
    text_copy(session->admin_key, sizeof session->admin_key,
              where->admin_key ? where->admin_key : "");
    session->link = link_new(base, &listener);
    session->redial = evtimer_new(base, on_redial_due, session);
    return (session->link && session->redial) || FAIL(&session->problem, "out of memory");
}

static bool connect_to_server(struct client_session *session)
{
    if (session->where.kind == SERVER_REMOTE)
        return link_dial(session->link, &session->where.address, &session->problem);

    int fd = embedded_start(&session->embedded, &session->where.config, &session->problem);
    return fd >= 0 && link_adopt(session->link, fd, &session->problem);
}

void client_session_open(struct client_session *session, struct event_base *base,
                         const struct destination *where)
{
    if (!client_session_init(session, base, where) || !connect_to_server(session))
        client_session_end(session);
}

void client_session_close(struct client_session *session)
{
    link_free(session->link);
    if (session->redial)
        event_free(session->redial);
    embedded_stop(&session->embedded);
    buffer_free(&session->replies);
    buffer_free(&session->why);
    *session = (struct client_session){.state = SESSION_ENDED};
}
