/* Dates and times as people type them. */
#include <stdlib.h>
#include <time.h>

#include "common/base/when.h"
#include "tests/unit/unit.h"

/* The tests are in Beijing, at 21:00 on Saturday, 26 December 2026. */
enum { HOUR = 3600, DAY = 24 * HOUR, TODAY = 1798214400, NOW = TODAY + 21 * HOUR };

static void expect_all(const char *const texts[], int64_t expected)
{
    for (; *texts; texts++) {
        struct problem problem = {""};
        int64_t when = 0;
        if (!when_parse(*texts, NOW, &when, &problem) || when != expected)
            fail_msg("%s is off by %lld s %s", *texts, (long long)(when - expected), problem.text);
    }
}

#define EXPECT(expected, ...) expect_all((const char *const[]){__VA_ARGS__, NULL}, expected)

static void expect_refusal(const char *text, const char *cause)
{
    struct problem problem;
    int64_t when;

    if (when_parse(text, NOW, &when, &problem))
        fail_msg("%s is accepted", text);
    assert_has(problem.text, cause);
}

TEST(every_spelling_of_a_day_is_its_local_midnight)
{
    EXPECT(TODAY, "today", " Today ", "今天", "Dec 26", "1798214400");
    EXPECT(TODAY - DAY, "yesterday", "昨天", "2026-12-25", "2026/12/25", "2026.12.25", "20261225",
           "２０２６－１２－２５", "2026年12月25日", "12月25号", "25/12/2026", "12/25/2026",
           "25.12.2026", "25 Dec 2026", "25-DEC-2026", "December 25th, 2026", "Fri, 25 Dec 2026",
           "Dec. 25", "12/25", "2026 Dec 25");
    EXPECT(TODAY - 14 * DAY, "12/12/2026");
    EXPECT(TODAY - 364 * DAY, "27 Dec");
}

TEST(a_time_of_day_is_local_unless_it_has_a_zone)
{
    EXPECT(TODAY - DAY + 19 * HOUR + 1800, "2026-12-25 19:30", "2026-12-25T19:30:00",
           "12/25/2026 7:30 PM", "yesterday at 7:30pm", "2026-12-25T11:30:00.000Z",
           "2026-12-25T12:30+01:00", "Fri, 25 Dec 2026 06:30:00 -0500", "12月25日 19：30",
           "Fri Dec 25 11:30:00 UTC 2026", "12/25/2026,\u00a07:30\u202fPM", "12月25日\u300019:30");
    EXPECT(TODAY + 19 * HOUR, "19:00", "7pm");
    EXPECT(TODAY - 2 * HOUR, "22:00");
    EXPECT(TODAY, "12am");
}

TEST(a_span_counts_back_from_now)
{
    EXPECT(NOW - 3 * HOUR, "3h", "3 hours ago", "180m", "2h60min", "3小时", "３小时前");
    EXPECT(NOW - 7 * DAY, "7d", "1w", "7天");
    EXPECT(0, "9999999999w");
}

TEST(what_is_unclear_is_refused_with_its_cause)
{
    static const char *const nonsense[] = {
        "",     "soon",        "3",
        "Dec",  "1.5h",        "25:00",
        "13pm", "today today", "2026-12",
        "-",    "3h 5",        "ago",
        "1:",   "99999999999", "- - - - - - - - - - - - - - - - - - - - - - - - - -"};
    struct problem problem;
    int64_t when;

    expect_refusal("01/02/2026", "either number could be the month");
    expect_refusal("3.4", "either number could be the month");
    expect_refusal("25/12/26", "four digits");
    expect_refusal("2026-02-29", "no such day");
    expect_refusal("2026-13-01", "no such day");
    for (size_t i = 0; i < COUNT_OF(nonsense); i++)
        if (when_parse(nonsense[i], NOW, &when, &problem))
            fail_msg("'%s' is accepted", nonsense[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_day_is_its_local_midnight),
        cmocka_unit_test(a_time_of_day_is_local_unless_it_has_a_zone),
        cmocka_unit_test(a_span_counts_back_from_now),
        cmocka_unit_test(what_is_unclear_is_refused_with_its_cause),
    };

    if (setenv("TZ", "CST-8", 1) != 0)
        return EXIT_FAILURE;
    tzset();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
