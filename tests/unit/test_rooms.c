/* What the core offers to code that runs games with no command behind it. */
#include "tests/unit/unit.h"

#include "common/base/text.h"
#include "server/core/results.h"
#include "server/core/room/room.h"

enum { GRACE_S = 5 };

static struct rig rig;
static struct session *ann, *ben;

static struct session *arrive(const char *lines)
{
    struct session *session = rig_connect(&rig, "a");

    rig_say(&rig, session, lines);
    return session;
}

static void open_rig(void)
{
    rig_open(&rig, &(struct core_config){.grace_seconds = GRACE_S, .max_rooms = 2}, 1);
    ann = arrive("NAME ann\n");
    ben = arrive("NAME ben\n");
}

static int games_ended;

static void count_game(struct room *room)
{
    const char *unread = buffer_text(core_output(ann));

    assert_true(room->state == ROOM_OVER && room->seats[0].taken && room->seats[1].taken);
    assert_has(unread, "SCORE ann");
    assert_null(strstr(unread, "OK WAIT over"));
    games_ended++;
    results_record(room);
}

TEST(every_kind_of_ending_reaches_the_hook_once)
{
    static const struct {
        const char *options, *by_ann, *by_ben, *result;
    } endings[] = {
        {"white_stones=a1,a2", "", "a3\n", "white line"},
        {"", "", "RESIGN\n", "black resign"},
        {"", "", "LEAVE\n", "black resign"},
        {"", "", "ABORT\n", "draw aborted"},
        {"", "DRAW\n", "DRAW\n", "draw agreed"},
        {"time=0.05+0", "", "", "black time"},
        {"", "", "QUIT\n", "black abandoned"},
    };
    char lines[128];

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        open_rig();
        rig.core->on_game_end = count_game;
        games_ended = 0;
        text_format(lines, sizeof lines, "JOIN r size=3 first=white %s\n", endings[i].options);
        rig_say(&rig, ann, lines);
        rig_say(&rig, ben, "JOIN r\n");
        rig_say(&rig, ann, endings[i].by_ann);
        rig_say(&rig, ann, "WAIT over\n");
        rig_say(&rig, ben, endings[i].by_ben);
        rig.now += GRACE_S * 1000L;

        const char *heard = rig_say(&rig, ann, "");
        assert_has(heard, endings[i].result);
        assert_has(heard, "OK WAIT over");
        assert_int_equal(games_ended, 1);
        rig_close(&rig);
    }
}

TEST(a_command_never_finds_the_room_that_the_one_before_it_emptied)
{
    open_rig();
    const char *heard = rig_say(&rig, ann, "JOIN r size=9\nLEAVE\nLIST\nJOIN r size=7\n");
    assert_has(heard, "OK LIST 0\nROOM r state=waiting size=7");
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_ending_reaches_the_hook_once),
        cmocka_unit_test(a_command_never_finds_the_room_that_the_one_before_it_emptied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
