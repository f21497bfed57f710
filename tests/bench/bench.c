/* usage: bench BUILD_DIRECTORY [PART...]. Each figure is the median of rounds in which the servers
 * take turns, so that a slow spell of the machine falls on all of them. */
#include "tests/bench/bench.h"

#include <string.h>
#include <unistd.h>

#include "common/util.h"

static const double seconds_a_round = 1;

struct contender {
    enum subject_kind kind;
    struct load_plan plan;
    struct load_result median;
};

static struct load_result run_round(const struct contender *contender)
{
    database_reset(0, 0);
    struct subject subject = subject_start(contender->kind, 0);
    struct load *load = load_connect(&subject, &contender->plan);
    load_run(load, 0.5); /* until the games are at all stages */
    struct load_result result = load_run(load, seconds_a_round);

    subject_stop(&subject);
    load_close(load);
    return result;
}

static void compare(struct contender *contenders, size_t count)
{
    double figures[4][3][ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            struct load_result result = run_round(&contenders[i]);
            figures[i][0][round] = result.moves_per_cpu_second;
            figures[i][1][round] = result.median_us;
            figures[i][2][round] = result.watchers_median_us;
        }
    }
    for (size_t i = 0; i < count; i++)
        contenders[i].median =
            (struct load_result){.moves_per_cpu_second = median_of(figures[i][0], ROUNDS),
                                 .median_us = median_of(figures[i][1], ROUNDS),
                                 .watchers_median_us = median_of(figures[i][2], ROUNDS)};
}

static void throughput(void)
{
    struct contender all[] = {{GOMOKUD, .plan = {.games = 1000}},
                              {FLOOR, .plan = {.games = 1000}},
                              {REDIS, .plan = {.games = 1000}},
                              {GOMOKUD, .plan = {.games = 1000, .renju = true}}};

    compare(all, COUNT_OF(all));
    double ours = all[0].median.moves_per_cpu_second;
    printf("1,000 games, moves per server CPU-second\n  gomokud %.0f\n", ours);
    printf("  floor %.0f: gomokud is %.2fx (target 0.9)\n", all[1].median.moves_per_cpu_second,
           ours / all[1].median.moves_per_cpu_second);
    printf("  Redis %.0f: gomokud is %.2fx (target 1.2)\n", all[2].median.moves_per_cpu_second,
           ours / all[2].median.moves_per_cpu_second);
    printf("  renju %.0f: %.2fx freestyle (target 0.85)\n", all[3].median.moves_per_cpu_second,
           all[3].median.moves_per_cpu_second / ours);
}

static void latency(void)
{
    struct contender all[] = {{GOMOKUD, .plan = {.games = 1}}, {FLOOR, .plan = {.games = 1}}};

    compare(all, COUNT_OF(all));
    printf("One game, median from a move to the opponent's line\n  gomokud %.1f us, floor %.1f us: "
           "%.2fx (target 2 or less)\n",
           all[0].median.median_us, all[1].median.median_us,
           all[0].median.median_us / all[1].median.median_us);
}

static void fan_out(void)
{
    struct contender all[] = {{GOMOKUD, .plan = {.games = 1, .watchers = 5000}},
                              {FLOOR, .plan = {.games = 1, .watchers = 5000}}};

    compare(all, COUNT_OF(all));
    printf("One game with 5,000 watchers, moves per server CPU-second\n  gomokud %.1f, floor %.1f: "
           "%.2fx (target 0.9)\n",
           all[0].median.moves_per_cpu_second, all[1].median.moves_per_cpu_second,
           all[0].median.moves_per_cpu_second / all[1].median.moves_per_cpu_second);
    printf("  the opponent hears after %.0f us, the median watcher after %.0f us\n",
           all[0].median.median_us, all[0].median.watchers_median_us);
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
    load_set_paced(load);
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
    } parts[] = {{"throughput", throughput},
                 {"latency", latency},
                 {"watchers", fan_out},
                 {"crowd", crowd},
                 {"scaling", scaling_report}};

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
