/* A load generator that plays whole games over loopback. Linux only. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : ((void)fprintf(stderr, "%s:%d: %s (errno %d)\n", __FILE__, __LINE__,            \
                                  #condition, errno),                                              \
                    exit(EXIT_FAILURE)))

enum { ROUNDS = 9 };

/* subjects.c: the servers under test. */
enum subject_kind { GOMOKUD, FLOOR, REDIS };

enum { DATABASE_COUNT = 2 };

struct subject {
    enum subject_kind kind;
    pid_t pid;
    int port;
    double start_seconds; /* until it listened */
};

void subjects_prepare(const char *build_directory);
void subjects_clean_up(void);
/* A database keeps its games from one start of gomokud to the next, until it is reset. */
void database_reset(int database, int stored_games);
struct subject subject_start(enum subject_kind kind, int database);
void subject_stop(const struct subject *subject);
/* Lets gomokud close its database, so that its next start has no log to recover. */
void subject_stop_gently(const struct subject *subject);
double subject_cpu_seconds(const struct subject *subject);
double subject_resident_kib(const struct subject *subject);
double now_seconds(void);

/* scripts.c: games that end in a five under both freestyle and renju. */
struct script {
    int length;
    char moves[225][4];
};

/* Returns where they came from. */
const char *scripts_load(void);
const struct script *script_number(unsigned number);

/* load.c */
struct load_plan {
    int games;
    int watchers; /* of the first game */
    bool renju;
};

struct load_result {
    double moves_per_cpu_second;
    double moves_per_second;
    double median_us, p99_us, slowest_us; /* from sending a move to the opponent's line */
    double watchers_median_us;
};

struct load;

struct load *load_connect(const struct subject *subject, const struct load_plan *plan);
struct load_result load_run(struct load *load, double seconds);
/* From now on a move a second in each game, rather than as fast as it goes. */
void load_set_paced(struct load *load);
/* Lets the replies that are on their way arrive, and plays no more. */
void load_rest(struct load *load);
void load_close(struct load *load);
/* Server CPU microseconds for one run of the lines, which get `replies` closing lines. Each has a
 * number in place of its %d. */
double load_time_command(const struct subject *subject, const char *format, int replies);

double median_of(double *values, size_t count);

/* scaling.c */
void scaling_report(void);

#endif
