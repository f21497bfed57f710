/* Nobody waits for anybody else. These count passes and bytes, and never measure time. */
#include "tests/unit/unit.h"

#include "common/base/limits.h"
#include "common/base/text.h"

enum { CROWD = 200 };

static struct rig rig;
static struct session *crowd[CROWD];

static void open_rig(int rate)
{
    rig_open(&rig,
             &(struct core_config){.max_per_address = DEFAULT_MAX_PER_ADDRESS,
                                   .lines_per_second = rate,
                                   .max_engines = 1,
                                   .has_engine = true},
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

static const char *unread(const struct session *session)
{
    return buffer_text(core_output(session));
}

static void run_one_pass(void)
{
    assert_true(core_run(rig.core, rig.now));
    rig_commit(&rig);
    while (core_next_changed(rig.core))
        continue;
}

static void gather_crowd(const char *lines)
{
    for (int i = 0; i < CROWD; i++)
        crowd[i] = arrive("crowd", lines);
}

static int count_in_crowd(const char *part)
{
    int count = 0;

    for (int i = 0; i < CROWD; i++)
        count += count_in(unread(crowd[i]), part);
    return count;
}

static void open_rooms(int count)
{
    for (int i = 0; i < count; i++) {
        char address[16];
        text_format(address, sizeof address, "%d", i);
        core_disconnect(arrive(address, "JOIN\n"));
    }
    rig_run(&rig);
}

TEST(a_move_runs_in_the_next_pass_whatever_a_crowd_has_queued)
{
    static const char *const addresses[] = {"elsewhere", "crowd"};

    for (int same = 0; same <= 1; same++) {
        open_rig(0);
        struct session *player = arrive(addresses[same], "JOIN color=both\n");
        gather_crowd("JOIN color=both\n");
        for (int i = 0; i < CROWD; i++)
            send_to(crowd[i], 500, "RESIGN\nREMATCH\n");
        /* Within one address, everyone has a first short turn. */
        for (int pass = 0; pass < (same ? CROWD : 1); pass++)
            run_one_pass();
        int before = count_in_crowd("OK ");
        send_to(player, 1, "h8\n");
        run_one_pass();
        assert_has(unread(player), "OK MOVE h8");
        assert_in_range(count_in_crowd("OK ") - before, 1, CROWD);
        rig_close(&rig);
    }
}

TEST(two_busy_addresses_get_the_same_however_many_connections_each_has)
{
    open_rig(0);
    struct session *alone = arrive("alone", "");
    gather_crowd("");
    send_to(alone, 5000, "PING\n");
    for (int i = 0; i < CROWD; i++)
        send_to(crowd[i], 5000, "PING\n");
    for (int pass = 0; pass < 5; pass++)
        run_one_pass();
    assert_in_range(count_in(unread(alone), "OK"), count_in_crowd("OK") * 9 / 10, 4999);
    rig_close(&rig);
}

TEST(a_flag_waits_for_a_move_that_waits_for_its_turn)
{
    open_rig(0);
    struct session *player = arrive("crowd", "JOIN color=both time=1+5\n");
    gather_crowd("");
    for (int i = 0; i < CROWD; i++)
        send_to(crowd[i], 50, "PING\n");
    send_to(player, 1, "h8\n");
    rig.now += 60000 + LAG_MARGIN_MS;
    run_one_pass();
    assert_string_equal(unread(player), "");
    assert_has(rig_say(&rig, player, ""), "OK MOVE h8");
    rig_close(&rig);
}

TEST(guesses_that_arrive_together_wait_for_each_other)
{
    open_rig(0);
    struct session *player = arrive("a", "JOIN color=both\n");
    gather_crowd("");
    send_to(player, 1, "RESIGN\n"); /* so that they wait for a commit too */
    for (int i = 0; i < CROWD; i++)
        send_to(crowd[i], 1, "GAMES key=guess\n");
    rig_run(&rig);
    assert_int_equal(count_in_crowd("OK GAMES"), FREE_GUESSES);
    rig_close(&rig);
}

TEST(whoever_hangs_up_has_their_moves_played_and_no_question_answered)
{
    open_rig(DEFAULT_LINES_PER_SECOND);
    struct session *script = arrive("a", "JOIN r color=both\n");
    send_to(script, 5 * LINE_BURST, "LIST\nSTATE\n");
    send_to(script, 1, "h8\n");
    send_to(script, LINE_BURST / 2, "a1\nUNDO\n");
    send_to(script, 1, "i9\n");
    core_disconnect(script);
    rig_run(&rig);
    struct session *watcher = arrive("b", "WATCH r\n");
    assert_has(rig_say(&rig, watcher, "STATE\n"), "MOVED 1 black h8");
    rig.now += 1000;
    assert_has(rig_say(&rig, watcher, ""), "MOVED 2 white i9");
    rig_close(&rig);
}

TEST(a_long_reply_is_made_as_it_is_read_and_arrives_whole)
{
    enum { ROOMS = 12000 };

    open_rig(0);
    open_rooms(ROOMS);
    struct session *leaver = arrive("a", "JOIN last\n");
    struct session *reader = arrive("a", "");
    send_to(reader, 1, "LIST\nPING\n");
    rig_run(&rig);
    assert_in_range(strlen(unread(reader)), 1, 2 * OUTPUT_PIECE_BYTES);
    rig_say(&rig, leaver, "LEAVE\nJOIN later\n");
    const char *reply = rig_say(&rig, reader, "");
    assert_int_equal(count_in(reply, "ROOM "), ROOMS);
    assert_has(reply, "OK LIST 12000\nOK PING");
    rig_close(&rig);
}

static const char *long_chat(void)
{
    static char line[4006] = "SAY ";

    memset(line + 4, 'x', 4000);
    line[4004] = '\n';
    return line;
}

static size_t held_for_crowd(void)
{
    size_t bytes = 0;

    for (int i = 0; i < CROWD; i++)
        bytes += strlen(unread(crowd[i]));
    return bytes;
}

TEST(when_a_crowd_speaks_at_once_everyone_hears_it_all)
{
    open_rig(0);
    gather_crowd("");
    for (int i = 0; i < CROWD / 2; i++)
        send_to(crowd[i], 1, long_chat());
    for (int i = 0; i < CROWD; i += CROWD / 5) {
        const char *heard = rig_say(&rig, crowd[i], "");
        assert_int_equal(count_in(heard, "CHAT "), CROWD / 2);
        assert_null(strstr(heard, "SKIPPED"));
    }
    rig_close(&rig);
}

TEST(chat_for_those_who_do_not_read_is_kept_once_and_then_skipped)
{
    open_rig(0);
    gather_crowd("");
    struct session *speaker = arrive("a", "");
    for (int i = 0; i < 1000; i++)
        assert_int_equal(count_in(rig_say(&rig, speaker, long_chat()), "CHAT "), 1);
    rig_say(&rig, speaker, "SAY the last word\n");
    assert_in_range(held_for_crowd(), 1, CROWD * OUTPUT_PIECE_BYTES);
    const char *heard = rig_say(&rig, crowd[0], "");
    assert_int_equal(count_in(heard, "SKIPPED chat"), 1);
    assert_has(heard, "the last word");
    assert_false(core_is_finished(crowd[0]));
    rig_close(&rig);
}

TEST(a_watchers_chat_reaches_a_player_at_a_rate_and_leaves_room_for_the_opponents)
{
    open_rig(0);
    struct session *black = arrive("a", "JOIN r\n");
    struct session *white = arrive("b", "JOIN r\n");
    struct session *watcher = arrive("c", "WATCH r\n");
    int heard = 0;
    for (int i = 0; i < 1000; i++, rig.now++) {
        rig_say(&rig, watcher, long_chat());
        heard += count_in(rig_say(&rig, black, ""), "CHAT ");
    }
    assert_in_range(heard * 4000, PLAYER_CHAT_BYTES_PER_SECOND, 2 * PLAYER_CHAT_BYTES_PER_SECOND);
    rig_say(&rig, white, long_chat());
    assert_has(rig_say(&rig, black, ""), "CHAT guest2 xxx");
    rig_close(&rig);
}

TEST(a_follower_that_falls_behind_hears_only_how_things_stand)
{
    open_rig(0);
    struct session *old = arrive("a", "JOIN old\n");
    struct session *follower = arrive("b", "LOBBY\n");
    struct session *busy = arrive("c", "");
    for (int i = 0; i < 20000; i++)
        rig_say(&rig, busy, i % 2 ? "JOIN r color=both\n" : "LEAVE\n");
    rig_say(&rig, old, "LEAVE\n");
    rig_say(&rig, busy, "RESIGN\n");
    const char *heard = rig_say(&rig, follower, "");
    assert_in_range(strlen(heard), 1, 2 * OUTPUT_PIECE_BYTES);
    assert_has(heard, "GONE old\nROOM r state=over");
    rig_close(&rig);
}

TEST(a_pass_serves_the_players_and_only_some_of_the_watchers)
{
    open_rig(0);
    struct session *player = arrive("a", "JOIN r color=both\n");
    gather_crowd("WATCH r\n");
    run_one_pass();
    send_to(player, 1, "h8\n");
    int served = 0;
    for (int passes = 0; core_next_run(rig.core) == 0; passes++) {
        assert_true(core_run(rig.core, rig.now));
        while (core_next_changed(rig.core))
            served++;
        assert_true(passes > 0 || served < CROWD / 2);
    }
    assert_int_equal(served, 1 + CROWD);
    rig_close(&rig);
}

TEST(one_address_cannot_have_much_held_for_it)
{
    open_rig(0);
    struct session *player = arrive("a", "JOIN r color=both size=26\n");
    gather_crowd("BOARD on\nWATCH r\n");
    for (int i = 0; i < 200; i++) {
        rig_say(&rig, player, "h8\nUNDO\n");
        assert_in_range(held_for_crowd(), 1, ADDRESS_MAX_BYTES + CROWD * 4096);
    }
    assert_in_range(count_in_crowd("BYE slow"), 1, CROWD);
    rig_close(&rig);
}

TEST(reconnecting_brings_no_new_burst)
{
    int answered = 0;

    open_rig(DEFAULT_LINES_PER_SECOND);
    for (int i = 0; i < 10; i++, rig.now += 100) {
        struct session *script = arrive("a", "");
        send_to(script, LINE_BURST - 10, "PING\n");
        answered += count_in(rig_say(&rig, script, ""), "OK");
        core_disconnect(script);
        rig_run(&rig);
    }
    assert_in_range(answered, LINE_BURST, LINE_BURST + 2 * DEFAULT_LINES_PER_SECOND);
    rig_close(&rig);
}

TEST(an_address_starts_games_no_faster_than_one_connection_could)
{
    open_rig(DEFAULT_LINES_PER_SECOND);
    struct session *classmate = arrive("crowd", "JOIN color=both\n");
    gather_crowd("JOIN color=both\n");
    for (int i = 0; i < CROWD; i++)
        send_to(crowd[i], 400, "RESIGN\nREMATCH\n");
    rig_run(&rig);
    int burst = count_in_crowd("START");
    for (int ms = 0; ms < 10000; ms += 10, rig_run(&rig))
        rig.now += 10;
    assert_int_equal(1 + CROWD + burst, LINE_BURST / ENTRY_COST_LINES);
    assert_int_equal(count_in_crowd("START") - burst,
                     10 * DEFAULT_LINES_PER_SECOND / ENTRY_COST_LINES);
    assert_int_equal(count_in_crowd("ERR"), 0);
    assert_has(rig_say(&rig, classmate, "h8\n"), "OK MOVE");
    assert_has(rig_say(&rig, arrive("b", ""), "JOIN\n"), "OK JOIN");
    rig_close(&rig);
}

TEST(a_class_behind_one_address_never_waits)
{
    open_rig(DEFAULT_LINES_PER_SECOND);
    gather_crowd("LOBBY\nSAY hello\nJOIN size=3\n");
    for (int game = 0; game < 10; game++) {
        static const char *const lines[] = {"a1\n", "b1\n",      "a2\n",     "b2\n",
                                            "a3\n", "REMATCH\n", "REMATCH\n"};
        for (size_t turn = 0; turn < COUNT_OF(lines); turn++, rig.now += 500)
            for (size_t i = (turn + (size_t)game) % 2; i < CROWD; i += 2)
                assert_has(rig_say(&rig, crowd[i], lines[turn]), "\nOK ");
    }
    rig_close(&rig);
}

TEST(a_seat_is_resumed_at_a_rate)
{
    char resume[64];

    open_rig(DEFAULT_LINES_PER_SECOND);
    const char *token = strstr(rig_say(&rig, arrive("a", ""), "JOIN\n"), "token=");
    text_format(resume, sizeof resume, "RESUME %.32s\n", token + strlen("token="));
    gather_crowd("");
    for (int i = 0; i < CROWD; i++)
        send_to(crowd[i], 1, resume);
    rig_run(&rig);
    assert_int_equal(count_in_crowd("OK RESUME"), RETURN_BURST);
    rig_close(&rig);
}

static int next_level(void)
{
    struct question question;

    assert_true(core_next_question(rig.core, 0, &question));
    return question.level;
}

TEST(a_question_to_an_engine_does_not_wait_for_a_crowds)
{
    struct question question;

    open_rig(0);
    gather_crowd("JOIN bot=8 color=white\n");
    assert_int_equal(next_level(), LEVEL_COUNT);
    arrive("crowd", "JOIN bot=1 color=white\n");
    assert_int_equal(next_level(), 1);
    arrive("elsewhere", "JOIN bot=8 color=white size=9\n");
    assert_true(core_next_question(rig.core, 1, &question));
    assert_int_equal(question.board.size, 9);
    assert_int_equal(question.ms, BOT_MOVE_MS / 2); /* one engine, and one other address */
    rig_close(&rig);
}

TEST(a_watcher_who_leaves_chat_unread_is_told_of_it)
{
    for (int closes = 0; closes <= 1; closes++) {
        open_rig(0);
        struct session *player = arrive("a", "JOIN r color=both\n");
        struct session *watcher = arrive("b", "WATCH r\n");
        for (int i = 0; i < 6; i++)
            rig_say(&rig, player, long_chat());
        send_to(closes ? player : watcher, 1, "LEAVE\n");
        rig_run(&rig);
        assert_has(rig_say(&rig, watcher, ""),
                   closes ? "SKIPPED chat\nCLOSED r" : "SKIPPED chat\nOK LEAVE");
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_runs_in_the_next_pass_whatever_a_crowd_has_queued),
        cmocka_unit_test(two_busy_addresses_get_the_same_however_many_connections_each_has),
        cmocka_unit_test(a_flag_waits_for_a_move_that_waits_for_its_turn),
        cmocka_unit_test(guesses_that_arrive_together_wait_for_each_other),
        cmocka_unit_test(whoever_hangs_up_has_their_moves_played_and_no_question_answered),
        cmocka_unit_test(a_long_reply_is_made_as_it_is_read_and_arrives_whole),
        cmocka_unit_test(when_a_crowd_speaks_at_once_everyone_hears_it_all),
        cmocka_unit_test(chat_for_those_who_do_not_read_is_kept_once_and_then_skipped),
        cmocka_unit_test(
            a_watchers_chat_reaches_a_player_at_a_rate_and_leaves_room_for_the_opponents),
        cmocka_unit_test(a_follower_that_falls_behind_hears_only_how_things_stand),
        cmocka_unit_test(a_pass_serves_the_players_and_only_some_of_the_watchers),
        cmocka_unit_test(one_address_cannot_have_much_held_for_it),
        cmocka_unit_test(reconnecting_brings_no_new_burst),
        cmocka_unit_test(an_address_starts_games_no_faster_than_one_connection_could),
        cmocka_unit_test(a_class_behind_one_address_never_waits),
        cmocka_unit_test(a_seat_is_resumed_at_a_rate),
        cmocka_unit_test(a_question_to_an_engine_does_not_wait_for_a_crowds),
        cmocka_unit_test(a_watcher_who_leaves_chat_unread_is_told_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
