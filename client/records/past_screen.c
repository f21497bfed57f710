#include "client/records/past_screen.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/play/record_file.h"
#include "client/records/convert.h"
#include "client/records/past.h"
#include "client/screen/menu.h"
#include "client/screen/online.h"
#include "client/text/refusal.h"

enum { MAX_PAGES = 10, OTHER_PAGE = -1 };

struct past_screen {
    struct menu menu;
    struct online online; /* its session is NULL for this machine's games */
    game_starter *start_game;
    struct past_query query;
    struct past list;
    size_t first; /* of the page shown */

    int pages;
    int64_t wanted; /* the game whose record is on its way; else 0 */
    struct past fetched;
};

static const struct record_options *flags_of(const struct past_screen *past)
{
    return &past->menu.screen.app->options->records;
}

/* With one game named, there is no list to come back to. */
static void refuse(struct past_screen *past, const char *why)
{
    if (past->query.game || past->menu.is_loading)
        screen_fail(&past->menu.screen, "%s", why);
    else
        past->menu.complaint = sentence_of("Sorry: %s.", why);
}

static bool write_record(const struct record *record, const struct record_options *flags,
                         struct problem *problem)
{
    if (!flags->save)
        return convert_print(record, flags->format, problem);
    if (!record_file_save(flags->save, record, problem))
        return false;
    convert_note(problem);
    return true;
}

static void use_game(struct past_screen *past, const struct past *source, int64_t number)
{
    const struct record_options *flags = flags_of(past);
    struct screen *screen = &past->menu.screen;
    struct problem problem;
    struct record *record = past_make_record(source, number, &problem);

    if (record && !flags->save && !flags->has_format) {
        if (past->query.game)
            screen_close(screen);
        study_open_record(screen->app, record, past->start_game);
        return;
    }
    if (record && write_record(record, flags, &problem))
        screen_close(screen);
    else
        refuse(past, problem.text);
    record_free(record);
}

static void on_record_reply(void *context, const struct message *reply)
{
    struct past_screen *past = context;

    if (reply->kind == MSG_OK)
        use_game(past, &past->fetched, past->wanted);
    else
        refuse(past, refusal_explain(reply).text);
    past_free(&past->fetched);
    past->wanted = 0;
}

static void open_game(struct past_screen *past, int64_t number)
{
    if (!past->online.session) {
        use_game(past, &past->list, number);
    } else if (past->wanted == 0) {
        past->wanted = number;
        client_session_ask(past->online.session, on_record_reply, past, "RECORD %" PRId64 "%s%s",
                           number, *past->query.key ? " key=" : "", past->query.key);
    }
}

static void print_list(struct past_screen *past)
{
    for (size_t i = 0; i < past->list.count; i++)
        print_line(past_describe(&past->list.games[i]).text);
    print_line(past->list.count > 0 ? _("Add --game N to replay one, and --save FILE to save it.")
                                    : _("There are no finished games yet."));
    if (fflush(stdout) != 0)
        screen_fail(&past->menu.screen, "can't write the output: check where it goes");
    screen_close(&past->menu.screen);
}

static void use_list(struct past_screen *past)
{
    const struct app *app = past->menu.screen.app;

    if (past->list.failed)
        refuse(past, _("out of memory"));
    else if (past->query.game)
        open_game(past, past->query.game);
    else if (app->options->mode == MODE_GAMES && !app->frontend->is_full_screen)
        print_list(past);
    else
        past->menu.is_loading = false;
}

static void ask_for_page(struct past_screen *past, int64_t before);

static void on_page_reply(void *context, const struct message *reply)
{
    struct past_screen *past = context;

    if (reply->kind == MSG_ERR)
        refuse(past, refusal_explain(reply).text);
    else if (reply->next.value > 0 && ++past->pages < MAX_PAGES)
        ask_for_page(past, reply->next.value);
    else
        use_list(past);
}

static void ask_for_page(struct past_screen *past, int64_t before)
{
    client_session_ask(past->online.session, on_page_reply, past, "GAMES %s before=%" PRId64 "%s%s",
                       past->query.name, before, *past->query.key ? " key=" : "", past->query.key);
}

static void on_message(void *context, const struct message *message)
{
    struct past_screen *past = context;

    if (past->wanted || past->menu.is_loading)
        past_collect(past->wanted ? &past->fetched : &past->list, message);
}

static void update(struct menu *menu)
{
    struct past_screen *past = (struct past_screen *)menu;

    menu->is_waiting = past->wanted != 0;
    if (!past->online.session || !online_follow(&past->online, &menu->screen))
        return;
    if (past->query.game)
        use_list(past);
    else
        ask_for_page(past, INT32_MAX);
}

static size_t page_length(const struct past_screen *past)
{
    return past->menu.screen.app->frontend->is_full_screen ? MENU_MAX_ROWS - 1 : GAMES_PER_PAGE;
}

/* A menu holds only so many rows, so the list comes a page at a time. */
static void fill(struct menu *menu)
{
    const struct past_screen *past = (struct past_screen *)menu;
    const struct past *list = &past->list;
    size_t end = past->first + page_length(past);

    if (list->count == 0)
        menu->remark = sentence_of("There are no finished games yet.");
    for (size_t i = past->first; i < list->count && i < end; i++)
        menu_add(menu, ROW_ACTION, (int)i, past_describe(&list->games[i]).text, NULL, NULL);
    if (list->count > page_length(past))
        menu_add(menu, ROW_ACTION, OTHER_PAGE,
                 end < list->count ? _("Older games") : _("The newest games"), NULL, NULL);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct past_screen *past = (struct past_screen *)menu;
    size_t next = past->first + page_length(past);

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id != OTHER_PAGE) {
        open_game(past, past->list.games[event->id].number);
        return;
    }
    past->first = next < past->list.count ? next : 0;
    menu->selected = 0;
}

static void free_past(struct menu *menu)
{
    struct past_screen *past = (struct past_screen *)menu;

    online_close(&past->online, &menu->screen);
    past_free(&past->list);
    past_free(&past->fetched);
}

static void load_from_disk(struct past_screen *past, const char *database)
{
    struct problem problem;

    if (past_load(&past->list, database, past->query.name, &problem))
        use_list(past);
    else
        refuse(past, problem.text);
}

void past_screen_open_query(struct app *app, struct client_session *session,
                            const struct past_query *query, game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .free = free_past};
    struct past_screen *past = menu_open(app, &type, sizeof *past, _("Past games"));

    if (!past)
        return;
    past->menu.is_loading = true;
    past->menu.digits_are_text = true; /* the games have numbers of their own */
    past->start_game = start_game;
    past->query = *query;
    if (session)
        online_open(&past->online, &past->menu.screen, session, on_message);
    else
        load_from_disk(past, app->options->plan.where.config.db);
}

void past_screen_open(struct app *app, struct client_session *session, game_starter *start_game)
{
    const struct client_options *options = app->options;
    bool filters = options->mode == MODE_GAMES || options->mode == MODE_MENU;
    struct past_query query = {filters ? options->plan.wish.name : "",
                               options->mode == MODE_GAMES ? options->plan.wish.options.key : "",
                               options->records.game};

    past_screen_open_query(app, session, &query, start_game);
}
