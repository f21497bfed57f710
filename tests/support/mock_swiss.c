#include "tests/support/mock_swiss.h"

#include <math.h>
#include <stdlib.h>

#include "common/base/random.h"

static void call_roll(struct mock_swiss *swiss)
{
    int index_of[MOCK_MAX_PLAYERS];

    swiss->count = 0;
    for (int entrant = 0; entrant < swiss->plan.count; entrant++) {
        bool is_absent = random_below(&swiss->random, 100) < swiss->plan.absent_percent;
        swiss->entrants[entrant].is_last_for_bye |= is_absent;
        index_of[entrant] = is_absent ? -1 : swiss->count;
        if (!is_absent)
            swiss->entrant_of[swiss->count++] = entrant;
    }
    for (int i = 0; i < swiss->count; i++) {
        const struct pairing_player *entrant = &swiss->entrants[swiss->entrant_of[i]];
        struct pairing_player *player = &swiss->players[i];
        *player = *entrant;
        player->opponents = swiss->opponents[i];
        player->opponent_count = 0;
        for (int game = 0; game < entrant->opponent_count; game++)
            if (index_of[entrant->opponents[game]] >= 0)
                swiss->opponents[i][player->opponent_count++] = index_of[entrant->opponents[game]];
    }
}

void mock_swiss_start(struct mock_swiss *swiss, struct mock_plan plan, uint64_t seed)
{
    swiss->plan = plan;
    swiss->random = seed;
    for (int entrant = 0; entrant < plan.count; entrant++)
        swiss->entrants[entrant] = (struct pairing_player){
            .rating = 1200 + random_below(&swiss->random, plan.rating_spread + 1),
            .opponents = swiss->met[entrant]};
    call_roll(swiss);
}

/* `color` is 1 for Black and -1 for White. */
static void record_game(struct mock_swiss *swiss, int entrant, int opponent, int color,
                        int half_points)
{
    struct pairing_player *player = &swiss->entrants[entrant];

    player->half_points += half_points;
    player->color_balance += color;
    player->color_streak = player->color_streak * color > 0 ? player->color_streak + color : color;
    swiss->met[entrant][player->opponent_count++] = opponent;
}

static void play_game(struct mock_swiss *swiss, int black, int white)
{
    int lead = swiss->entrants[black].rating - swiss->entrants[white].rating;
    int half_points = random_fraction(&swiss->random) < 1 / (1 + pow(10, -lead / 400.0)) ? 2 : 0;

    if (random_below(&swiss->random, 100) < swiss->plan.draw_percent)
        half_points = 1;
    record_game(swiss, black, white, 1, half_points);
    record_game(swiss, white, black, -1, 2 - half_points);
}

void mock_swiss_play(struct mock_swiss *swiss, const struct pair *pairs)
{
    for (int board = 0; board < (swiss->count + 1) / 2; board++) {
        int black = swiss->entrant_of[pairs[board].black];
        if (pairs[board].white == PAIR_BYE) {
            swiss->entrants[black].half_points += 2;
            swiss->entrants[black].has_had_bye = true;
        } else {
            play_game(swiss, black, swiss->entrant_of[pairs[board].white]);
        }
    }
    call_roll(swiss);
}

enum pairing_outcome pair_swiss(const struct pairing_player *players, int count, struct pair *pairs)
{
    struct swiss *swiss = swiss_new(players, count);

    if (!swiss)
        abort();
    while (swiss_step(swiss))
        continue;
    enum pairing_outcome outcome = swiss_result(swiss, pairs);
    swiss_free(swiss);
    return outcome;
}
