/* usage: bench BUILD_DIRECTORY [PART...]. Each figure is the median of rounds in which the servers
 * take turns, so that a slow spell of the machine falls on all of them. */
#include "tests/bench/bench.h"

#include <string.h>
#include <unistd.h>

#include "common/base/util.h"

static const double seconds_a_round = 1;

enum { COMPARED_ROUNDS = 17 };
enum figure { PACE, DELAY_US, WATCHERS_DELAY_US, FIGURE_COUNT };

struct contender {
    enum subject_kind kind;
    struct load_plan plan;
    double figures[FIGURE_COUNT][COMPARED_ROUNDS];
};

static void run_round(struct contender *contender, int round)
{
    database_reset(0, 0);
    struct subject subject = subject_start(contender->kind, 0);
    struct load *load = load_connect(&subject, &contender->plan);
    load_run(load, contender->plan.games > 1 ? 2 : 0.2); /* until the games are at all stages */
    struct load_result result = load_run(load, seconds_a_round);

    subject_stop(&subject);
    load_close(load);
    contender->figures[PACE][round] = result.moves_per_cpu_second;
    contender->figures[DELAY_US][round] = result.median_us;
    contender->figures[WATCHERS_DELAY_US][round] = result.watchers_median_us;
}

static void compare(struct contender *contenders, size_t count)
{
    for (int round = 0; round < COMPARED_ROUNDS; round++)
        for (size_t i = 0; i < count; i++)
            run_round(&contenders[i], round);
}

static double median_figure(const struct contender *contender, enum figure figure)
{
    double values[COMPARED_ROUNDS];

    memcpy(values, contender->figures[figure], sizeof values);
    return median_of(values, COMPARED_ROUNDS);
}

/* Each round gives a ratio of its own, since the machine's speed drifts from one to the next. */
static void print_ratio(const struct contender *ours, const struct contender *theirs,
                        enum figure figure, const char *target)
{
    double ratios[COMPARED_ROUNDS];

    for (int round = 0; round < COMPARED_ROUNDS; round++)
        ratios[round] = ours->figures[figure][round] / theirs->figures[figure][round];
    double middle = median_of(ratios, COMPARED_ROUNDS); /* which sorts them */
    printf("%.2fx, half of the rounds %.2f to %.2f (target %s)\n", middle,
           ratios[COMPARED_ROUNDS / 4], ratios[COMPARED_ROUNDS * 3 / 4], target);
}

static void throughput(void)
{
    struct contender all[] = {{FLOOR, .plan = {.games = 1000}},
                              {GOMOKUD, .plan = {.games = 1000}},
                              {GOMOKUD, .plan = {.games = 1000, .renju = true}},
                              {REDIS, .plan = {.games = 1000}}};

    compare(all, COUNT_OF(all));
    printf("1,000 games, moves per server CPU-second\n  gomokud %.0f\n",
           median_figure(&all[1], PACE));
    printf("  floor %.0f: gomokud is ", median_figure(&all[0], PACE));
    print_ratio(&all[1], &all[0], PACE, "0.9");
    printf("  Redis %.0f: gomokud is ", median_figure(&all[3], PACE));
    print_ratio(&all[1], &all[3], PACE, "1.2");
    printf("  renju %.0f: against freestyle ", median_figure(&all[2], PACE));
    print_ratio(&all[2], &all[1], PACE, "0.85");
}

static void latency(void)
{
    struct contender all[] = {{GOMOKUD, .plan = {.games = 1}}, {FLOOR, .plan = {.games = 1}}};

    compare(all, COUNT_OF(all));
    printf("One game, median from a move to the opponent's line\n");
    printf("  gomokud %.1f us, floor %.1f us: ", median_figure(&all[0], DELAY_US),
           median_figure(&all[1], DELAY_US));
    print_ratio(&all[0], &all[1], DELAY_US, "2 or less");
}

static void fan_out(void)
{
    struct contender all[] = {{GOMOKUD, .plan = {.games = 1, .watchers = 5000}},
                              {FLOOR, .plan = {.games = 1, .watchers = 5000}}};

    compare(all, COUNT_OF(all));
    printf("One game with 5,000 watchers, moves per server CPU-second\n");
    printf("  gomokud %.1f, floor %.1f: ", median_figure(&all[0], PACE),
           median_figure(&all[1], PACE));
    print_ratio(&all[0], &all[1], PACE, "0.9");
    printf("  the opponent hears after %.0f us, the median watcher after %.0f us\n",
           median_figure(&all[0], DELAY_US), median_figure(&all[0], WATCHERS_DELAY_US));
}

static void crowd(void)
{
    double p99[ROUNDS];
    double rate = 0;
    double slowest = 0;

    database_reset(0, 0);
    struct subject subject = subject_start(GOMOKUD, 0);
    double empty_kib = subject_resident_kib(&subject);
    struct load *load = load_connect(&subject, &(struct load_plan){.games = 9000});
    load_run(load, 8); /* so that games end, and the journal is trimmed, while it is measured */
    load_set_pace(load, 1);
    for (int round = 0; round < ROUNDS; round++) {
        struct load_result result = load_run(load, 3);
        p99[round] = result.p99_us / 1000;
        rate += result.moves_per_second / ROUNDS;
        slowest = result.slowest_us > slowest ? result.slowest_us : slowest;
    }
    double middle = median_of(p99, ROUNDS);
    printf("9,000 games, a move a second each\n  p99 %.2f ms, worst round %.2f ms (target 10)\n",
           middle, p99[ROUNDS - 1]);
    printf("  %.0f moves a second; the slowest took %.1f ms\n", rate, slowest / 1000);
    printf("  %.2f KiB a connection, of %.0f in all (target 4)\n",
           (subject_resident_kib(&subject) - empty_kib) / 18000, subject_resident_kib(&subject));

    double cpu = subject_cpu_seconds(&subject);
    sleep(3);
    printf("  idle: %.3f ms of CPU in 3 s\n", (subject_cpu_seconds(&subject) - cpu) * 1000);
    subject_stop(&subject);
    load_close(load);
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"library", library_report}, /* first: a child's peak memory counts its parent's */
                 {"throughput", throughput},
                 {"latency", latency},
                 {"watchers", fan_out},
                 {"crowd", crowd},
                 {"neighbours", neighbours_report},
                 {"scaling", scaling_report},
                 {"club", club_report},
                 {"pairing", pairing_report},
                 {"solver", solver_report}};

    REQUIRE(argc >= 2);
    subjects_prepare(argv[1]);
    printf("Playing %s.\n", scripts_load());
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool wanted = argc == 2;
        for (int word = 2; word < argc; word++)
            wanted |= strcmp(argv[word], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
    }
    subjects_clean_up();
    return EXIT_SUCCESS;
}
