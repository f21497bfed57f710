/* gomoku: the terminal client. */
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/app.h"
#include "client/convert.h"
#include "client/review.h"
#include "client/tui/terminal.h"
#include "client/welcome.h"

static int report(const struct problem *problem, int status)
{
    (void)fprintf(stderr, "gomoku: %s%s\n", problem->text,
                  status == EXIT_USAGE ? " (see gomoku --help)" : "");
    return status;
}

static int print_information(enum mode mode)
{
    struct buffer text = {0};

    if (mode == MODE_HELP)
        client_options_write_help(&text);
    else
        buffer_add_text(&text, "gomoku " GOMOKU_VERSION "\n");
    bool printed = !text.failed && fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static struct outcome run_mode(struct client_options *options)
{
    struct outcome outcome = {0};

    if (options->mode == MODE_CONVERT)
        outcome.failed = !convert_run(options, &outcome.problem);
    else if (options->mode == MODE_REPLAY)
        outcome.failed = !review_file(options, &outcome.problem);
    else if (options->mode == MODE_GAMES)
        outcome.failed = !review_past_games(options, &outcome.problem);
    /* A replay can turn into a local game. */
    if (options->mode <= MODE_WATCH && !outcome.failed)
        outcome = app_run(options, options->plain ? &plain_view : &full_screen_view);
    return outcome;
}

/* On the full screen, a game that can't be reached leads back to the menu. */
static struct outcome run_from_welcome(const struct client_options *given)
{
    bool plain = given->plain;
    struct outcome outcome = {0};

    do {
        struct client_options options = *given;
        if (!welcome_run(plain ? &plain_asker : &full_screen_asker, &options, outcome.problem.text))
            return (struct outcome){0};
        outcome = run_mode(&options);
    } while (!plain && outcome.failed && !outcome.entered);
    return outcome;
}

/* With a standard descriptor closed, the next socket would take its number. */
static bool open_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && errno == EBADF && open("/dev/null", O_RDWR) != fd)
            return false;
    return true;
}

int main(int argc, char *argv[])
{
    struct client_options options;
    struct problem problem;

    (void)argc;
    (void)setlocale(LC_ALL, ""); /* on failure the C locale stays, and that works too */
    if (!open_standard_descriptors())
        return EXIT_FAILURE;
    if (!client_options_read(&options, argv, &problem))
        return report(&problem, EXIT_USAGE);
    if (options.mode == MODE_HELP || options.mode == MODE_VERSION)
        return print_information(options.mode);
    if (options.mode != MODE_WELCOME && !client_options_complete(&options, &problem))
        return report(&problem, EXIT_USAGE);

    options.plain = options.plain || !terminal_is_capable();
    struct outcome outcome =
        options.mode == MODE_WELCOME ? run_from_welcome(&options) : run_mode(&options);
    terminal_close();
    if (outcome.how_to_return && puts(outcome.how_to_return) < 0)
        return EXIT_FAILURE;
    if (*outcome.tally.text && (puts(outcome.tally.text) < 0 || fflush(stdout) != 0) &&
        !outcome.failed)
        return EXIT_FAILURE;
    return outcome.failed ? report(&outcome.problem, EXIT_FAILURE) : EXIT_SUCCESS;
}
