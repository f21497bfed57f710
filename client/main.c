/* gomoku: the terminal client. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/bot/bot.h"
#include "client/bot/trial.h"
#include "client/club/admin.h"
#include "client/language.h"
#include "client/menu/launch.h"
#include "client/menu/servers.h"
#include "client/menu/start.h"
#include "client/namesake.h"
#include "client/plain/plain.h"
#include "client/records/analysis.h"
#include "client/records/convert.h"
#include "client/records/export.h"
#include "client/records/past_screen.h"
#include "client/records/review.h"
#include "client/records/solve.h"
#include "client/records/standings.h"
#include "client/study/saving.h"
#include "client/tournament/publish.h"
#include "client/tui/curses/terminal.h"
#include "client/tui/tui.h"
#include "client/usage.h"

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
        usage_write(&text);
    else if (mode == MODE_ADMIN)
        usage_write_admin(&text);
    else
        buffer_add_text(&text, "gomoku " GOMOKU_VERSION "\n");
    bool printed = !text.failed && fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    if (mode == MODE_VERSION)
        namesake_mention();
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void open_study(struct app *app, struct reviewed_game *game)
{
    struct study *study = study_open(app, game->tree, &game->origin, launch_game);

    game->tree = NULL;
    if (!study)
        return;
    study->notice = game->notice;
    if (!study->is_replay || !app->is_scripted)
        saving_offer_draft(study);
}

static void open_game(struct app *app, struct reviewed_game *game)
{
    if (app->options->mode == MODE_ANALYZE) {
        print_line(game->notice.text);
        analysis_open(app, game->record);
        game->record = NULL;
    } else if (app->options->mode == MODE_SOLVE) {
        if (*game->notice.text) /* the answer is the first line of the output */
            (void)fprintf(stderr, "%s\n", game->notice.text);
        solve_open(app, game->record);
        game->record = NULL;
    } else {
        open_study(app, game);
    }
}

static void open_review(struct app *app, struct record *record, enum color own)
{
    study_open_review(app, record, own, launch_game);
}

/* These ask a server something, and take no seat. */
static void open_tool(struct app *app)
{
    const struct plan *plan = &app->options->plan;
    struct client_session *session = *plan->where.address.host ? launch_session(app, plan) : NULL;

    if (app->has_failed)
        return;
    if (app->options->mode == MODE_ADMIN)
        admin_open(app, session);
    else if (app->options->mode == MODE_STANDINGS)
        standings_print(app, session);
    else if (app->options->mode == MODE_TABLE)
        publish_open(app, session, plan->wish.tournament, app->options->records.table_format, "");
    else if (app->options->records.all)
        export_open(app, session);
    else
        past_screen_open(app, session, launch_game);
}

static void open_first_screen(struct app *app, struct reviewed_game *game)
{
    const struct plan *plan = &app->options->plan;
    enum mode mode = app->options->mode;

    if (game->record)
        open_game(app, game);
    else if (mode == MODE_MENU)
        start_menu_open(app);
    else if (mode == MODE_FIND)
        servers_print(app);
    else if (mode == MODE_BOT)
        trial_open(app);
    else if (mode == MODE_GAMES || mode == MODE_STANDINGS || mode == MODE_TABLE ||
             mode == MODE_ADMIN)
        open_tool(app);
    else
        launch_game(app, plan);
}

static const struct frontend *choose_frontend(const struct client_options *options)
{
    if (options->mode == MODE_BOT)
        return &bot_frontend;
    return options->plain || options->mode == MODE_ADMIN || !terminal_is_capable() ? &plain_frontend
                                                                                   : &tui_frontend;
}

/* Ctrl-C is an ordinary way to leave a game. Before any game it interrupts, as in other programs.
 */
static int say_last_words(const struct app *app)
{
    print_line(app->how_to_return.text);
    print_line(app->unsaved_work.text);
    print_line(app->tally.text);
    bool printed = fflush(stdout) == 0;

    if (app->was_misused)
        (void)fprintf(stderr, _("gomoku: %s (see gomoku admin)\n"), app->problem.text);
    if (app->has_failed)
        return app->was_misused ? EXIT_USAGE : report(&app->problem, EXIT_FAILURE);
    if (app->signal && !app->has_visited &&
        (signal(app->signal, SIG_DFL) == SIG_ERR || raise(app->signal) != 0))
        return EXIT_FAILURE;
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_screens(const struct client_options *options, struct settings *settings)
{
    struct app app = {.options = options,
                      .settings = settings,
                      .frontend = choose_frontend(options),
                      .is_scripted = options->mode == MODE_BOT || !isatty(STDIN_FILENO),
                      .open_review = open_review};
    struct reviewed_game game = {0};

    /* The file may be standard input, so it is read while Ctrl-C still interrupts. */
    if ((options->records.file || options->mode == MODE_STUDY || options->mode == MODE_SOLVE) &&
        !review_read(options, &game, &app.problem))
        return report(&app.problem, EXIT_FAILURE);
    terminal_prefer_ascii(options->ascii);
    narrate_keep_letters(app.is_scripted);
    app.has_failed = !app_open(&app, &app.problem);
    if (!app.has_failed) {
        open_first_screen(&app, &game);
        app_run(&app);
    }
    app_close(&app);
    review_free(&game);
    terminal_close();
    return say_last_words(&app);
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
    struct server_admin admin;
    struct problem problem;

    (void)argc;
    language_select();
    settings_load(&settings);
    if (!open_standard_descriptors())
        return EXIT_FAILURE;
    if (!client_options_read(&options, &settings, argv, &problem))
        return report(&problem, EXIT_USAGE);
    if (options.mode == MODE_HELP || options.mode == MODE_VERSION ||
        (options.mode == MODE_ADMIN && !*options.admin.words))
        return print_information(options.mode);
    if (options.mode == MODE_ADMIN && !admin_find_server(&options.plan.where, &admin, &problem))
        return report(&problem, EXIT_FAILURE);
    convert_note(&options.warning);
    if (options.mode == MODE_CONVERT)
        return convert_run(&options, &problem) ? EXIT_SUCCESS : report(&problem, EXIT_FAILURE);
    return run_screens(&options, &settings);
}
