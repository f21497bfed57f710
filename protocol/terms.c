#include "protocol/terms.h"

static bool check_stones(const struct game_options *options, const struct board *board,
                         enum color color, struct refusal *refusal)
{
    struct point stones[BOARD_MAX_POINTS];
    int count = board_list(&options->setup, color, stones);
    struct run line;

    for (int i = 0; i < count; i++) {
        if (!point_within(stones[i], options->size))
            return REJECT(refusal, DETAIL_STONE_OFF_BOARD, point_name(stones[i]).text,
                          refusal_number(options->size).text);
        if (rules_find_win(&rule_sets[options->rule], options->win, board, stones[i], &line))
            return REJECT(refusal, DETAIL_STONES_WIN, color_names[color],
                          point_name(stones[i]).text);
    }
    return true;
}

static bool check_rule(const struct game_options *options, struct refusal *refusal)
{
    const struct rule_set *rule = &rule_sets[options->rule];

    if (rule->needs_five && options->win != 5)
        return REJECT(refusal, DETAIL_RULE_NEEDS_FIVE, rule->name);
    if (options->foul_loses && !rule->bans_black)
        return REJECT(refusal, DETAIL_FOUL_NEEDS_RENJU);
    return true;
}

static bool check_opening(const struct game_options *options, const struct board *board,
                          struct refusal *refusal)
{
    const struct opening_rule *opening = &opening_rules[options->opening];

    if (!opening->steps)
        return true;
    if (options->size < opening->min_size)
        return REJECT(refusal, DETAIL_OPENING_NEEDS_SIZE, opening->name,
                      refusal_number(opening->min_size).text);
    if (opening->needs_centre && options->size % 2 == 0)
        return REJECT(refusal, DETAIL_OPENING_NEEDS_CENTRE, opening->name);
    if (options->win < 5)
        return REJECT(refusal, DETAIL_OPENING_NEEDS_FIVE, opening->name);
    if (board_count_empty(board) < options->size * options->size || options->first != COLOR_BLACK)
        return REJECT(refusal, DETAIL_OPENING_WITH_SETUP, opening->name);
    return true;
}

bool terms_check(const struct game_options *options, struct refusal *refusal)
{
    struct board board;

    if (options->win > options->size)
        return REJECT(refusal, DETAIL_WIN_TOO_LONG, refusal_number(options->win).text,
                      refusal_number(options->size).text);
    game_first_position(options, &board);
    if (!check_rule(options, refusal) || !check_opening(options, &board, refusal) ||
        !check_stones(options, &board, COLOR_BLACK, refusal) ||
        !check_stones(options, &board, COLOR_WHITE, refusal))
        return false;
    return board_count_empty(&board) > 0 || REJECT(refusal, DETAIL_STONES_FILL_BOARD);
}
