/* Each criterion of a Swiss pairing against the next, and the Berger tables. Players are numbered
 * from 1 here, as in printed tables, and "1-2" gives Black to player 1. */
#include "tests/unit/unit.h"

#include <stdio.h>

#include "common/base/util.h"
#include "tests/support/mock_swiss.h"

enum { MAX_PLAYERS = 40 };

#define MET(...)                                                                                   \
    .opponents = (const int[]){__VA_ARGS__},                                                       \
    .opponent_count = (int)COUNT_OF(((const int[]){__VA_ARGS__}))
#define COLORS(balance, streak) .color_balance = (balance), .color_streak = (streak)
#define EXPECT(players, outcome, text) expect_swiss(players, (int)COUNT_OF(players), outcome, text)

/* Indexes, for MET. */
enum { P1, P2, P3, P4 };

static void expect_pairs(const struct pair *pairs, int count, const char *expected)
{
    char text[MAX_PLAYERS * 8] = "";

    for (int board = 0; board < (count + 1) / 2; board++) {
        size_t used = strlen(text);
        const char *format = pairs[board].white == PAIR_BYE ? "%s%d-bye" : "%s%d-%d";
        assert_true(snprintf(text + used, sizeof text - used, format, board ? " " : "",
                             pairs[board].black + 1, pairs[board].white + 1) > 0);
    }
    assert_string_equal(text, expected);
}

static void expect_swiss(const struct pairing_player *players, int count,
                         enum pairing_outcome outcome, const char *expected)
{
    struct pair pairs[MAX_PLAYERS / 2];

    assert_int_equal(pair_swiss(players, count, pairs), outcome);
    if (expected)
        expect_pairs(pairs, count, expected);
}

TEST(the_smallest_fields_are_paired)
{
    struct pairing_player players[2] = {0};

    expect_swiss(players, 1, PAIRING_MADE, "1-bye");
    expect_swiss(players, 2, PAIRING_MADE, "1-2");
}

TEST(a_round_is_impossible_rather_than_repeat_a_game_or_a_bye)
{
    struct pairing_player met[] = {{MET(P2)}, {MET(P1)}};
    struct pairing_player noted_by_one[] = {{0}, {MET(P1)}};
    struct pairing_player rested[] = {{MET(P2)}, {MET(P1)}, {0}};

    EXPECT(met, PAIRING_IMPOSSIBLE, NULL);
    EXPECT(noted_by_one, PAIRING_IMPOSSIBLE, NULL);
    rested[P1].has_had_bye = rested[P2].has_had_bye = true;
    EXPECT(rested, PAIRING_IMPOSSIBLE, NULL);
}

TEST(the_color_limits_yield_before_a_game_is_repeated)
{
    struct pairing_player players[] = {{COLORS(2, 1), MET(P3, P4)},
                                       {COLORS(2, 2), MET(P3, P4)},
                                       {COLORS(-1, -1), MET(P1, P2)},
                                       {COLORS(1, 1), MET(P1, P2)}};

    EXPECT(players, PAIRING_MADE_PAST_COLOR_LIMITS, "1-2 3-4");
}

TEST(the_color_limits_yield_before_a_second_bye)
{
    struct pairing_player players[] = {{COLORS(2, 2)}, {COLORS(2, 2)}, {0}};

    EXPECT(players, PAIRING_MADE, "3-1 2-bye");
    players[P1].has_had_bye = players[P2].has_had_bye = true;
    EXPECT(players, PAIRING_MADE_PAST_COLOR_LIMITS, "2-1 3-bye");
}

TEST(either_color_limit_outweighs_who_has_the_bye)
{
    struct pairing_player balance[] = {{4, COLORS(-2, -1)}, {4, COLORS(-2, -1)}, {0}};
    struct pairing_player streak[] = {{4, COLORS(0, 2)}, {4, COLORS(0, 2)}, {0}};

    EXPECT(balance, PAIRING_MADE, "1-3 2-bye");
    EXPECT(streak, PAIRING_MADE, "3-1 2-bye");
    streak[P1].is_last_for_bye = streak[P2].is_last_for_bye = true;
    EXPECT(streak, PAIRING_MADE, "3-1 2-bye");
}

TEST(a_latecomer_has_the_bye_only_if_nobody_else_can)
{
    struct pairing_player players[] = {
        {.half_points = 6}, {.half_points = 4}, {.is_last_for_bye = true}};

    EXPECT(players, PAIRING_MADE, "1-3 2-bye");
    players[P2].has_had_bye = true;
    EXPECT(players, PAIRING_MADE, "3-2 1-bye");
    players[P1].has_had_bye = true;
    EXPECT(players, PAIRING_MADE, "1-2 3-bye");
}

TEST(the_lowest_score_that_allows_it_has_the_bye_whatever_the_differences)
{
    struct pairing_player players[] = {{.half_points = 8}, {.half_points = 2}, {.half_points = 1}};
    struct pairing_player met[] = {{8, MET(P2)}, {2, MET(P1)}, {.half_points = 1}};

    EXPECT(players, PAIRING_MADE, "1-2 3-bye");
    EXPECT(met, PAIRING_MADE, "1-3 2-bye");
}

TEST(two_small_score_differences_beat_one_large)
{
    struct pairing_player players[] = {
        {.half_points = 4}, {.half_points = 2}, {.half_points = 2}, {.half_points = 0}};

    EXPECT(players, PAIRING_MADE, "1-2 3-4");
}

TEST(scores_outweigh_due_colors)
{
    struct pairing_player players[] = {
        {2, COLORS(1, 1)}, {2, COLORS(1, 1)}, {1, COLORS(-1, -1)}, {1, COLORS(-1, -1)}};

    EXPECT(players, PAIRING_MADE, "2-1 3-4");
}

TEST(due_colors_outweigh_the_halves)
{
    struct pairing_player players[] = {
        {COLORS(1, 1)}, {COLORS(-1, -1)}, {COLORS(1, 1), MET(P2)}, {COLORS(-1, -1)}};

    EXPECT(players, PAIRING_MADE, "2-1 4-3");
}

TEST(a_color_that_both_are_due_goes_by_balance_then_streak_then_rank)
{
    struct pairing_player balance[] = {{COLORS(0, -1)}, {COLORS(-1, 1)}};
    struct pairing_player streak[] = {{COLORS(-1, 1)}, {COLORS(-1, -1)}};
    struct pairing_player rank[] = {{COLORS(-1, -1)}, {COLORS(-1, -1), .rating = 1}};

    EXPECT(balance, PAIRING_MADE, "2-1");
    EXPECT(streak, PAIRING_MADE, "2-1");
    EXPECT(rank, PAIRING_MADE, "2-1");
}

TEST(the_top_half_meets_the_bottom_half_by_rating_and_then_by_entry)
{
    struct pairing_player players[9] = {0};

    EXPECT(players, PAIRING_MADE, "1-5 6-2 3-7 8-4 9-bye");
    players[8].rating = 1600;
    players[7].rating = 1500;
    EXPECT(players, PAIRING_MADE, "9-3 4-8 1-5 6-2 7-bye");
}

TEST(the_last_of_an_odd_score_group_meets_the_first_of_the_next)
{
    struct pairing_player players[14] = {0};

    for (int i = 0; i < 11; i++)
        players[i].half_points = i < 5 ? 4 : 2;
    EXPECT(players, PAIRING_MADE, "1-3 4-2 5-6 7-9 10-8 11-12 13-14");
}

TEST(boards_go_by_the_higher_score_and_then_the_lower)
{
    struct pairing_player players[] = {
        {.half_points = 0}, {4, MET(P3, P4)}, {.half_points = 4}, {.half_points = 4}};

    EXPECT(players, PAIRING_MADE, "4-3 2-1");
}

static void expect_berger(int count, int round, const char *expected)
{
    struct pair pairs[MAX_PLAYERS / 2];

    pair_round_robin(count, round - 1, pairs);
    expect_pairs(pairs, count, expected);
}

TEST(round_robins_have_the_rows_of_the_berger_tables)
{
    expect_berger(2, 1, "1-2");
    expect_berger(4, 1, "1-4 2-3");
    expect_berger(4, 2, "4-3 1-2");
    expect_berger(4, 3, "2-4 3-1");
    expect_berger(6, 2, "6-4 5-3 1-2");
    expect_berger(6, 5, "3-6 4-2 5-1");
    expect_berger(8, 4, "8-6 7-5 1-4 2-3");
    expect_berger(10, 9, "5-10 6-4 7-3 8-2 9-1");
    expect_berger(12, 6, "12-9 10-8 11-7 1-6 2-5 3-4");
    expect_berger(5, 1, "2-5 3-4 1-bye");
    expect_berger(5, 2, "5-3 1-2 4-bye");
}

static void check_round_robin(int count)
{
    int blacks[MAX_PLAYERS][MAX_PLAYERS] = {0};

    for (int round = 0; round < round_robin_rounds(count); round++) {
        struct pair pairs[MAX_PLAYERS / 2];
        uint64_t seated = 0;
        pair_round_robin(count, round, pairs);
        for (int board = 0; board < count / 2; board++) {
            blacks[pairs[board].black][pairs[board].white]++;
            seated |= UINT64_C(1) << pairs[board].black | UINT64_C(1) << pairs[board].white;
        }
        if (count % 2)
            seated |= UINT64_C(1) << pairs[count / 2].black;
        assert_int_equal(seated, (UINT64_C(1) << count) - 1);
    }
    for (int a = 0; a < count; a++) {
        int balance = 0;
        for (int b = 0; b < count; b++) {
            assert_int_equal(blacks[a][b] + blacks[b][a], a != b);
            balance += blacks[a][b] - blacks[b][a];
        }
        assert_int_equal(balance * balance, 1 - count % 2);
    }
}

TEST(in_a_round_robin_all_meet_once_with_even_colors)
{
    assert_int_equal(round_robin_rounds(0), 0);
    assert_int_equal(round_robin_rounds(1), 0);
    for (int count = 2; count <= MAX_PLAYERS; count++)
        check_round_robin(count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_fields_are_paired),
        cmocka_unit_test(a_round_is_impossible_rather_than_repeat_a_game_or_a_bye),
        cmocka_unit_test(the_color_limits_yield_before_a_game_is_repeated),
        cmocka_unit_test(the_color_limits_yield_before_a_second_bye),
        cmocka_unit_test(either_color_limit_outweighs_who_has_the_bye),
        cmocka_unit_test(a_latecomer_has_the_bye_only_if_nobody_else_can),
        cmocka_unit_test(the_lowest_score_that_allows_it_has_the_bye_whatever_the_differences),
        cmocka_unit_test(two_small_score_differences_beat_one_large),
        cmocka_unit_test(scores_outweigh_due_colors),
        cmocka_unit_test(due_colors_outweigh_the_halves),
        cmocka_unit_test(a_color_that_both_are_due_goes_by_balance_then_streak_then_rank),
        cmocka_unit_test(the_top_half_meets_the_bottom_half_by_rating_and_then_by_entry),
        cmocka_unit_test(the_last_of_an_odd_score_group_meets_the_first_of_the_next),
        cmocka_unit_test(boards_go_by_the_higher_score_and_then_the_lower),
        cmocka_unit_test(round_robins_have_the_rows_of_the_berger_tables),
        cmocka_unit_test(in_a_round_robin_all_meet_once_with_even_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
