#include "tests/unit/unit.h"

#include <string.h>

#include "common/base/lines.h"
#include "protocol/address.h"
#include "protocol/message.h"

TEST(lines_are_the_same_however_the_bytes_are_split)
{
    static const char stream[] = "\xEF\xBB\xBF"
                                 "one\r\n\xFF\xFB\x1Ftwo\r\0far too long\n12345678\r\xFF\xFE\nend";
    static const char *const expected[] = {"one", "two", "far too l", "12345678", "\xFF", "end"};

    for (size_t piece = 1; piece < sizeof stream; piece++) {
        struct lines lines = {.limit = 8};
        char line[10];
        for (size_t at = 0, left = sizeof stream - 1; left > 0;) {
            size_t length = left < piece ? left : piece;
            lines_feed(&lines, stream + at, length);
            at += length;
            left -= length;
        }
        lines_finish(&lines);
        for (size_t i = 0; i < COUNT_OF(expected); i++) {
            assert_true(lines_ready(&lines));
            lines_take(&lines, line);
            assert_string_equal(line, expected[i]);
        }
        assert_false(lines_ready(&lines));
        lines_reset(&lines);
    }
}

/* What reading and writing a line again gives; "" if it is skipped. */
static void assert_rewritten(const char *line, const char *expected)
{
    struct room_options options;
    struct message message;
    struct buffer out = {0};
    char copy[300];

    text_copy(copy, sizeof copy, line);
    if (message_read(copy, &message, &options)) {
        message_write(&out, &message);
        buffer_truncate(&out, buffer_length(&out) - 1);
    }
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(every_kind_of_message_reads_back_as_written)
{
    static const char room[] =
        "ROOM r state=over size=9 win=4 rule=standard opening=free time=none "
        "undo=off white_stones=a1,b2 first=white black=a white=- away=a "
        "watchers=2";
    static const char *const lines[] = {
        "OK JOIN demo color=both token=00ff",
        "OK PING",
        "ERR occupied i9 already  holds a=stone",
        "# for people",
        "HELLO gomoku 1 name=guest1 auth=required",
        room,
        "PLAYER 小明 room=-",
        "JOINED b watcher",
        "LEFT b",
        "AWAY b",
        "BACK b",
        "START 12 black=a white=b",
        "TURN a black",
        "MOVED 3 white z26",
        "OFFER undo a to=0",
        "DECLINED draw b",
        "UNDONE 0",
        "OVER black line game=1 winner=a line=a3,b2,c1",
        "OVER draw full game=2 winner=-",
        "SCORE a 1 b 0 draws=2",
        "CLOSED r",
        "CHAT a x=y  z",
        "BYE slow",
        "TURN a black black_ms=0 white_ms=5 can=move,swap inside=9 count=10 forbidden=-",
        "MOVED 4 white pass",
        "SWAPPED black=b white=a",
        "DECLARED 8",
        "PROPOSED a1,b2",
        "MOVES a1,pass",
        "STANDING a wins=1 losses=2 draws=3",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_rewritten(lines[i], lines[i]);
}

TEST(the_unknown_is_skipped_and_so_is_the_damaged)
{
    assert_rewritten("TURN a black mood=good", "TURN a black");
    assert_rewritten("OK MOVE h8 cost=1", "OK MOVE h8");
    assert_rewritten("WEATHER sunny", "");
    assert_rewritten("", "");
    assert_rewritten("MOVED 1 black", "");
    assert_rewritten("MOVED 1 black a27", "");
    assert_rewritten("START 1 black=a", "");
    assert_rewritten("CHAT - hello", "");
}

static void assert_address(const char *typed, const char *in_full)
{
    struct address address;
    struct problem problem;
    bool parsed = address_parse(typed, &address, &problem);

    assert_int_equal(parsed, in_full != NULL);
    if (parsed && in_full)
        assert_string_equal(address_in_full(address.host, address.port).text, in_full);
}

TEST(addresses)
{
    assert_address("box", "box:5555");
    assert_address("10.0.0.1:80", "10.0.0.1:80");
    assert_address("１０。0。0。1：80", "10.0.0.1:80");
    assert_address("::1", "[::1]:5555");
    assert_address("[::1]", "[::1]:5555");
    assert_address("[fe80::1%Eth0]:7", "[fe80::1%Eth0]:7");
    assert_address("", NULL);
    assert_address(":80", NULL);
    assert_address("box:", NULL);
    assert_address("box:65536", NULL);
    assert_address("[::1", NULL);
    assert_address("http://box", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_however_the_bytes_are_split),
        cmocka_unit_test(every_kind_of_message_reads_back_as_written),
        cmocka_unit_test(the_unknown_is_skipped_and_so_is_the_damaged),
        cmocka_unit_test(addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
