/* Points and tie-breaks, against tables that were worked out from the rules. */
#include "tests/unit/unit.h"

#include "server/core/tournament/ranking.h"

enum { A, B, C, D, E, F };

#define GAME(number, first, second, outcome)                                                       \
    {                                                                                              \
        .round = (number), .leg = 1, .black = (first), .white = (second),                          \
        .result = RESULT_##outcome                                                                 \
    }
#define FORFEIT(number, first, second, outcome)                                                    \
    {                                                                                              \
        .round = (number), .leg = 1, .black = (first), .white = (second),                          \
        .result = RESULT_##outcome, .source = BY_FORFEIT                                           \
    }

/* Each place as "rank player points buchholz berger wins". */
static void expect_table(struct ranking_input input, const char *expected)
{
    struct placing places[6];
    struct buffer table = {0};

    rank_players(&input, places);
    for (const struct placing *place = places; place < places + input.players; place++)
        buffer_printf(&table, "%d %c %s %s %s %d; ", place->rank, 'A' + place->player,
                      points_text(place->scores.points).text,
                      points_text(place->scores.buchholz).text,
                      points_text(place->scores.berger).text, (int)place->scores.wins);
    assert_string_equal(buffer_text(&table), expected);
    buffer_free(&table);
}

#define INPUT(system, players, rounds, matches)                                                    \
    (struct ranking_input)                                                                         \
    {                                                                                              \
        system, players, 1, rounds, rounds, matches, COUNT_OF(matches)                             \
    }

TEST(players_who_are_level_in_everything_share_a_rank)
{
    const struct match matches[] = {GAME(1, A, C, BLACK), GAME(1, B, D, DRAW), GAME(2, A, B, DRAW),
                                    GAME(2, D, C, BLACK)};

    expect_table(INPUT(SYSTEM_SWISS, 4, 2, matches),
                 "1 A 1.5 1 0.5 1; 1 D 1.5 1 0.5 1; 3 B 1 3 1.5 0; 4 C 0 3 0 0; ");
}

/* C's two missed rounds give A one more point of Buchholz. A bye is against a stand-in with the
 * player's own points, but at most 1.5. */
TEST(the_rounds_after_going_home_count_as_draws_for_opponents)
{
    const struct match matches[] = {GAME(1, A, C, BLACK), GAME(1, B, D, BLACK),
                                    GAME(2, A, B, BLACK), GAME(2, D, NOBODY, BYE),
                                    GAME(3, D, A, WHITE), GAME(3, B, NOBODY, BYE)};

    expect_table(INPUT(SYSTEM_SWISS, 4, 3, matches),
                 "1 A 3 4 4 3; 2 B 2 5.5 2.5 1; 3 D 1 6 1 0; 4 C 0 3 0 0; ");
}

/* C has a better Buchholz than E and F, and a worse Sonneborn-Berger score. */
TEST(buchholz_goes_before_berger)
{
    const struct match matches[] = {GAME(1, A, B, BLACK), GAME(1, C, D, BLACK),
                                    GAME(1, E, F, DRAW),  GAME(2, A, C, BLACK),
                                    GAME(2, B, E, DRAW),  GAME(2, D, F, DRAW)};

    expect_table(INPUT(SYSTEM_SWISS, 6, 2, matches),
                 "1 A 2 1.5 1.5 2; 2 C 1 2.5 0.5 1; 3 E 1 1.5 0.75 0; "
                 "3 F 1 1.5 0.75 0; 5 B 0.5 3 0.5 0; 6 D 0.5 2 0.5 0; ");
}

TEST(the_rounds_before_coming_count_as_nothing_for_opponents)
{
    const struct match matches[] = {GAME(1, A, B, BLACK), GAME(2, C, A, BLACK),
                                    GAME(2, B, NOBODY, BYE)};

    expect_table(INPUT(SYSTEM_SWISS, 3, 2, matches), "1 A 1 2 1 1; 1 C 1 2 1 1; 3 B 1 2 1 0; ");
}

/* C has missed round 2 after the forfeit, and so counts as 0.5, to which A's stand-in is held. */
TEST(a_forfeit_is_against_a_stand_in_with_no_more_than_the_opponent)
{
    const struct match matches[] = {FORFEIT(1, A, C, BLACK), GAME(1, B, D, BLACK),
                                    GAME(2, B, A, WHITE), GAME(2, D, NOBODY, BYE)};

    expect_table(INPUT(SYSTEM_SWISS, 4, 2, matches),
                 "1 A 2 1.5 1.5 1; 2 B 1 3 1 1; 3 D 1 2 1 0; 4 C 0 0 0 0; ");
}

TEST(a_round_robin_goes_by_berger_and_counts_a_forfeit_as_a_game)
{
    const struct match matches[] = {GAME(1, A, D, WHITE), GAME(1, B, C, BLACK),
                                    GAME(2, D, C, WHITE), FORFEIT(2, A, B, BLACK),
                                    GAME(3, B, D, BLACK), GAME(3, C, A, WHITE)};

    expect_table(INPUT(SYSTEM_ROUND_ROBIN, 4, 3, matches),
                 "1 A 2 0 3 2; 2 B 2 0 2 2; 3 D 1 0 2 1; 4 C 1 0 1 1; ");
}

TEST(an_opponent_of_two_games_counts_once_in_buchholz)
{
    struct match matches[] = {GAME(1, A, B, BLACK), GAME(1, B, A, DRAW)};
    struct ranking_input input = INPUT(SYSTEM_SWISS, 2, 1, matches);

    input.legs = matches[1].leg = 2;
    expect_table(input, "1 A 1.5 0.5 0.75 1; 2 B 0.5 1.5 0.75 0; ");
}

TEST(points_are_read_as_they_are_written)
{
    int64_t read;

    for (int64_t quarters = 0; quarters < 50; quarters++) {
        assert_true(points_parse(points_text(quarters).text, &read));
        assert_int_equal(read, quarters);
    }
    assert_false(points_parse("1.3", &read) || points_parse(".5", &read) ||
                 points_parse("-1", &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_who_are_level_in_everything_share_a_rank),
        cmocka_unit_test(the_rounds_after_going_home_count_as_draws_for_opponents),
        cmocka_unit_test(buchholz_goes_before_berger),
        cmocka_unit_test(the_rounds_before_coming_count_as_nothing_for_opponents),
        cmocka_unit_test(a_forfeit_is_against_a_stand_in_with_no_more_than_the_opponent),
        cmocka_unit_test(a_round_robin_goes_by_berger_and_counts_a_forfeit_as_a_game),
        cmocka_unit_test(an_opponent_of_two_games_counts_once_in_buchholz),
        cmocka_unit_test(points_are_read_as_they_are_written),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
