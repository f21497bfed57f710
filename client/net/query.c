#include "client/net/query.h"

#include <string.h>

#include "client/loop.h"
#include "client/net/link.h"
#include "client/text/refusal.h"

struct query {
    const char *password, *command;
    message_taker *take;
    void *context;
    struct event_base *base;
    struct link *link;
    struct problem *problem;
    bool ended, answered;
};

static void end(struct query *query)
{
    query->ended = true;
    event_base_loopbreak(query->base);
}

static void take_hello(struct query *query, const struct message *hello)
{
    if (hello->auth && !query->password) {
        problem_format(query->problem,
                       "the server has a password: ask its host, and give it with --password");
        end(query);
        return;
    }
    if (hello->auth)
        link_send(query->link, "AUTH %s", query->password);
    link_send(query->link, "%s", query->command);
}

static void on_message(void *context, const struct message *message)
{
    struct query *query = context;

    if (query->ended)
        return;
    if (message->kind == MSG_HELLO) {
        take_hello(query, message);
    } else if (message->kind == MSG_ERR || message->kind == MSG_BYE) {
        problem_format(query->problem, "%s",
                       message->kind == MSG_BYE
                           ? refusal_explain_bye(message->word).text
                           : refusal_explain_text(message, &(struct model){0}, NULL).text);
        end(query);
    } else if (message->kind != MSG_OK || !link_is_busy(query->link)) {
        query->take(query->context, message);
        query->answered = message->kind == MSG_OK;
        if (query->answered)
            end(query);
    }
}

static void on_down(void *context, const struct problem *problem)
{
    struct query *query = context;

    if (!query->ended)
        *query->problem = *problem;
    end(query);
}

bool query_server(const struct client_options *options, const char *command, message_taker *take,
                  void *context, struct problem *problem)
{
    struct query query = {options->server.core.password, command, take, context,
                          .problem = problem};
    struct link_listener listener = {.context = &query, .message = on_message, .down = on_down};

    query.base = loop_new(problem);
    query.link = query.base ? link_new(query.base, &listener) : NULL;
    bool answered = query.link && link_dial(query.link, &options->address, problem) &&
                    event_base_dispatch(query.base) >= 0 && query.answered;
    link_free(query.link);
    if (query.base)
        event_base_free(query.base);
    return answered;
}
