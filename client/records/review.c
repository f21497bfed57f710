#include "client/records/review.h"

static struct sentence tell_choice(const struct tree_origin *origin, const char *caveat)
{
    struct sentence notice = sentence_of("%s", "");

    if (origin->game_count > 1)
        notice = sentence_of("Game %d of %d in this file; --game N opens another.", origin->game,
                             origin->game_count);
    if (*caveat)
        notice = sentence_of("%s%s%s", notice.text, *notice.text ? " " : "",
                             sentence_of("Note: %s.", caveat).text);
    return notice;
}

/* With no file, the room options give the position. */
static bool read_tree(const struct client_options *options, struct reviewed_game *game,
                      struct problem *problem)
{
    if (options->records.file)
        return origin_from_file(&game->origin, options, problem) &&
               origin_read(&game->origin, game->tree, problem);
    game->record->options = options->plan.wish.options.game;
    game->record->size_is_stated = game->record->rule_is_stated = true;
    return tree_from_record(game->tree, game->record)
               ? origin_from_tree(&game->origin, game->tree, problem)
               : FAIL(problem, "out of memory");
}

bool review_read(const struct client_options *options, struct reviewed_game *game,
                 struct problem *problem)
{
    *game = (struct reviewed_game){.tree = tree_new(), .record = record_new()};
    bool ok = game->tree && game->record ? read_tree(options, game, problem)
                                         : FAIL(problem, "out of memory");

    if (ok && !tree_to_record(game->tree, tree_line_end(game->tree, TREE_ROOT), game->record))
        ok = FAIL(problem, "out of memory");
    if (ok)
        game->notice = tell_choice(&game->origin, game->record->caveat.text);
    else
        review_free(game);
    return ok;
}

void review_free(struct reviewed_game *game)
{
    tree_free(game->tree);
    record_free(game->record);
    buffer_free(&game->origin.bytes);
}
