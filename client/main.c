/* gomoku: the terminal client. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/bot/bot.h"
#include "client/language.h"
#include "client/menu/screens.h"
#include "client/net/discovery.h"
#include "client/records/convert.h"
#include "client/records/review.h"
#include "client/screen/app.h"
#include "client/tui/terminal.h"

static int report(const struct problem *problem, int status)
{
    (void)fprintf(stderr, "gomoku: %s%s\n", problem->text,
                  status == EXIT_USAGE ? _(" (see gomoku --help)") : "");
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
    else if (options->mode == MODE_FIND)
        outcome.failed = !search_print_servers(&outcome.problem);
    else if (options->mode == MODE_REPLAY || options->mode == MODE_ANALYZE)
        outcome.failed = !review_file(options, &outcome.problem);
    else if (options->mode == MODE_GAMES)
        outcome.failed = !review_past_games(options, &outcome.problem);
    if (options->is_bot)
        return bot_run(options);
    /* A replay can turn into a local game. */
    if (options->mode <= MODE_WATCH && !outcome.failed)
        outcome = app_run(options, options->plain ? &plain_view : &full_screen_view);
    return outcome;
}

/* The menu comes back until a game has been played, with the reason if one could not be reached. */
static struct outcome run_from_menu(const struct client_options *given)
{
    struct outcome outcome = {0};

    while (!outcome.entered) {
        struct client_options options = *given;
        options.from_menu = true;
        if (start_screen(&options, outcome.failed ? &outcome.problem : &(struct problem){""}) !=
            SCREEN_GO)
            break;
        outcome = run_mode(&options);
    }
    /* Someone at a terminal has seen the reason; a script needs the exit status. */
    outcome.failed &= outcome.entered || !isatty(STDIN_FILENO);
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
    struct settings settings;
    struct problem problem;

    (void)argc;
    language_select();
    settings_load(&settings);
    if (!open_standard_descriptors())
        return EXIT_FAILURE;
    if (!client_options_read(&options, &settings, argv, &problem))
        return report(&problem, EXIT_USAGE);
    if (options.mode == MODE_HELP || options.mode == MODE_VERSION)
        return print_information(options.mode);
    if (options.mode != MODE_WELCOME && !client_options_complete(&options, &problem))
        return report(&problem, EXIT_USAGE);

    terminal_prefer_ascii(options.ascii);
    options.plain = options.plain || !terminal_is_capable();
    struct outcome outcome =
        options.mode == MODE_WELCOME ? run_from_menu(&options) : run_mode(&options);
    terminal_close();
    if (outcome.how_to_return && puts(outcome.how_to_return) < 0)
        return EXIT_FAILURE;
    if (*outcome.tally.text && (puts(outcome.tally.text) < 0 || fflush(stdout) != 0) &&
        !outcome.failed)
        return EXIT_FAILURE;
    return outcome.failed ? report(&outcome.problem, EXIT_FAILURE) : EXIT_SUCCESS;
}
