#include "client/tournament/publish.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "client/play/record_file.h"
#include "client/records/past.h"
#include "client/screen/online.h"
#include "client/text/refusal.h"
#include "client/text/tournament.h"
#include "client/tournament/crosstable.h"
#include "common/os/monotonic.h"

enum { RECORDS_IN_FLIGHT = 32 };

struct publisher {
    struct screen screen;
    struct online online;
    char name[NAME_SIZE];
    enum table_format format;
    struct path file;

    struct table table;
    struct past fetched;
    int asked, answered; /* the first of the table's games that has not been */
    int in_flight;
    struct buffer text;
};

static void finish(struct publisher *publisher)
{
    const struct buffer *text = &publisher->text;
    struct screen *screen = &publisher->screen;
    struct problem problem;

    if (text->failed || publisher->table.failed)
        screen_fail(screen, "out of memory");
    else if (buffer_length(text) == 0)
        screen_fail(screen, "no game of %s has been played to its end yet", publisher->name);
    else if (*publisher->file.text && !record_file_save_text(publisher->file.text, text, &problem))
        screen_fail(screen, "%s", problem.text);
    else if (!*publisher->file.text &&
             (fputs(buffer_text(text), stdout) < 0 || fflush(stdout) != 0))
        screen_fail(screen, "can't write the output (%s): check where it goes", strerror(errno));
    screen_close(screen);
}

/* ---- The games */

static bool has_record(const struct table_game *game)
{
    return game->match.game.present && !*game->room;
}

static bool add_event(struct tree *tree, const char *name, const struct match_summary *match)
{
    char round[40];

    text_format(round, sizeof round, "%d", (int)match->round);
    if (match->leg > 0)
        text_format(round, sizeof round, "%d (game %d)", (int)match->round, match->leg);
    return tree_set_property(tree, TREE_ROOT, "EV", name) &&
           tree_set_property(tree, TREE_ROOT, "RO", round);
}

static bool write_game(struct publisher *publisher, const struct match_summary *match,
                       struct problem *problem)
{
    struct record *record = past_make_record(&publisher->fetched, match->game.value, problem);

    if (!record)
        return false;
    struct tree *tree = tree_new();
    bool written = tree && tree_from_record(tree, record) &&
                           add_event(tree, publisher->table.heading.name, match)
                       ? tree_write(&publisher->text, tree, FORMAT_SGF, problem)
                       : FAIL(problem, "out of memory");
    tree_free(tree);
    record_free(record);
    return written;
}

static void ask_for_records(struct publisher *publisher);

static void on_record_reply(void *context, const struct message *reply)
{
    struct publisher *publisher = context;
    struct problem problem;

    while (!has_record(&publisher->table.games[publisher->answered]))
        publisher->answered++;
    const struct match_summary *match = &publisher->table.games[publisher->answered++].match;
    publisher->in_flight--;
    if (reply->kind == MSG_ERR)
        problem_format(&problem, "%s", refusal_explain(reply).text);
    if (reply->kind == MSG_ERR || !write_game(publisher, match, &problem))
        screen_fail(&publisher->screen, "the export stopped at game %d: %s", (int)match->game.value,
                    problem.text);
    past_free(&publisher->fetched);
    if (!publisher->screen.is_closed)
        ask_for_records(publisher);
}

static void ask_for_records(struct publisher *publisher)
{
    const struct table *table = &publisher->table;

    while (publisher->asked < table->game_count && publisher->in_flight < RECORDS_IN_FLIGHT) {
        const struct table_game *game = &table->games[publisher->asked++];
        if (!has_record(game))
            continue;
        publisher->in_flight++;
        client_session_ask(publisher->online.session, on_record_reply, publisher, "RECORD %" PRId64,
                           game->match.game.value);
    }
    if (publisher->in_flight == 0)
        finish(publisher);
}

/* ---- The table, or the list */

static void write_table(struct publisher *publisher)
{
    const struct heading *heading = &publisher->table.heading;
    struct buffer *text = &publisher->text;

    if (publisher->format == TABLE_CSV) {
        crosstable_write_csv(text, &publisher->table);
    } else if (*publisher->name) {
        buffer_printf(text, "%s\n%s\n\n", tournament_title(heading).text,
                      tournament_status(heading, heading->read_at).text);
        crosstable_write_text(text, &publisher->table, INT_MAX);
    } else if (buffer_length(text) == 0) {
        buffer_printf(text, "%s\n", _("There are no tournaments."));
    }
    finish(publisher);
}

static void on_table_reply(void *context, const struct message *reply)
{
    struct publisher *publisher = context;

    if (message_is_error(reply, ERR_UNKNOWN_COMMAND))
        screen_fail(&publisher->screen, "this server is too old for tournaments");
    else if (reply->kind == MSG_ERR)
        screen_fail(&publisher->screen, "%s", refusal_explain(reply).text);
    else if (publisher->format == TABLE_SGF)
        ask_for_records(publisher);
    else
        write_table(publisher);
}

static void on_message(void *context, const struct message *message)
{
    struct publisher *publisher = context;
    struct heading heading;

    if (!client_session_is_answering(publisher->online.session, publisher))
        return;
    if (publisher->in_flight > 0) {
        past_collect(&publisher->fetched, message);
    } else if (*publisher->name) {
        table_apply(&publisher->table, message, monotonic_ms());
    } else if (message->kind == MSG_TOURNAMENT) {
        heading_read(&heading, message, 0);
        buffer_printf(&publisher->text, "%s: %s\n", heading.name,
                      tournament_summary(&heading).text);
    }
}

static void update(struct screen *screen)
{
    struct publisher *publisher = (struct publisher *)screen;

    if (online_follow(&publisher->online, screen))
        client_session_ask(publisher->online.session, on_table_reply, publisher, "TABLE %s",
                           publisher->name);
}

static void free_publisher(struct screen *screen)
{
    struct publisher *publisher = (struct publisher *)screen;

    online_close(&publisher->online, screen);
    table_discard(&publisher->table);
    past_free(&publisher->fetched);
    buffer_free(&publisher->text);
}

void publish_open(struct app *app, struct client_session *session, const char *name,
                  enum table_format format, const char *path)
{
    static const struct screen_type type = {.update = update, .free = free_publisher};
    struct publisher *publisher = screen_push(app, &type, sizeof *publisher);

    if (!publisher)
        return;
    text_copy(publisher->name, sizeof publisher->name, name);
    text_copy(publisher->file.text, sizeof publisher->file.text, path);
    publisher->format = format;
    online_open(&publisher->online, &publisher->screen, session, on_message);
}
