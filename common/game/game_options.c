#include "common/game/game_options.h"

struct game_options game_default_options(void)
{
    return (struct game_options){.size = 15,
                                 .win = 5,
                                 .rule = RULE_FREESTYLE,
                                 .first = COLOR_BLACK,
                                 .setup = {.size = BOARD_MAX_SIZE}};
}

void game_first_position(const struct game_options *options, struct board *board)
{
    *board = options->setup;
    board->size = options->size;
}

static bool check_stones(const struct game_options *options, const struct board *board,
                         enum color color, struct problem *problem)
{
    struct point stones[BOARD_MAX_POINTS];
    int count = board_list(&options->setup, color, stones);
    struct run line;

    for (int i = 0; i < count; i++) {
        if (!point_within(stones[i], options->size))
            return FAIL(problem, "the set-up stone %s is off a %dx%d board",
                        point_name(stones[i]).text, options->size, options->size);
        if (rules_find_win(options->rule, options->win, board, stones[i], &line))
            return FAIL(problem, "the set-up stones already win for %s, through %s: remove one",
                        color_names[color], point_name(stones[i]).text);
    }
    return true;
}

static bool check_rule(const struct game_options *options, struct problem *problem)
{
    const struct rule_set *rule = &rule_sets[options->rule];

    if (rule->needs_five && options->win != 5)
        return FAIL(problem, "%s is a game of five in a row: it needs win=5, and size=5 or more",
                    rule->name);
    if (options->foul_loses && !rule->bans_black)
        return FAIL(problem, "only renju has forbidden moves: add rule=renju, or leave foul out");
    return true;
}

static bool check_opening(const struct game_options *options, const struct board *board,
                          struct problem *problem)
{
    const struct opening_rule *opening = &opening_rules[options->opening];

    if (!opening->steps)
        return true;
    if (options->size < opening->min_size)
        return FAIL(problem, "the %s opening needs size=%d or more", opening->name,
                    opening->min_size);
    if (opening->needs_centre && options->size % 2 == 0)
        return FAIL(problem, "the %s opening starts on the centre point, so it needs an odd size",
                    opening->name);
    if (options->win < 5)
        return FAIL(problem, "the %s opening needs win=5 or more", opening->name);
    if (board_count_empty(board) < options->size * options->size || options->first != COLOR_BLACK)
        return FAIL(problem,
                    "the %s opening starts with Black on an empty board: leave the set-up out",
                    opening->name);
    return true;
}

bool game_check_options(const struct game_options *options, struct problem *problem)
{
    struct board board;

    if (options->win > options->size)
        return FAIL(problem, "%d in a row can't fit a %dx%d board: lower win or raise size",
                    options->win, options->size, options->size);
    game_first_position(options, &board);
    if (!check_rule(options, problem) || !check_opening(options, &board, problem) ||
        !check_stones(options, &board, COLOR_BLACK, problem) ||
        !check_stones(options, &board, COLOR_WHITE, problem))
        return false;
    if (board_count_empty(&board) == 0)
        return FAIL(problem, "the set-up stones fill the board: leave a point to play");
    return true;
}
