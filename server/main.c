/* gomokud: the five-in-a-row server. */
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "protocol/address.h"
#include "protocol/qr.h"
#include "server/log.h"
#include "server/server.h"

static const char usage[] =
    "usage: gomokud [FLAGS]\n"
    "       gomokud --help | --version\n"
    "Serves five-in-a-row games to gomoku clients, browsers and netcat.\n\n";

static int print_and_succeed(const char *first, const char *second)
{
    return printf("%s%s", first, second) < 0 || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int report(const struct problem *problem, int status)
{
    (void)fprintf(stderr, "gomokud: %s%s\n", problem->text,
                  status == EXIT_USAGE ? " (see gomokud --help)" : "");
    return status;
}

/* The server itself stays in the C locale. */
static bool output_is_utf8_terminal(void)
{
    const char *terminal = getenv("TERM");
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool is_utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;

    if (locale)
        freelocale(locale);
    return is_utf8 && isatty(STDOUT_FILENO) && terminal && strcmp(terminal, "dumb") != 0;
}

/* It is for phones, which can't reach a link that works only on this machine. */
static void add_qr_code(struct buffer *text, const struct server_contact *contact)
{
    struct qr qr;

    if (contact->web_port && !contact->this_machine_only && output_is_utf8_terminal() &&
        qr_encode(&qr, server_page_link(contact).text))
        qr_write_for_terminal(text, &qr);
}

static void announce(const struct server *server, const char *database)
{
    struct server_contact contacts[SERVER_MAX_CONTACTS];
    int count = server_contacts(server, contacts);
    struct buffer text = {0};

    server_describe(server, &text);
    for (int i = 0; i < count; i++) {
        const struct server_contact *contact = &contacts[i];
        buffer_printf(&text, "%s: gomoku join %s   or   nc %s %d\n",
                      contact->this_machine_only ? "On this machine, type" : "A friend types",
                      address_to_type(contact->host, contact->port).text, contact->host,
                      contact->port);
        if (contact->web_port)
            buffer_printf(&text, "In a browser: %s\n", server_page_link(contact).text);
        if (i == 0)
            add_qr_code(&text, contact);
    }
    if (*database)
        buffer_printf(&text, "Games are kept in %s\n", database);
    if (print_and_succeed(buffer_text(&text), "") != EXIT_SUCCESS)
        log_line("can't write to standard output; serving all the same");
    buffer_free(&text);
}

static int serve(const struct server_config *config)
{
    struct problem problem;
    struct server_storage storage;
    struct server *server = server_open(config, &storage, &problem);

    if (!server)
        return report(&problem, EXIT_FAILURE);
    announce(server, storage.path.text);
    bool stopped_cleanly = server_run(server, &problem);
    server_close(server);
    return stopped_cleanly ? EXIT_SUCCESS : report(&problem, EXIT_FAILURE);
}

int main(int argc, char *argv[])
{
    struct server_config config = server_default_config();
    struct problem problem;

    (void)argc;
    for (struct flags flags = flags_begin(argv); flags_next(&flags);) {
        if (flags_is(&flags, "help") || flags_is(&flags, "h"))
            return print_and_succeed(usage, server_flags_help);
        if (flags_is(&flags, "version"))
            return print_and_succeed("gomokud ", GOMOKU_VERSION "\n");

        enum flag_outcome outcome = server_take_flag(&config, &flags, &problem);
        if (outcome == FLAG_UNKNOWN)
            problem_format(&problem, "unknown argument '%.*s'", (int)strcspn(flags.word, "="),
                           flags.word);
        if (outcome != FLAG_TAKEN)
            return report(&problem, EXIT_USAGE);
    }
    return server_finish_config(&config, &problem) ? serve(&config) : report(&problem, EXIT_USAGE);
}
