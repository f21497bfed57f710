#include "client/records/review.h"

#include <stdio.h>

#include "client/menu/screens.h"
#include "client/plain/console.h"
#include "client/play/record_file.h"
#include "client/records/analysis.h"
#include "client/records/convert.h"
#include "client/records/replay.h"

static void replay(const struct record *record, struct client_options *options, const char *notice)
{
    struct replay replay;

    replay_begin(&replay, record, options);
    replay.notice = sentence_of("%s", notice);
    if (options->plain)
        replay_in_plain_lines(&replay);
    else
        replay_on_full_screen(&replay);
}

struct choice {
    int wanted, count;
    struct record *chosen;
    const struct room_options *named;
};

static bool keep_chosen(void *context, const struct record *record, struct problem *problem)
{
    struct choice *choice = context;

    return ++choice->count != choice->wanted ||
           record_adopt(choice->chosen, record, choice->named, problem);
}

static struct sentence tell_choice(const struct choice *choice)
{
    const char *caveat = choice->chosen->caveat.text;
    struct sentence notice = sentence_of("%s", "");

    if (choice->count > 1)
        notice = sentence_of("Game %d of %d in this file; --game N opens another.", choice->wanted,
                             choice->count);
    if (*caveat)
        notice = sentence_of("%s%s%s", notice.text, *notice.text ? " " : "",
                             sentence_of("Note: %s.", caveat).text);
    return notice;
}

bool review_file(struct client_options *options, struct problem *problem)
{
    struct choice choice = {.wanted = int_max(options->game, 1),
                            .chosen = record_new(),
                            .named = &options->room_options};

    if (!choice.chosen)
        return FAIL(problem, "out of memory");
    bool ok = record_file_read(options->file, client_options_size(options), keep_chosen, &choice,
                               problem);
    if (ok && choice.count < choice.wanted)
        ok = FAIL(problem, "there is no game %d: the file has %d", choice.wanted, choice.count);
    if (ok && options->mode == MODE_ANALYZE) {
        console_say(tell_choice(&choice).text);
        ok = analysis_print(choice.chosen, options, problem);
    } else if (ok) {
        replay(choice.chosen, options, tell_choice(&choice).text);
    }
    record_free(choice.chosen);
    return ok;
}

static bool save_with_note(const char *path, const struct record *record, struct problem *problem)
{
    if (!record_file_save(path, record, problem))
        return false;
    convert_note(problem);
    return true;
}

static bool use_one_game(const struct past *past, struct client_options *options,
                         struct record *record, struct problem *problem)
{
    if (!past_fetch(past, options, options->game, record, problem))
        return false;
    if (options->save)
        return save_with_note(options->save, record, problem);
    if (options->has_format)
        return convert_print(record, options->format, problem);
    replay(record, options, "");
    return true;
}

static void list_in_plain_lines(const struct past *past)
{
    for (size_t i = 0; i < past->count; i++)
        console_say(past_describe(&past->games[i]).text);
    console_say(past->count > 0 ? _("Add --game N to replay one, and --save FILE to save it.")
                                : _("There are no finished games yet."));
}

/* A menu holds only so many rows, so the list comes a page at a time. */
static void add_page(struct menu *menu, const struct past *past, size_t first, size_t length)
{
    menu_clear(menu);
    menu->remark = past->count == 0 ? _("There are no finished games yet.") : NULL;
    for (size_t i = first; i < past->count && i < first + length; i++)
        menu_add(menu, ROW_ACTION, (int)i, past_describe(&past->games[i]).text, NULL, NULL);
    if (past->count > length)
        menu_add(menu, ROW_ACTION, -1,
                 first + length < past->count ? _("Older games") : _("The newest games"), NULL,
                 NULL);
}

static void browse(const struct past *past, struct client_options *options, struct record *record)
{
    struct menu *menu = menu_new(options->plain, _("Past games"));
    size_t page_length = options->plain ? GAMES_PER_PAGE : MENU_MAX_ROWS - 1;
    struct problem problem;

    for (size_t first = 0; menu && options->mode != MODE_LOCAL;) {
        menu->digits_are_text = true; /* the games have numbers of their own */
        add_page(menu, past, first, page_length);
        struct menu_event event = menu_next(menu);
        if (ends_screen(&event))
            break;
        if (event.kind != MENU_CHOSEN)
            continue;
        menu->shown_rows = 0;
        if (event.id < 0) {
            first = first + page_length < past->count ? first + page_length : 0;
            menu->selected = 0;
        } else if (past_fetch(past, options, past->games[event.id].number, record, &problem)) {
            replay(record, options, "");
        } else {
            menu_complain(menu, &problem);
        }
    }
    menu_free(menu);
}

bool review_past_games(struct client_options *options, struct problem *problem)
{
    struct record *record = record_new();
    struct past past = {0};
    bool needs_list = options->game == 0 || !*options->address.host;
    bool ok =
        record ? !needs_list || past_load(&past, options, problem) : FAIL(problem, "out of memory");

    if (ok && options->game != 0)
        ok = use_one_game(&past, options, record, problem);
    else if (ok && options->plain && !options->from_menu)
        list_in_plain_lines(&past);
    else if (ok)
        browse(&past, options, record);
    past_free(&past);
    record_free(record);
    return ok &&
           (fflush(stdout) == 0 || FAIL(problem, "can't write the output: check where it goes"));
}
