/* Clocks and the limits that depend on time, to the millisecond, on a clock that the test moves. */
#include "tests/unit/unit.h"

#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/game/clock.h"

static struct rig rig;

static struct session *connect_from(const char *address)
{
    return rig_connect(&rig, address);
}

static const char *after(int ms, struct session *session, const char *lines)
{
    rig.now += ms;
    return rig_say(&rig, session, lines);
}

static struct session *start_alone(const char *join)
{
    rig_open(&rig, &(struct core_config){.grace_seconds = 600}, 1);
    struct session *session = connect_from("a");
    after(0, session, join);
    return session;
}

TEST(time_controls_read_back_in_their_shortest_form)
{
    static const char *const pairs[][2] = {
        {"5+3", "5+3"},     {"0.50+0.0", "0.5+0"}, {"０.０１＋１.５", "0.01+1.5"},
        {"NONE", "none"},   {"5", NULL},           {"0+3", NULL},
        {"5+", NULL},       {"+3", NULL},          {"5.+3", NULL},
        {"0.0001+0", NULL}, {"-1+0", NULL},        {"10080.5+0", NULL}};

    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct time_control control = {0};
        struct buffer text = {0};
        assert_int_equal(time_control_parse(pairs[i][0], &control), pairs[i][1] != NULL);
        time_control_write(&text, &control);
        assert_string_equal(buffer_text(&text), pairs[i][1] ? pairs[i][1] : "none");
        buffer_free(&text);
    }
}

TEST(a_move_costs_its_time_and_earns_the_increment_until_it_is_undone)
{
    struct session *both = start_alone("JOIN color=both time=1+5\n");

    assert_has(after(2000, both, "h8\n"), "black_ms=63000 white_ms=60000");
    assert_has(after(1000, both, "STATE\n"), "black_ms=63000 white_ms=59000");
    assert_has(after(1000, both, "UNDO\n"), "black_ms=58000 white_ms=58000");
    assert_has(after(500, both, "RESIGN\n"), "black_ms=57500 white_ms=58000");
    assert_has(after(9000, both, "REMATCH\n"), "black_ms=60000 white_ms=60000");
    rig_close(&rig);
}

TEST(an_undo_never_makes_a_flag_fall)
{
    struct session *both = start_alone("JOIN color=both time=0.05+30\n");

    after(0, both, "h8\ni9\n");
    assert_has(after(31000, both, "UNDO\nUNDO\n"), "black_ms=1000 white_ms=3000");
    rig_close(&rig);
}

TEST(the_lag_margin_is_given_once_and_then_the_flag_falls_unasked)
{
    struct session *both = start_alone("JOIN color=both time=1+0\n");

    assert_has(after(60000 + LAG_MARGIN_MS - 100, both, "h8\ni9\n"), "OK MOVE i9");
    assert_string_equal(after(99, both, ""), "");
    assert_has(after(1, both, ""), "OVER white time game=1 winner=guest2 black_ms=0");
    rig_close(&rig);
}

TEST(input_that_has_arrived_comes_before_the_flag)
{
    struct session *both = start_alone("JOIN color=both time=1+5\n");

    assert_has(after(60000 + LAG_MARGIN_MS, both, "h8\n"), "OK MOVE h8");
    rig_close(&rig);
}

TEST(downtime_costs_nothing_and_a_clean_stop_keeps_the_time_used)
{
    for (int clean = 0; clean <= 1; clean++) {
        struct session *both = start_alone("");
        char resume[64];
        const char *token = strstr(after(0, both, "JOIN color=both time=1+0\n"), "token=");
        text_format(resume, sizeof resume, "RESUME %.32s\n", token + strlen("token="));
        after(1000, both, "h8\n");
        after(2000, both, "");
        assert_true(!clean || core_shut_down(rig.core));
        rig_commit(&rig);
        rig.now += 3600000;
        rig_restart(&rig);
        assert_has(after(0, connect_from("a"), resume),
                   clean ? "black_ms=59000 white_ms=58000" : "black_ms=59000 white_ms=60000");
        rig_close(&rig);
    }
}

TEST(after_a_restart_a_clock_waits_a_moment_for_its_player)
{
    start_alone("JOIN r color=both time=0.01+0\n");
    rig_restart(&rig);
    struct session *watcher = connect_from("b");
    assert_has(after(RETURN_ALLOWANCE_MS, watcher, "WATCH r\n"), "black_ms=600 ");
    assert_has(after(600 + LAG_MARGIN_MS, watcher, ""), "OVER white time");
    rig_close(&rig);
}

TEST(a_guesser_cannot_keep_a_neighbour_out)
{
    rig_open(&rig, &(struct core_config){.password = "pw"}, 1);
    struct session *guesser = connect_from("a");
    struct session *neighbour = connect_from("a");
    for (int i = 0; i < 30; i++)
        after(0, guesser, "AUTH no\n");
    after(0, neighbour, "AUTH pw\n");
    after(GUESS_COST_MS, guesser, "");
    assert_has(after(GUESS_COST_MS, neighbour, ""), "OK AUTH");
    rig_close(&rig);
}

TEST(grace_starts_afresh_each_turn)
{
    struct session *black = start_alone("JOIN r undo=free\n");
    struct session *white = connect_from("b");

    after(0, white, "JOIN r\nQUIT\n");
    assert_has(after(900000, black, "h8\n"), "TURN guest2 white grace_ms=600000");
    after(599000, black, "UNDO\nh8\n");
    assert_string_equal(after(599999, black, ""), "");
    assert_has(after(1, black, ""), "OVER black abandoned");
    rig_close(&rig);
}

TEST(only_a_connection_that_never_gives_a_command_is_idle)
{
    struct session *thinker = start_alone("PING\n");
    struct session *silent = connect_from("a");

    assert_null(strstr(after(FIRST_COMMAND_TIMEOUT_MS - 1, silent, "# no command\n"), "BYE"));
    assert_string_equal(after(1, silent, ""), "BYE idle\n");
    assert_string_equal(after(24 * 3600000, thinker, ""), "");
    rig_close(&rig);
}

TEST(after_a_burst_lines_run_at_the_rate_and_none_is_lost)
{
    struct buffer lines = {0};

    rig_open(&rig, &(struct core_config){.lines_per_second = 100}, 1);
    struct session *session = connect_from("a");
    for (int i = 0; i < LINE_BURST + 150; i++)
        buffer_add_text(&lines, "PING\n");
    assert_int_equal(count_in(after(0, session, buffer_text(&lines)), "OK PING"), LINE_BURST);
    assert_int_equal(count_in(after(1000, session, ""), "OK PING"), 100);
    assert_int_equal(count_in(after(1000, session, ""), "OK PING"), 50);
    buffer_free(&lines);
    rig_close(&rig);
}

TEST(guesses_are_slowed_for_their_address_across_connections)
{
    rig_open(&rig, &(struct core_config){.password = "pw"}, 1);
    struct session *first = connect_from("a");
    assert_int_equal(count_in(after(0, first, "AUTH 1\nAUTH 2\nAUTH 3\nAUTH 4\nAUTH 5\nAUTH 6\n"),
                              "bad-password"),
                     FREE_GUESSES);
    core_disconnect(first);
    rig_run(&rig);

    struct session *second = connect_from("a");
    assert_null(strstr(after(GUESS_COST_MS - 1, second, "AUTH pw\n"), "OK AUTH"));
    assert_has(after(0, connect_from("b"), "AUTH pw\nJOIN r key=k\n"), "OK JOIN");
    assert_has(after(GUESS_COST_MS + 1, second, ""), "OK AUTH");
    after(60000, second, "");
    assert_int_equal(count_in(after(0, second,
                                    "WATCH r key=1\nJOIN r key=2\nGAMES key=3\nJOIN r key=4\nJOIN "
                                    "r key=5\nJOIN r key=6\n"),
                              "bad-key"),
                     FREE_GUESSES - 1);
    assert_int_equal(count_in(after(GUESS_COST_MS, second, ""), "bad-key"), 1);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_controls_read_back_in_their_shortest_form),
        cmocka_unit_test(a_move_costs_its_time_and_earns_the_increment_until_it_is_undone),
        cmocka_unit_test(an_undo_never_makes_a_flag_fall),
        cmocka_unit_test(the_lag_margin_is_given_once_and_then_the_flag_falls_unasked),
        cmocka_unit_test(input_that_has_arrived_comes_before_the_flag),
        cmocka_unit_test(downtime_costs_nothing_and_a_clean_stop_keeps_the_time_used),
        cmocka_unit_test(after_a_restart_a_clock_waits_a_moment_for_its_player),
        cmocka_unit_test(a_guesser_cannot_keep_a_neighbour_out),
        cmocka_unit_test(grace_starts_afresh_each_turn),
        cmocka_unit_test(only_a_connection_that_never_gives_a_command_is_idle),
        cmocka_unit_test(after_a_burst_lines_run_at_the_rate_and_none_is_lost),
        cmocka_unit_test(guesses_are_slowed_for_their_address_across_connections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
