#include "client/records/review.h"

#include "client/play/record_file.h"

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

bool review_read(const struct client_options *options, struct reviewed_game *game,
                 struct problem *problem)
{
    struct choice choice = {.wanted = int_max(options->records.game, 1),
                            .chosen = record_new(),
                            .named = &options->plan.wish.options};

    if (!choice.chosen)
        return FAIL(problem, "out of memory");
    bool ok = record_file_read(options->records.file, client_options_size(options), keep_chosen,
                               &choice, problem);
    if (ok && choice.count < choice.wanted)
        ok = FAIL(problem, "there is no game %d: the file has %d", choice.wanted, choice.count);
    if (ok)
        *game = (struct reviewed_game){choice.chosen, tell_choice(&choice)};
    else
        record_free(choice.chosen);
    return ok;
}
