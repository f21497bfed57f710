#include "client/club/order.h"

#include <event2/http.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "client/club/own_server.h"
#include "client/screen/ask.h"
#include "client/screen/show.h"
#include "client/text/refusal.h"
#include "common/base/when.h"

static const char force_word[] = "force=yes";

static void finish(struct order *order, enum order_outcome outcome, struct sentence text)
{
    order->take(order->context, outcome, text.text);
}

static void refuse_usage(struct order *order)
{
    finish(order, ORDER_MISUSED, sentence_of("write it as: %s", powers_usage(order->power).text));
}

/* ---- Asking first */

static void on_reply(void *context, const struct message *reply);

static void send_line(struct order *order)
{
    buffer_clear(&order->answer);
    order->pending_on = order->session->greetings;
    client_session_ask(order->session, on_reply, order, "ADMIN %s %s", order->line,
                       order->is_forced ? force_word : "");
}

static void take_consent(void *context, bool agrees)
{
    struct order *order = context;

    order->is_forced = true;
    if (!agrees)
        finish(order, ORDER_REFUSED, sentence_of("nothing was changed"));
    else if (order->session->state != SESSION_READY)
        finish(order, ORDER_REFUSED, sentence_of("%s", order->session->problem.text));
    else
        send_line(order);
}

static void ask_to_go_ahead(struct order *order, struct sentence warning)
{
    if (order->app->is_scripted)
        finish(order, ORDER_REFUSED, sentence_of("%s: add force=yes to go ahead", warning.text));
    else
        ask_consent(order->app, sentence_of("Careful: %s. Go ahead?", warning.text).text,
                    take_consent, order);
}

static void take_count(struct order *order, int games)
{
    const char *moment = order->subject.text;

    if (games == 0)
        finish(order, ORDER_DONE,
               sentence_of("There is no game to remove from before %s.", moment));
    else if (order->is_forced)
        finish(order, ORDER_DONE,
               sentence_of("The games that ended before %s are removed (%d).", moment, games));
    else
        ask_to_go_ahead(
            order, sentence_of("this removes the games that ended before %s (%d)", moment, games));
}

/* ---- Replies */

static void take_refusal(struct order *order, const struct message *error)
{
    enum detail detail = detail_find(error->detail);

    if (detail == DETAIL_ADDRESS_SHARED && !order->is_forced)
        ask_to_go_ahead(order, refusal_explain(error));
    else if (detail == DETAIL_USAGE && order->power < POWER_COUNT)
        refuse_usage(order);
    else
        finish(order, message_is_error(error, ERR_BAD_ARGUMENT) ? ORDER_MISUSED : ORDER_REFUSED,
               refusal_explain(error));
}

/* A later connection logs in by itself. */
static void keep_key(struct order *order)
{
    struct client_session *session = order->session;

    session->is_admin = true;
    text_copy(session->admin_key, sizeof session->admin_key, strchr(order->line, ' ') + 1);
}

static void on_reply(void *context, const struct message *reply)
{
    struct order *order = context;
    struct buffer *answer = &order->answer;

    order->pending_on = 0;
    powers_write_answer(answer, order->power, reply);
    if (reply->kind == MSG_OK && order->power == POWER_LOGIN)
        keep_key(order);
    if (reply->kind == MSG_ERR) {
        take_refusal(order, reply);
    } else if (order->power == POWER_PRUNE) {
        take_count(order, (int)reply->games.value);
    } else if (buffer_length(answer) == 0) {
        finish(order, ORDER_DONE, powers_tell_done(order->power, order->subject.text));
    } else if (powers_answer_briefly(order->power)) {
        finish(order, ORDER_DONE,
               sentence_of("%.*s", (int)strcspn(buffer_text(answer), "\n"), buffer_text(answer)));
    } else {
        finish(order, ORDER_DONE, sentence_of("%s", ""));
        show_lines(order->app, sentence_of("admin %s", order->line).text, buffer_text(answer));
    }
}

static void on_message(void *context, const struct message *message)
{
    struct order *order = context;

    if (client_session_is_answering(order->session, order))
        powers_write_answer(&order->answer, order->power, message);
}

/* ---- The client's own words */

static bool find_own_server(struct order *order, struct server_admin *admin)
{
    const struct client_session *session = order->session;
    struct address address = session->where.address;
    struct problem problem;

    if (session->where.kind == SERVER_HOSTED)
        address = (struct address){"localhost", session->embedded.contacts[0].port};
    if (session->is_admin && own_server_find(&address, admin, &problem))
        return true;
    finish(order, ORDER_REFUSED,
           session->is_admin ? sentence_of("run gomoku admin %s on the server's machine, as the "
                                           "server's user",
                                           powers[order->power].spellings[0])
                             : sentence_of("only the host may do that"));
    return false;
}

/* The server's log has every use of a power, these too. */
static void report(struct order *order)
{
    text_format(order->line, sizeof order->line, "note %s %s", powers[order->power].spellings[0],
                order->subject.text);
    send_line(order);
}

static void run_link(struct order *order)
{
    bool is_for_script = !isatty(STDOUT_FILENO);
    struct server_admin admin;
    struct buffer link = {0};

    if (!find_own_server(order, &admin))
        return;
    char *key = *admin.page ? evhttp_encode_uri(admin.key) : NULL;
    if (!key) {
        finish(order, ORDER_REFUSED,
               *admin.page ? sentence_of("out of memory")
                           : sentence_of("this server has no web page: start it with --web-port"));
        return;
    }
    buffer_printf(&link, "%s#admin=%s", admin.page, key);
    show_link(order->app, _("Your console on a phone"),
              is_for_script
                  ? ""
                  : _("Whoever opens this link has the host's powers, so show it to nobody."),
              buffer_text(&link));
    buffer_free(&link);
    free(key);
    report(order);
}

static void run_backup(struct order *order, const char *file)
{
    struct server_admin admin;
    struct problem problem;
    struct buffer path = {0};

    if (!find_own_server(order, &admin))
        return;
    order->subject = sentence_of("%s", file);
    if (!*admin.database.text)
        finish(order, ORDER_REFUSED, sentence_of("this server keeps no database to copy"));
    else if (path_expand_home(file, &path, &problem) &&
             server_back_up(admin.database.text, buffer_text(&path), &problem))
        report(order);
    else
        finish(order, ORDER_REFUSED, sentence_of("%s", problem.text));
    buffer_free(&path);
}

/* To --since, 6m is minutes. Someone who prunes is as likely to mean months. */
static bool is_in_unit_m(const char *date)
{
    const char *unit = date + strspn(date, "0123456789 ");

    return unit != date && (*unit == 'm' || *unit == 'M') && (!unit[1] || unit[1] == ' ');
}

/* before= is the server's own form, in Unix time. */
static void run_prune(struct order *order, const char *date)
{
    static const char own_form[] = "before=";
    struct problem problem;
    int64_t before;

    if (is_in_unit_m(date)) {
        finish(
            order, ORDER_MISUSED,
            sentence_of("'%.60s' could be minutes or months: write 30min, 180d, or a date", date));
        return;
    }
    if ((strncmp(date, own_form, strlen(own_form)) != 0 ||
         !text_to_number(date + strlen(own_form), 0, INT64_MAX / 4000, &before)) &&
        !when_parse(date, time(NULL), &before, &problem)) {
        finish(order, ORDER_MISUSED, sentence_of("%s", problem.text));
        return;
    }
    order->subject = sentence_of_moment(before);
    text_format(order->line, sizeof order->line, "prune before=%" PRId64, before);
    send_line(order);
}

/* ---- Reading the words */

/* Takes force=yes out, wherever it stands. */
static bool take_force(char *arguments)
{
    char *word = strstr(arguments, force_word);

    if (word)
        memmove(word, word + strlen(force_word), strlen(word + strlen(force_word)) + 1);
    return word != NULL;
}

static bool fits_usage(enum power_id id, const char *arguments)
{
    const char *wanted = id < POWER_COUNT ? powers[id].arguments : "[]";

    return wanted ? *arguments || *wanted == '[' : !*arguments;
}

static void show_help(struct order *order)
{
    buffer_clear(&order->answer);
    powers_write_help(&order->answer);
    show_lines(order->app, _("The host's commands: type admin, then one of these"),
               buffer_text(&order->answer));
}

void order_run(struct order *order, const char *words)
{
    char copy[sizeof order->line];
    char *rest = copy;

    text_copy(copy, sizeof copy, words);
    const char *word = text_next_word(&rest);
    if (!word) {
        show_help(order);
        return;
    }
    if (order->pending_on == order->session->greetings) {
        finish(order, ORDER_REFUSED, sentence_of("the last command has not been answered yet"));
        return;
    }
    enum power_id id = order->power = powers_find(word);
    order->is_forced = (id == POWER_BAN || id == POWER_PRUNE) &&
                       (take_force(rest) || order->app->options->admin.agrees);
    rest = text_trim(rest);
    text_format(order->line, sizeof order->line, "%s%s%s",
                id < POWER_COUNT ? powers[id].spellings[0] : word, *rest ? " " : "", rest);
    order->subject = sentence_of("%.*s", (int)strcspn(rest, " "), rest);
    if (id == POWER_WITHDRAW && strrchr(rest, ' '))
        order->subject = sentence_of("%s", strrchr(rest, ' ') + 1); /* the player */
    if (!fits_usage(id, rest))
        refuse_usage(order);
    else if (id == POWER_LINK)
        run_link(order);
    else if (id == POWER_BACKUP)
        run_backup(order, rest);
    else if (id == POWER_PRUNE)
        run_prune(order, rest);
    else
        send_line(order);
}

void order_open(struct order *order, struct app *app, struct client_session *session,
                order_taker *take, void *context)
{
    *order = (struct order){.app = app, .session = session, .take = take, .context = context};
    client_session_listen(session, &order->listener, on_message, order);
}

void order_close(struct order *order)
{
    client_session_forget(order->session, order);
    buffer_free(&order->answer);
}
