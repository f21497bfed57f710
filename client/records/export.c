#include "client/records/export.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "client/records/convert.h"
#include "client/records/past.h"
#include "client/screen/online.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

enum { RECORDS_IN_FLIGHT = 32, PROGRESS_INTERVAL_MS = 100 };

struct export_screen {
    struct screen screen;
    struct online online;
    const struct client_options *options;
    struct past list, fetched;
    bool is_listed;
    size_t asked, answered, written; /* how many of the list, counted from the oldest */
    struct problem last_omission;

    bool wants_progress, shows_progress;
    int64_t progress_due;
};

static void clear_progress(struct export_screen *export)
{
    if (export->shows_progress)
        (void)fprintf(stderr, "\r%50s\r", "");
    export->shows_progress = false;
}

static void show_progress(struct export_screen *export)
{
    if (!export->wants_progress || monotonic_ms() < export->progress_due)
        return;
    export->progress_due = monotonic_ms() + PROGRESS_INTERVAL_MS;
    clear_progress(export);
    (void)fputs(
        export->is_listed
            ? sentence_of("Exporting game %zu of %zu...", export->answered + 1, export->list.count)
                  .text
            : sentence_of("Finding the games: %zu...", export->list.count).text,
        stderr);
    export->shows_progress = true;
}

/* What holds for game after game is said once. */
static void note_omission(struct export_screen *export, const struct problem *omission)
{
    if (!*omission->text || strcmp(omission->text, export->last_omission.text) == 0)
        return;
    clear_progress(export);
    convert_note(omission);
    export->last_omission = *omission;
}

static void fail_to_write(struct export_screen *export)
{
    screen_fail(&export->screen, "can't write the output (%s): check where it goes",
                strerror(errno));
}

static void write_game(struct export_screen *export, const struct past *source, int64_t number)
{
    const struct record_options *flags = &export->options->records;
    struct buffer text = {0};
    struct problem problem;
    struct record *record = past_make_record(source, number, &problem);

    if (!record ||
        !record_write(&text, record, flags->has_format ? flags->format : FORMAT_SGF, &problem)) {
        screen_fail(&export->screen, "the export stopped at game %d: %s", (int)number,
                    problem.text);
    } else if (fputs(buffer_text(&text), stdout) < 0) {
        fail_to_write(export);
    } else {
        export->written++;
        note_omission(export, &problem);
    }
    record_free(record);
    buffer_free(&text);
}

static void finish(struct export_screen *export)
{
    struct problem note;

    if (!export->screen.is_closed && fflush(stdout) != 0)
        fail_to_write(export);
    if (export->screen.is_closed)
        return;
    clear_progress(export);
    if (export->online.session || export->options->plan.where.config.db)
        problem_format(&note, "no finished game fits, so nothing was printed");
    else
        problem_format(&note, "none of your own games fits: for a server's, give its address");
    if (export->written == 0)
        convert_note(&note);
    else if (isatty(STDERR_FILENO))
        (void)fprintf(stderr, _("Games exported: %zu\n"), export->written);
    screen_close(&export->screen);
}

static struct past_game *from_oldest(const struct export_screen *export, size_t index)
{
    return &export->list.games[export->list.count - 1 - index];
}

/* An older server has no since=, so the list is cut here in any case. */
static void drop_early_games(struct export_screen *export)
{
    past_drop_before(&export->list, export->options->records.since);
    export->is_listed = true;
}

static void export_from_disk(struct export_screen *export)
{
    const struct plan *plan = &export->options->plan;
    struct problem problem;

    if (!past_load(&export->list, plan->where.config.db, plan->wish.name, &problem)) {
        screen_fail(&export->screen, "%s", problem.text);
        return;
    }
    drop_early_games(export);
    for (; export->answered < export->list.count && !export->screen.is_closed; export->answered++) {
        struct past one = {.games = from_oldest(export, export->answered), .count = 1};
        show_progress(export);
        write_game(export, &one, one.games->number);
    }
    finish(export);
}

static struct sentence key_word(const struct export_screen *export)
{
    const char *key = export->options->plan.wish.options.key;

    return sentence_of("%s%s", *key ? " key=" : "", key);
}

static void on_record_reply(void *context, const struct message *reply);

static void ask_for_records(struct export_screen *export)
{
    if (export->answered == export->list.count) {
        finish(export);
        return;
    }
    show_progress(export);
    while (export->asked < export->list.count &&
           export->asked < export->answered + RECORDS_IN_FLIGHT)
        client_session_ask(export->online.session, on_record_reply, export, "RECORD %" PRId64 "%s",
                           from_oldest(export, export->asked++)->number, key_word(export).text);
}

/* The host may have pruned a game since it was listed. */
static void on_record_reply(void *context, const struct message *reply)
{
    struct export_screen *export = context;
    int64_t number = from_oldest(export, export->answered++)->number;

    if (export->screen.is_closed)
        return;
    if (reply->kind == MSG_OK)
        write_game(export, &export->fetched, number);
    else if (!message_is_error(reply, ERR_NO_GAME))
        screen_fail(&export->screen, "the export stopped at game %d: %s", (int)number,
                    refusal_explain(reply).text);
    past_free(&export->fetched);
    ask_for_records(export);
}

static void ask_for_page(struct export_screen *export, int64_t before);

static void on_page_reply(void *context, const struct message *reply)
{
    struct export_screen *export = context;

    if (reply->kind == MSG_ERR || export->list.failed) {
        screen_fail(&export->screen, "%s",
                    export->list.failed ? _("out of memory") : refusal_explain(reply).text);
    } else if (reply->next.value > 0) {
        ask_for_page(export, reply->next.value);
    } else {
        for (size_t i = 0; i < export->list.count; i++)
            export->list.games[i].order = export->list.count - i; /* it came the newest first */
        past_sort(&export->list);
        drop_early_games(export);
        ask_for_records(export);
    }
}

static void ask_for_page(struct export_screen *export, int64_t before)
{
    struct client_session *session = export->online.session;
    int64_t since = export->options->records.since;
    char period[32] = "";

    if (since > 0 && session->has_details)
        text_format(period, sizeof period, " since=%" PRId64, since);
    show_progress(export);
    client_session_ask(session, on_page_reply, export, "GAMES %s before=%" PRId64 "%s%s",
                       export->options->plan.wish.name, before, period, key_word(export).text);
}

static void on_message(void *context, const struct message *message)
{
    struct export_screen *export = context;

    past_collect(export->is_listed ? &export->fetched : &export->list, message);
}

static void update(struct screen *screen)
{
    struct export_screen *export = (struct export_screen *)screen;

    if (!export->online.session)
        export_from_disk(export);
    else if (online_follow(&export->online, screen))
        ask_for_page(export, INT32_MAX);
}

static void free_export(struct screen *screen)
{
    struct export_screen *export = (struct export_screen *)screen;

    clear_progress(export);
    online_close(&export->online, screen);
    past_free(&export->list);
    past_free(&export->fetched);
}

void export_open(struct app *app, struct client_session *session)
{
    static const struct screen_type type = {.update = update, .free = free_export};
    struct export_screen *export = screen_push(app, &type, sizeof *export);

    if (!export)
        return;
    export->options = app->options;
    /* On one terminal, the games themselves show the progress. */
    export->wants_progress = isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO);
    if (session)
        online_open(&export->online, &export->screen, session, on_message);
}
