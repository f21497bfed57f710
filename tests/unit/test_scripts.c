/* Scripts that send much at once, never read, or hang up before their commands have run. */
#include "tests/unit/unit.h"

#include "common/base/limits.h"
#include "common/base/text.h"

static struct rig rig;

static void open_rig(int rate, int max_per_address)
{
    rig_open(&rig,
             &(struct core_config){.lines_per_second = rate, .max_per_address = max_per_address},
             1);
}

static void send_to(struct session *session, int times, const char *lines)
{
    for (int i = 0; i < times; i++)
        core_receive(session, lines, strlen(lines));
}

static struct session *arrive(const char *address, const char *lines)
{
    struct session *session = rig_connect(&rig, address);

    rig_say(&rig, session, lines);
    return session;
}

static void pass_time(int ms)
{
    for (int64_t end = rig.now + ms; rig.now < end; rig_run(&rig))
        rig.now += 10;
}

/* Returns the line that resumes the seat, which is valid until the next call. */
static const char *join(struct session *session, const char *line)
{
    static char resume[64];
    const char *token = strstr(rig_say(&rig, session, line), "token=");

    assert_non_null(token);
    text_format(resume, sizeof resume, "RESUME %.32s\n", token + strlen("token="));
    return resume;
}

/* Leaves about a second's worth of lines, and then `last`, to run at the rate. */
static void hang_up_with_a_queue(struct session *script, const char *last)
{
    send_to(script, LINE_BURST + DEFAULT_LINES_PER_SECOND, "DETAILS\n");
    send_to(script, 1, last);
    core_disconnect(script);
    rig_run(&rig);
}

TEST(a_script_that_has_hung_up_and_is_replaced_frees_its_place)
{
    open_rig(DEFAULT_LINES_PER_SECOND, 2);
    struct session *script = arrive("a", "");
    const char *resume = join(script, "JOIN color=both\n");
    hang_up_with_a_queue(script, "h8\n");
    struct session *successor = arrive("a", resume);
    rig.now += 10;
    assert_has(rig_say(&rig, successor, "PING\n"), "OK");
    assert_non_null(core_connect(rig.core, &rig, "a"));
    rig_close(&rig);
}

TEST(a_script_that_has_hung_up_gives_its_name_to_its_restart)
{
    static const char *const openings[] = {"NAME bot\n", "NAME bot\nWATCH other\n"};

    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        open_rig(DEFAULT_LINES_PER_SECOND, 0);
        struct session *host = arrive("b", "JOIN other\n");
        struct session *follower = arrive("b", "DETAILS\nLOBBY\n");
        hang_up_with_a_queue(arrive("a", openings[i]), "LEAVE\nJOIN r color=both\nh8\n");
        assert_has(rig_say(&rig, arrive("a", ""), "NAME bot\n"), "OK NAME bot");
        rig_say(&rig, host, "LEAVE\n");
        const char *news = buffer_text(core_output(follower));
        assert_int_equal(count_in(news, "PRESENT bot") - count_in(news, "ABSENT bot"), 1);
        pass_time(2000);
        const char *heard = rig_say(&rig, follower, "PEEK r\n");
        assert_has(heard, "black=guest");
        assert_has(heard, "MOVED 1 black h8");
        rig_close(&rig);
    }
}

TEST(a_script_that_has_hung_up_plays_under_its_name_if_nobody_takes_it)
{
    open_rig(DEFAULT_LINES_PER_SECOND, 0);
    hang_up_with_a_queue(arrive("a", "NAME bot\n"), "JOIN r color=both\n");
    pass_time(2000);
    assert_has(rig_say(&rig, arrive("b", ""), "PEEK r\n"), "black=bot");
    rig_close(&rig);
}

TEST(a_script_that_never_reads_has_its_moves_played)
{
    open_rig(0, DEFAULT_MAX_PER_ADDRESS);
    struct session *script = arrive("a", "JOIN r color=both size=19\nBOARD on\n");
    send_to(script, 800, "a1\nUNDO\n");
    send_to(script, 1, "h8\n");
    rig_run(&rig);
    assert_true(buffer_length(core_output(script)) > 1500000);
    assert_has(rig_say(&rig, arrive("b", ""), "PEEK r\n"), "MOVED 1 black h8");
    rig_close(&rig);
}

TEST(scripts_that_never_read_share_what_their_address_may_hold)
{
    struct session *scripts[20];
    size_t held = 0;

    open_rig(0, DEFAULT_MAX_PER_ADDRESS);
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        scripts[i] = arrive("a", "");
        send_to(scripts[i], 2000, "HELP\n");
    }
    rig_run(&rig);
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        held += core_output(scripts[i])->capacity;
    assert_in_range(held, ADDRESS_MAX_BYTES / 2, ADDRESS_MAX_BYTES);
    rig_close(&rig);
}

TEST(events_that_were_read_between_replies_do_not_add_up_to_slow)
{
    open_rig(0, DEFAULT_MAX_PER_ADDRESS);
    struct session *player = arrive("a", "JOIN r color=both size=26\n");
    struct session *reader = arrive("b", "BOARD on\nWATCH r\n");
    while (buffer_length(core_output(reader)) < UNREAD_EVENTS_MAX_BYTES * 5 / 4) {
        size_t before = buffer_length(core_output(reader));
        send_to(reader, 10, "HELP\n");
        rig_run(&rig);
        assert_true(buffer_length(core_output(reader)) > before);
    }
    for (int i = 0; i < 400; i++) {
        size_t before = buffer_length(core_output(reader));
        send_to(reader, 1, "PING\n");
        rig_say(&rig, player, "h8\nUNDO\n");
        assert_false(core_is_finished(reader));
        core_output_sent(reader, buffer_length(core_output(reader)) - before);
    }
    rig_close(&rig);
}

TEST(the_rate_does_not_hold_back_a_player_whose_clock_runs)
{
    open_rig(DEFAULT_LINES_PER_SECOND, 0);
    struct session *black = arrive("a", "JOIN r time=0.05+0\n");
    struct session *white = arrive("b", "JOIN r\n");
    send_to(white, 3 * LINE_BURST, "PING\n");
    send_to(white, 1, "i9\n");
    assert_int_equal(count_in(rig_say(&rig, white, ""), "OK PING"), LINE_BURST - 1);
    send_to(black, 3 * LINE_BURST, "PING\n");
    assert_has(rig_say(&rig, black, "h8\n"), "MOVED 2 white i9");
    assert_has(rig_say(&rig, black, "STATE\n"), "black_ms=3000 white_ms=3000");
    rig_close(&rig);
}

TEST(junk_buys_a_player_no_time)
{
    open_rig(DEFAULT_LINES_PER_SECOND, 0);
    struct session *black = arrive("a", "JOIN r time=0.05+0\n");
    struct session *white = arrive("b", "JOIN r\n");
    send_to(black, 50 * LINE_BURST, "#\n");
    send_to(black, 1, "h8\n");
    pass_time(3000 + LAG_MARGIN_MS);
    assert_has(rig_say(&rig, white, ""), "OVER white time");
    rig_close(&rig);
}

TEST(a_running_clock_lifts_the_rate_only_so_far_even_across_connections)
{
    enum { LINES = 15 * LINE_BURST };
    int answered = 0;

    open_rig(DEFAULT_LINES_PER_SECOND, 0);
    struct session *script = arrive("a", "");
    const char *resume = join(script, "JOIN color=both time=60+0\n");
    for (int i = 0; i < 3; i++) {
        send_to(script, LINES, "PING\n");
        answered += count_in(rig_say(&rig, script, ""), "OK PING");
        core_disconnect(script);
        pass_time(11 * 1000); /* the address has then paid for all but what it has borrowed */
        script = arrive("a", resume);
    }
    assert_in_range(answered, LINES + 1, 2 * LINES);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_that_has_hung_up_and_is_replaced_frees_its_place),
        cmocka_unit_test(a_script_that_has_hung_up_gives_its_name_to_its_restart),
        cmocka_unit_test(a_script_that_has_hung_up_plays_under_its_name_if_nobody_takes_it),
        cmocka_unit_test(a_script_that_never_reads_has_its_moves_played),
        cmocka_unit_test(scripts_that_never_read_share_what_their_address_may_hold),
        cmocka_unit_test(events_that_were_read_between_replies_do_not_add_up_to_slow),
        cmocka_unit_test(the_rate_does_not_hold_back_a_player_whose_clock_runs),
        cmocka_unit_test(junk_buys_a_player_no_time),
        cmocka_unit_test(a_running_clock_lifts_the_rate_only_so_far_even_across_connections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
