/* How long a Swiss round takes to pair. Every round of each tournament is timed, since large score
 * groups make the early ones hard, and past opponents and colours the late ones. */
#include "tests/bench/bench.h"

#include "common/base/util.h"
#include "tests/support/mock_swiss.h"

enum { TOURNAMENTS = 3, SWISS_ROUNDS = 30 };

/* The server does nothing else during one step. */
static double longest_step;

static void end_step(double *start)
{
    double now = now_seconds();

    longest_step = now - *start > longest_step ? now - *start : longest_step;
    *start = now;
}

static double time_round(struct mock_swiss *swiss)
{
    struct pair pairs[MOCK_MAX_PLAYERS / 2];
    double start = now_seconds();
    double step_start = start;
    struct swiss *pairing = swiss_new(swiss->players, swiss->count);

    REQUIRE(pairing);
    do
        end_step(&step_start);
    while (swiss_step(pairing));
    enum pairing_outcome outcome = swiss_result(pairing, pairs);
    swiss_free(pairing);
    end_step(&step_start);
    double seconds = now_seconds() - start;

    REQUIRE(outcome == PAIRING_MADE || outcome == PAIRING_MADE_PAST_COLOR_LIMITS);
    mock_swiss_play(swiss, pairs);
    return seconds;
}

static void time_tournaments(const char *name, struct mock_plan plan)
{
    static struct mock_swiss swiss;
    double all[TOURNAMENTS * SWISS_ROUNDS];
    double last[TOURNAMENTS];
    int slowest = 0;

    longest_step = 0;
    for (int i = 0; i < TOURNAMENTS * SWISS_ROUNDS; i++) {
        if (i % SWISS_ROUNDS == 0)
            mock_swiss_start(&swiss, plan, (uint64_t)i);
        all[i] = last[i / SWISS_ROUNDS] = time_round(&swiss) * 1000;
        slowest = all[i] > all[slowest] ? i : slowest;
    }
    printf("  %s: slowest %.1f ms (round %d)", name, all[slowest], slowest % SWISS_ROUNDS + 1);
    printf(", median %.1f ms, last round %.1f ms, longest step %.1f ms\n",
           median_of(all, COUNT_OF(all)), median_of(last, COUNT_OF(last)), longest_step * 1000);
}

void pairing_report(void)
{
    printf("Pairing a Swiss round, in %d tournaments of %d rounds each (target 1000 ms)\n",
           TOURNAMENTS, SWISS_ROUNDS);
    time_tournaments("500 rated players, 10% draws",
                     (struct mock_plan){.count = 500, .rating_spread = 1000, .draw_percent = 10});
    time_tournaments("499 unrated players, no draws", (struct mock_plan){.count = 499});
    time_tournaments("500 players, 5% absent, 90% draws",
                     (struct mock_plan){.count = 500, .draw_percent = 90, .absent_percent = 5});
    time_tournaments("100 rated players, 10% draws",
                     (struct mock_plan){.count = 100, .rating_spread = 1000, .draw_percent = 10});
}
