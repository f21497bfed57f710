#include "client/review.h"

#include <stdio.h>

#include "client/console.h"
#include "client/convert.h"
#include "client/record_file.h"
#include "client/replay.h"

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
    struct buffer sgf; /* the chosen game, in the one format that holds all of it */
    struct client_options *options;
};

static bool keep_chosen(void *context, const struct record *record, struct problem *problem)
{
    struct choice *choice = context;

    return ++choice->count != choice->wanted ||
           record_write(&choice->sgf, record, FORMAT_SGF, problem);
}

static bool replay_chosen(void *context, const struct record *record, struct problem *problem)
{
    const struct choice *choice = context;

    (void)problem;
    replay(record, choice->options,
           choice->count > 1 ? sentence_of("Game %d of %d in this file; --game N opens another.",
                                           choice->wanted, choice->count)
                                   .text
                             : "");
    return true;
}

bool review_file(struct client_options *options, struct problem *problem)
{
    struct choice choice = {.wanted = int_max(options->game, 1), .options = options};
    bool ok = record_file_read(options->file, client_options_size(options), keep_chosen, &choice,
                               problem);

    if (ok && choice.count < choice.wanted)
        ok = FAIL(problem, "there is no game %d: the file has %d", choice.wanted, choice.count);
    ok = ok && records_read(buffer_text(&choice.sgf), buffer_length(&choice.sgf), 0, replay_chosen,
                            &choice, problem);
    buffer_free(&choice.sgf);
    return ok;
}

static bool use_one_game(const struct past *past, struct client_options *options,
                         struct record *record, struct problem *problem)
{
    if (!past_fetch(past, options, options->game, record, problem))
        return false;
    if (options->save)
        return record_file_save(options->save, record, problem);
    if (options->has_format)
        return convert_print(record, options->format, problem);
    replay(record, options, "");
    return true;
}

static void list_in_plain_lines(const struct past *past)
{
    for (size_t i = 0; i < past->count; i++)
        console_say(past_describe(&past->games[i]).text);
    console_say(past->count > 0 ? "Add --game N to replay one, and --save FILE to save it."
                                : "There are no finished games yet.");
}

static void browse(const struct past *past, struct client_options *options, struct record *record)
{
    struct problem problem = {""};

    for (size_t selected = 0;
         options->mode != MODE_LOCAL && past_screen_choose(past, &selected, problem.text);) {
        if (!past_fetch(past, options, past->games[selected].number, record, &problem))
            continue;
        problem.text[0] = '\0';
        replay(record, options, "");
    }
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
    else if (ok && options->plain)
        list_in_plain_lines(&past);
    else if (ok)
        browse(&past, options, record);
    past_free(&past);
    record_free(record);
    return ok &&
           (fflush(stdout) == 0 || FAIL(problem, "can't write the output: check where it goes"));
}
