#include "client/study/origin.h"

#include "client/play/record_file.h"

bool origin_from_file(struct tree_origin *origin, const struct client_options *options,
                      struct problem *problem)
{
    const struct record_options *records = &options->records;
    const struct room_options *named = &options->plan.wish.options;

    *origin = (struct tree_origin){
        .size = client_options_size(options),
        .win = options_named(named, OPTION_WIN) ? named->game.win : 0,
        .rule = options_named(named, OPTION_RULE) ? (int)named->game.rule + 1 : 0,
        .game = int_max(records->game, 1)};
    text_copy(origin->name.text, sizeof origin->name.text, records->file);
    text_copy(origin->encoding, sizeof origin->encoding,
              records->encoding ? records->encoding : "");
    return record_file_load(records->file, &origin->bytes, problem);
}

bool origin_from_tree(struct tree_origin *origin, const struct tree *tree, struct problem *problem)
{
    *origin = (struct tree_origin){.game = 1, .game_count = 1};
    return tree_write(&origin->bytes, tree, FORMAT_SGF, problem);
}

struct choice {
    struct tree_origin *origin;
    struct tree *chosen;
};

static bool keep_chosen(void *context, struct tree *tree, struct problem *problem)
{
    struct choice *choice = context;
    struct tree_origin *origin = choice->origin;
    struct room_options named = {
        .named = (origin->rule ? 1U << OPTION_RULE : 0) | (origin->win ? 1U << OPTION_WIN : 0),
        .game = {.rule = (enum rule)int_max(origin->rule - 1, 0), .win = origin->win}};

    if (++origin->game_count != origin->game)
        return true;
    tree_swap(choice->chosen, tree);
    return record_adopt(choice->chosen->info, &named, problem);
}

bool origin_read(struct tree_origin *origin, struct tree *tree, struct problem *problem)
{
    struct record_source source = {buffer_text(&origin->bytes), buffer_length(&origin->bytes),
                                   origin->name.text, *origin->encoding ? origin->encoding : NULL,
                                   origin->size};

    origin->game_count = 0;
    if (!trees_read(&source, keep_chosen, &(struct choice){origin, tree}, problem))
        return FAIL(problem, "%.200s: %s", record_file_name(origin->name.text), problem->text);
    return origin->game_count >= origin->game ||
           FAIL(problem, "there is no game %d: the file has %d", origin->game, origin->game_count);
}
