/* Swiss pairing against a search of every pairing and colouring. The criteria are written again
 * here, from what a round leaves behind, and share no code with the server's. */
#include "tests/unit/unit.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "tests/support/mock_swiss.h"

enum { MAX_PLAYERS = 12 };
enum { FORBIDDEN, LIMITS, LATE_BYE, BYE_SCORE, SCORES, DUE, BALANCE, HALVES, ORDER, FAULT_KINDS };

struct faults {
    int of[FAULT_KINDS];
};

struct round {
    const struct pairing_player *players;
    int count;
    struct faults least_between[MAX_PLAYERS + 1][MAX_PLAYERS + 1]; /* `count` stands for the bye */
};

static int compare(struct faults a, struct faults b)
{
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        if (a.of[kind] != b.of[kind])
            return a.of[kind] - b.of[kind];
    return 0;
}

static struct faults sum_of(struct faults a, struct faults b)
{
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        a.of[kind] += b.of[kind];
    return a;
}

/* How many with the player's score are ahead (side 1) or behind (side -1). */
static int count_beside(const struct round *round, int index, int side)
{
    const struct pairing_player *player = &round->players[index];
    int count = 0;

    for (int other = 0; other < round->count; other++) {
        int lead = round->players[other].rating - player->rating;
        count += round->players[other].half_points == player->half_points &&
                 (lead ? lead : index - other) * side > 0;
    }
    return count;
}

static int leaving(const struct round *round, int index, int side)
{
    return 2 * count_beside(round, index, side) * count_beside(round, index, side);
}

static struct faults judge_color(const struct pairing_player *player, int color)
{
    int balance = player->color_balance + color;
    int streak = player->color_streak * color > 0 ? abs(player->color_streak) + 1 : 1;
    bool is_wider = abs(balance) > abs(player->color_balance);
    struct faults faults = {0};

    faults.of[LIMITS] = (is_wider && abs(balance) > 2) || streak > 2;
    faults.of[DUE] = player->color_balance ? is_wider : streak > 1;
    faults.of[BALANCE] = is_wider && abs(balance) > 1;
    return faults;
}

static struct faults judge_game(const struct round *round, int black, int white)
{
    const struct pairing_player *players = round->players;
    struct faults faults =
        sum_of(judge_color(&players[black], 1), judge_color(&players[white], -1));
    int lead = players[black].half_points - players[white].half_points;

    for (int i = 0; i < players[black].opponent_count; i++)
        faults.of[FORBIDDEN] += players[black].opponents[i] == white;
    faults.of[SCORES] = lead * lead;
    if (lead) {
        int side = lead > 0 ? 1 : -1;
        faults.of[ORDER] = leaving(round, black, -side) + leaving(round, white, side);
        return faults;
    }
    int places[] = {count_beside(round, black, 1), count_beside(round, white, 1)};
    int size = places[0] + 1 + count_beside(round, black, -1);
    int error = abs(places[0] - places[1]) - size / 2;
    faults.of[HALVES] = (2 * places[0] + 1 - size) * (2 * places[1] + 1 - size) > 0;
    faults.of[ORDER] = error * error;
    return faults;
}

static struct faults judge_bye(const struct round *round, int index)
{
    const struct pairing_player *player = &round->players[index];

    return (struct faults){{[FORBIDDEN] = player->has_had_bye,
                            [LATE_BYE] = player->is_last_for_bye,
                            [BYE_SCORE] = player->half_points,
                            [ORDER] = leaving(round, index, -1)}};
}

static struct faults judge_pairs(const struct round *round, const struct pair *pairs)
{
    struct faults faults = {0};
    unsigned seated = 0;

    for (int board = 0; board < round->count / 2; board++) {
        assert_in_range(pairs[board].white, 0, round->count - 1);
        faults = sum_of(faults, judge_game(round, pairs[board].black, pairs[board].white));
        seated |= 1U << pairs[board].black | 1U << pairs[board].white;
    }
    if (round->count % 2) {
        assert_int_equal(pairs[round->count / 2].white, PAIR_BYE);
        faults = sum_of(faults, judge_bye(round, pairs[round->count / 2].black));
        seated |= 1U << pairs[round->count / 2].black;
    }
    assert_int_equal(seated, (1U << round->count) - 1);
    return faults;
}

static struct faults try_all(const struct round *round, unsigned waiting)
{
    if (!waiting)
        return (struct faults){0};
    struct faults least = {{[FORBIDDEN] = MAX_PLAYERS}};
    int a = __builtin_ctz(waiting);

    for (int b = a + 1; waiting >> b; b++) {
        if (!(waiting >> b & 1) || round->least_between[a][b].of[FORBIDDEN])
            continue;
        struct faults faults =
            sum_of(round->least_between[a][b], try_all(round, waiting & ~(1U << a | 1U << b)));
        if (compare(faults, least) < 0)
            least = faults;
    }
    return least;
}

static struct faults search(struct round *round)
{
    for (int a = 0; a < round->count; a++) {
        round->least_between[a][round->count] = judge_bye(round, a);
        for (int b = a + 1; b < round->count; b++) {
            struct faults one = judge_game(round, a, b);
            struct faults other = judge_game(round, b, a);
            round->least_between[a][b] = compare(one, other) < 0 ? one : other;
        }
    }
    return try_all(round, (1U << (round->count + round->count % 2)) - 1);
}

static enum pairing_outcome check_round(const struct mock_swiss *swiss, struct pair *pairs,
                                        int seed)
{
    struct round round = {.players = swiss->players, .count = swiss->count};
    struct faults least = search(&round);
    enum pairing_outcome outcome = pair_swiss(swiss->players, swiss->count, pairs);
    enum pairing_outcome expected = PAIRING_MADE;

    if (least.of[FORBIDDEN])
        expected = PAIRING_IMPOSSIBLE;
    else if (least.of[LIMITS])
        expected = PAIRING_MADE_PAST_COLOR_LIMITS;
    if (outcome != expected)
        fail_msg("seed %d: the outcome is %d, not %d", seed, outcome, expected);
    if (outcome != PAIRING_IMPOSSIBLE && compare(judge_pairs(&round, pairs), least) != 0)
        fail_msg("seed %d: there is a better pairing", seed);
    return outcome;
}

TEST(no_pairing_of_up_to_12_players_is_better_in_any_round)
{
    static struct mock_swiss swiss;
    int outcomes[PAIRING_IMPOSSIBLE + 1] = {0};

    for (int seed = 0; seed < 1200; seed++) {
        uint64_t random = (uint64_t)seed;
        struct mock_plan plan = {.count = 1 + seed % MAX_PLAYERS};
        plan.rating_spread = random_below(&random, 2) ? 800 : 2;
        plan.draw_percent = 20 * random_below(&random, 3);
        plan.absent_percent = 10 * random_below(&random, 3);
        mock_swiss_start(&swiss, plan, random);
        for (int round = 0; round <= MAX_PLAYERS; round++) {
            struct pair pairs[MAX_PLAYERS / 2];
            enum pairing_outcome outcome = check_round(&swiss, pairs, seed);
            outcomes[outcome]++;
            if (outcome == PAIRING_IMPOSSIBLE)
                break;
            mock_swiss_play(&swiss, pairs);
        }
    }
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        assert_true(outcomes[i] > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pairing_of_up_to_12_players_is_better_in_any_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
