/* How costs grow with the games that are running, and with those that are stored. A small server
 * and a large one run side by side and take turns, since the machine's speed drifts by more than
 * the growth that is looked for. */
#include "tests/bench/bench.h"

enum cost { MOVE, JOIN, GAMES, GAMES_BY_NAME, STANDINGS, START_UP, COST_COUNT };
enum { SMALL, LARGE, SIZE_COUNT };

struct trial {
    int games, stored;
    struct subject subject;
    struct load *load;
    double bare_start_seconds;        /* of the small server, before it had running games */
    double costs[COST_COUNT][ROUNDS]; /* in microseconds */
};

static double measure(struct trial *trial, int database, enum cost cost)
{
    static const char *const commands[COST_COUNT] = {[JOIN] = "JOIN size=9\nLEAVE\n",
                                                     [GAMES] = "GAMES\n",
                                                     [GAMES_BY_NAME] = "GAMES old%d\n",
                                                     [STANDINGS] = "STANDINGS\n"};

    if (cost == MOVE)
        return 1e6 / load_run(trial->load, 1).moves_per_cpu_second;
    if (cost != START_UP)
        return load_time_command(&trial->subject, commands[cost], cost == JOIN ? 2 : 1);
    struct subject restarted = subject_start(GOMOKUD, database);
    subject_stop_gently(&restarted);
    return (restarted.start_seconds - trial->bare_start_seconds) * 1e6 / trial->games;
}

static void take_turns(struct trial trials[SIZE_COUNT], enum cost cost)
{
    for (int round = 0; round < ROUNDS; round++)
        for (int size = 0; size < SIZE_COUNT; size++)
            trials[size].costs[cost][round] = measure(&trials[size], size, cost);
}

static void run_trials(struct trial trials[SIZE_COUNT])
{
    /* Both start first, so that neither inherits the other's clients. */
    for (int size = 0; size < SIZE_COUNT; size++) {
        database_reset(size, trials[size].stored);
        trials[size].subject = subject_start(GOMOKUD, size);
        trials[size].bare_start_seconds = trials[SMALL].subject.start_seconds;
    }
    for (struct trial *trial = trials; trial < trials + SIZE_COUNT; trial++) {
        trial->load = load_connect(&trial->subject, &(struct load_plan){.games = trial->games});
        load_run(trial->load, trial->games > 1000 ? 6 : 1); /* until games are at all stages */
    }
    for (enum cost cost = 0; cost < START_UP; cost++)
        take_turns(trials, cost);
    for (int size = 0; size < SIZE_COUNT; size++) {
        subject_stop(&trials[size].subject);
        load_close(trials[size].load);
    }
    take_turns(trials, START_UP);
}

static void report(const char *title, int games, int stored)
{
    static const char *const names[COST_COUNT] = {
        "a move", "JOIN and LEAVE", "GAMES", "GAMES name", "STANDINGS", "start-up, a game"};
    struct trial trials[SIZE_COUNT] = {{.games = 900, .stored = 100000},
                                       {.games = games, .stored = stored}};

    run_trials(trials);
    printf("%s: cost in us, and its growth (target under 25%%)\n", title);
    for (enum cost cost = 0; cost < COST_COUNT; cost++) {
        double small = median_of(trials[SMALL].costs[cost], ROUNDS);
        double large = median_of(trials[LARGE].costs[cost], ROUNDS);
        printf("  %-18s%8.1f%8.1f %+5.0f%%\n", names[cost], small, large,
               (large / small - 1) * 100);
    }
}

void scaling_report(void)
{
    report("From 900 to 9,000 running games", 9000, 100000);
    report("From 100,000 to 1,000,000 stored games", 900, 1000000);
}
