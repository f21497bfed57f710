#include "server/core/pairing/criteria.h"

#include <stdlib.h>

_Static_assert((int)CRITERION_COUNT == (int)COST_LEVELS, "a cost has a level for each criterion");

/* A colour is what a game adds to a player's balance. */
enum { AS_WHITE = -1, NO_COLOR = 0, AS_BLACK = 1 };
enum { COLOR_LIMIT = 2 };

static int64_t squared(int64_t value)
{
    return value * value;
}

/* The colour that evens the balance, or else the other one than last time. */
static int due_color(const struct pairing_player *player)
{
    int excess = player->color_balance ? player->color_balance : player->color_streak;

    if (excess == 0)
        return NO_COLOR;
    return excess > 0 ? AS_WHITE : AS_BLACK;
}

static int is_past_limits(const struct pairing_player *player, int color)
{
    return player->color_balance * color >= COLOR_LIMIT ||
           player->color_streak * color >= COLOR_LIMIT;
}

static int count_past_limits(const struct ranked_player *high, const struct ranked_player *low,
                             int high_color)
{
    return is_past_limits(&high->player, high_color) + is_past_limits(&low->player, -high_color);
}

/* Above zero if `a` has more need of the colour that both are due, below zero if `b` has. */
static int compare_needs(const struct pairing_player *a, const struct pairing_player *b, int color)
{
    if (a->color_balance != b->color_balance)
        return abs(a->color_balance) - abs(b->color_balance);
    return (b->color_streak - a->color_streak) * color;
}

static int color_of_high(const struct ranked_player *high, const struct ranked_player *low)
{
    int past_as_black = count_past_limits(high, low, AS_BLACK);
    int past_as_white = count_past_limits(high, low, AS_WHITE);
    int high_due = due_color(&high->player);
    int low_due = due_color(&low->player);

    if (past_as_black != past_as_white)
        return past_as_black < past_as_white ? AS_BLACK : AS_WHITE;
    /* In the first round colours alternate down the boards. If the favourites all had one colour
     * and won, half of them would have it again in the second. */
    if (high_due == NO_COLOR && low_due == NO_COLOR)
        return high->rank % 2 ? AS_WHITE : AS_BLACK;
    if (high_due == low_due)
        return compare_needs(&high->player, &low->player, high_due) >= 0 ? high_due : -high_due;
    return high_due != NO_COLOR ? high_due : -low_due;
}

bool criteria_high_is_black(const struct ranked_player *high, const struct ranked_player *low)
{
    return color_of_high(high, low) == AS_BLACK;
}

static void add_color_cost(const struct pairing_player *player, int color, struct cost *cost)
{
    cost->level[PAST_COLOR_LIMITS] += is_past_limits(player, color);
    cost->level[DUE_COLOR_MISSED] += due_color(player) == -color;
    cost->level[IMBALANCE_WORSENED] += player->color_balance * color > 0;
}

/* The middle player of an odd group is in neither half. */
static bool are_in_same_half(const struct ranked_player *high, const struct ranked_player *low)
{
    return low->above < low->below || high->above > high->below;
}

/* Whoever plays outside their score group should be the nearest to the opponent's: the last of a
 * group moves down, and meets the first of the next. This counts double, or taking a player from
 * further in could pay for itself by the gaps that it widens among the rest. */
static int64_t cost_of_leaving(int players_passed)
{
    return 2 * squared(players_passed);
}

void criteria_game_cost(const struct ranked_player *high, const struct ranked_player *low,
                        struct cost *cost)
{
    int color = color_of_high(high, low);
    int difference = high->player.half_points - low->player.half_points;

    *cost = (struct cost){0};
    add_color_cost(&high->player, color, cost);
    add_color_cost(&low->player, -color, cost);
    if (difference == 0) {
        int half = (high->above + 1 + high->below) / 2;
        cost->level[SAME_HALF] = are_in_same_half(high, low);
        cost->level[OUT_OF_ORDER] = squared(low->rank - high->rank - half);
    } else {
        cost->level[SCORE_DIFFERENCE] = squared(difference);
        cost->level[OUT_OF_ORDER] = cost_of_leaving(high->below) + cost_of_leaving(low->above);
    }
}

void criteria_bye_cost(const struct ranked_player *ranked, struct cost *cost)
{
    *cost = (struct cost){0};
    cost->level[BYE_FOR_LATECOMER] = ranked->player.is_last_for_bye;
    cost->level[SCORE_OF_BYE] = ranked->player.half_points;
    cost->level[OUT_OF_ORDER] = cost_of_leaving(ranked->below);
}
