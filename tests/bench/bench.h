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
enum subject_kind { GOMOKUD, GOMOKUD_WITH_LIMITS, FLOOR, REDIS };

enum { DATABASE_COUNT = 2 };

struct subject {
    enum subject_kind kind;
    pid_t pid;
    int port, web_port;
    double start_seconds; /* until it listened */
};

void subjects_prepare(const char *build_directory);
const char *subjects_directory(void);
void subjects_clean_up(void);
/* A database keeps its games from one start of gomokud to the next, until it is reset. */
void database_reset(int database, int stored_games);
struct subject subject_start(enum subject_kind kind, int database);
void subject_stop(const struct subject *subject);
/* Lets gomokud close its database, so that its next start has no log to recover. */
void subject_stop_gently(const struct subject *subject);
double subject_cpu_seconds(const struct subject *subject);
double subject_resident_kib(const struct subject *subject);
/* The most that it has had since the last call. */
double subject_peak_kib(const struct subject *subject);
const char *database_path(int database);
double database_kib(int database);
double now_seconds(void);

/* scripts.c: games that end in a five under both freestyle and renju. */
struct script {
    int length;
    char moves[225][4];
};

/* Returns where they came from. */
const char *scripts_load(void);
/* A file of GOMOKU_TEST_DATA, or NULL. */
FILE *test_data_open(const char *name);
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
/* From now on so many moves a second in each game, rather than as fast as it goes. */
void load_set_pace(struct load *load, int moves_per_second);
/* Lets the replies that are on their way arrive, and plays no more. */
void load_rest(struct load *load);
void load_close(struct load *load);
/* Server CPU microseconds for one run of the lines, which get `replies` closing lines. Each has a
 * number in place of its %d. */
double load_time_command(const struct subject *subject, const char *format, int replies);

double median_of(double *values, size_t count);

/* groups.c: connections that misbehave, or that suffer from it, in a process of their own. */
enum reading { READS, READS_SLOWLY /* 1 Mbit/s */, NEVER_READS };
enum sending {
    FLOODS,     /* repeats its lines for as long as the server takes them */
    ASKS,       /* sends them again once they have been answered, and times that */
    HANGS_UP,   /* sends them, resets the connection, and connects again */
    RECONNECTS, /* sends them, and connects again once the server has closed */
};

struct group {
    int count;
    const char *setup; /* sent first, and answered before anything is measured */
    const char *lines; /* or NULL */
    int repeats;       /* of the lines, in one sending */
    enum sending sending;
    enum reading reading;
    bool is_bystander; /* each then has an address of its own; all others share one */
    bool uses_http;
};

struct groups_result {
    int bystanders_dropped;
    long replies;          /* that the one address has read */
    double slowest_answer; /* for a group that ASKS, in seconds */
};

struct groups {
    pid_t pid;
    int fd;
};

/* The list ends with a count of 0. Returns once all are set up. */
struct groups groups_connect(const struct subject *subject, const struct group *list);
void groups_start(const struct groups *groups);
struct groups_result groups_stop(const struct groups *groups);
/* Each is left waiting, with its player away. */
void groups_open_rooms(const struct subject *subject, int count);

/* club.c */
void club_report(void);

/* library.c */
void library_report(void);

/* neighbours.c */
void neighbours_report(void);

/* pairing.c */
void pairing_report(void);

/* solver.c */
void solver_report(void);

/* scaling.c */
void scaling_report(void);

#endif
