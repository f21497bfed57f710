/* Ratings, and what a club does as time passes. */
#include "tests/unit/unit.h"

#include <math.h>

#include "common/base/text.h"
#include "server/core/club/glicko.h"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

static struct rig rig;

static void open_rig(void)
{
    rig_open(&rig, &(struct core_config){.max_claims = 2}, 1);
}

static const char *say_from(const char *address, const char *lines)
{
    return rig_say(&rig, rig_connect(&rig, address), lines);
}

/* The paper rounds as it goes, so its last digits are off by one. */
TEST(glicko_gives_the_worked_example_of_its_paper)
{
    const struct outcome games[] = {{{.value = 1400, .deviation = 30}, 1},
                                    {{.value = 1550, .deviation = 100}, 0},
                                    {{.value = 1700, .deviation = 300}, 0}};
    struct rating after = glicko_update((struct rating){1500, 200, 0.06, 0}, games, 3);

    assert_true(fabs(after.value - 1464.06) < 0.011);
    assert_true(fabs(after.deviation - 151.52) < 0.011);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
    assert_int_equal(after.games, 3);
}

TEST(an_upset_raises_the_volatility_and_no_streak_breaks_the_numbers)
{
    struct rating strong = glicko_start();
    struct rating weak = glicko_start();

    for (int i = 0; i < 20000; i++) {
        struct rating before = strong;
        strong = glicko_update(strong, &(struct outcome){weak, 1}, 1);
        weak = glicko_update(weak, &(struct outcome){before, 0}, 1);
        assert_true(strong.value >= before.value && strong.deviation < 350.001);
    }
    struct rating after = glicko_update(strong, &(struct outcome){weak, 0}, 1);
    assert_true(after.value < strong.value && after.volatility > strong.volatility);
    weak.value = -1e6;
    assert_true(isfinite(glicko_update(strong, &(struct outcome){weak, 0}, 1).volatility));
}

TEST(a_rating_stops_being_provisional)
{
    open_rig();
    struct session *ann = rig_connect(&rig, "a");
    struct session *ben = rig_connect(&rig, "b");
    int games = 0;

    rig_say(&rig, ann, "NAME ann\nCLAIM\nJOIN den rated=yes\n");
    rig_say(&rig, ben, "NAME ben\nCLAIM\nJOIN den\n");
    do {
        rig_say(&rig, ann, "DRAW\n");
        rig_say(&rig, ben, "DRAW\nREMATCH\n");
    } while (++games < 30 && strstr(rig_say(&rig, ann, "REMATCH\n"), "provisional=yes"));
    assert_in_range(games, 10, 20);
    assert_null(strstr(rig_say(&rig, ann, "RATINGS\n"), "provisional"));
    rig_close(&rig);
}

TEST(an_address_claims_only_so_many_names_in_a_day_whatever_restarts)
{
    open_rig();
    assert_int_equal(
        count_in(say_from("a", "NAME a\nCLAIM\nNAME b\nCLAIM\nNAME c\nCLAIM\n"), "OK CLAIM"), 2);
    assert_has(say_from("b", "NAME d\nCLAIM\n"), "OK CLAIM");
    rig.now += DAY_MS - 1000;
    rig_restart(&rig);
    assert_has(say_from("a", "NAME e\nCLAIM\n"), "ERR busy");
    rig.now += 1000;
    assert_int_equal(
        count_in(say_from("a", "NAME f\nCLAIM\nNAME g\nCLAIM\nNAME h\nCLAIM\n"), "OK CLAIM"), 2);
    rig_close(&rig);
}

TEST(guesses_at_a_code_or_the_admin_key_are_slowed)
{
    static const char *const guesses[] = {"NAME ann code=0\n", "ADMIN login 0\n"};

    for (size_t kind = 0; kind < COUNT_OF(guesses); kind++) {
        int answered = 0;
        open_rig();
        say_from("a", "NAME ann\nCLAIM\n");
        for (int i = 0; i < 20; i++)
            answered += count_in(say_from("b", guesses[kind]), "ERR bad-password");
        assert_int_equal(answered, FREE_GUESSES);
        rig_close(&rig);
    }
}

TEST(a_ban_runs_out)
{
    open_rig();
    assert_has(say_from(NULL, "ADMIN ban 10.0.0.1 minutes=2\n"), "OK ADMIN ban");
    rig.now += 119 * 1000L;
    rig_restart(&rig);
    assert_has(say_from("10.0.0.1", "PING\n"), "BYE banned");
    rig.now += 1000;
    assert_has(say_from("10.0.0.1", "PING\n"), "OK PING");
    assert_null(strstr(say_from(NULL, "ADMIN bans\n"), "BANNED"));
    rig_close(&rig);
}

TEST(a_declined_offer_waits_for_time_or_a_change)
{
    static const struct {
        const char *before, *offer, *change, *next;
    } cases[] = {{"", "DRAW\n", "i9\n", "DRAW\n"},
                 {"", "UNDO\n", "i9\n", "UNDO\n"},
                 {"RESIGN\n", "REMATCH\n", "", "REMATCH size=9\n"},
                 {"RESIGN\n", "REMATCH size=9\n", "", "REMATCH size=11\n"}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_rig();
        struct session *ann = rig_connect(&rig, "a");
        struct session *ben = rig_connect(&rig, "b");
        rig_say(&rig, ann, "JOIN den\n");
        rig_say(&rig, ben, "JOIN den\n");
        rig_say(&rig, ann, "h8\n");
        rig_say(&rig, ann, cases[i].before);
        for (int round = 0; round < 2; round++) {
            assert_has(rig_say(&rig, ann, cases[i].offer), "OFFER");
            rig_say(&rig, ben, "DECLINE\n");
            rig.now += DECLINED_OFFER_WAIT_S * 1000 - 1;
            assert_has(rig_say(&rig, ann, cases[i].offer), "again in 1 s");
            rig.now += round == 0;
        }
        rig_say(&rig, ben, cases[i].change);
        assert_has(rig_say(&rig, ann, cases[i].next), "OFFER");
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glicko_gives_the_worked_example_of_its_paper),
        cmocka_unit_test(an_upset_raises_the_volatility_and_no_streak_breaks_the_numbers),
        cmocka_unit_test(a_rating_stops_being_provisional),
        cmocka_unit_test(an_address_claims_only_so_many_names_in_a_day_whatever_restarts),
        cmocka_unit_test(guesses_at_a_code_or_the_admin_key_are_slowed),
        cmocka_unit_test(a_ban_runs_out),
        cmocka_unit_test(a_declined_offer_waits_for_time_or_a_change),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
