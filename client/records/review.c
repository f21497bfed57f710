#include "client/records/review.h"

#include "client/play/record_file.h"

struct choice {
    int wanted, count;
    struct tree *chosen;
    const struct room_options *named;
};

static bool keep_chosen(void *context, struct tree *tree, struct problem *problem)
{
    struct choice *choice = context;

    if (++choice->count != choice->wanted)
        return true;
    tree_swap(choice->chosen, tree);
    return record_adopt(choice->chosen->info, choice->named, problem);
}

static struct sentence tell_choice(const struct choice *choice, const char *caveat)
{
    struct sentence notice = sentence_of("%s", "");

    if (choice->count > 1)
        notice = sentence_of("Game %d of %d in this file; --game N opens another.", choice->wanted,
                             choice->count);
    if (*caveat)
        notice = sentence_of("%s%s%s", notice.text, *notice.text ? " " : "",
                             sentence_of("Note: %s.", caveat).text);
    return notice;
}

/* With no file, the room options give the position. */
static bool set_up(struct choice *choice, struct record *record, struct problem *problem)
{
    record->options = choice->named->game;
    record->size_is_stated = record->rule_is_stated = true;
    choice->count = 1;
    return tree_from_record(choice->chosen, record) || FAIL(problem, "out of memory");
}

bool review_read(const struct client_options *options, struct reviewed_game *game,
                 struct problem *problem)
{
    struct choice choice = {.wanted = int_max(options->records.game, 1),
                            .chosen = tree_new(),
                            .named = &options->plan.wish.options};
    struct record *record = record_new();
    bool ok = (choice.chosen && record) || FAIL(problem, "out of memory");

    if (ok)
        ok = options->records.file ? record_file_read(options, keep_chosen, &choice, problem)
                                   : set_up(&choice, record, problem);
    if (ok && choice.count < choice.wanted)
        ok = FAIL(problem, "there is no game %d: the file has %d", choice.wanted, choice.count);
    if (ok && !tree_to_record(choice.chosen, tree_line_end(choice.chosen, TREE_ROOT), record))
        ok = FAIL(problem, "out of memory");
    if (!ok) {
        tree_free(choice.chosen);
        record_free(record);
        return false;
    }
    *game =
        (struct reviewed_game){choice.chosen, record, tell_choice(&choice, record->caveat.text)};
    return true;
}
