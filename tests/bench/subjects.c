#define _GNU_SOURCE /* NOLINT: the name is glibc's, and brings CPU affinity */

#include <arpa/inet.h>
#include <sched.h>
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"
#include "tests/bench/bench.h"

static char gomokud[512], relay[512], databases[DATABASE_COUNT][512];

static double seconds_on(clockid_t clock)
{
    struct timespec now;

    REQUIRE(clock_gettime(clock, &now) == 0);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double now_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double subject_cpu_seconds(const struct subject *subject)
{
    clockid_t clock;

    REQUIRE(clock_getcpuclockid(subject->pid, &clock) == 0); /* all of its threads */
    return seconds_on(clock);
}

double subject_resident_kib(const struct subject *subject)
{
    char text[64];

    text_format(text, sizeof text, "/proc/%d/statm", (int)subject->pid);
    FILE *file = fopen(text, "r");
    REQUIRE(file && fgets(text, sizeof text, file) && fclose(file) == 0);
    return strtod(text + strcspn(text, " "), NULL) * (double)sysconf(_SC_PAGESIZE) / 1024;
}

double subject_peak_kib(const struct subject *subject)
{
    char path[64];
    char line[256] = "";

    text_format(path, sizeof path, "/proc/%d/status", (int)subject->pid);
    FILE *file = fopen(path, "r");
    while (!strstr(line, "VmHWM:"))
        REQUIRE(file && fgets(line, sizeof line, file));
    REQUIRE(fclose(file) == 0);
    text_format(path, sizeof path, "/proc/%d/clear_refs", (int)subject->pid);
    file = fopen(path, "w");
    REQUIRE(file && fputs("5", file) >= 0 && fclose(file) == 0); /* which resets the peak */
    return strtod(line + strlen("VmHWM:"), NULL);
}

const char *database_path(int database)
{
    return databases[database];
}

double database_kib(int database)
{
    struct stat status;

    REQUIRE(stat(databases[database], &status) == 0);
    return (double)status.st_size / 1024;
}

/* On a machine with one core this fails, and the two share it. */
static void run_on_core(size_t core)
{
    cpu_set_t cores;

    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

static const char *directory;

const char *subjects_directory(void)
{
    return directory;
}

void subjects_prepare(const char *build_directory)
{
    struct rlimit files;
    char *build = realpath(build_directory, NULL);
    char data[512];

    /* So that the servers leave their admin files there, and not with the user's own. */
    REQUIRE(build);
    text_format(data, sizeof data, "%s/tests", build);
    free(build);
    REQUIRE(setenv("XDG_DATA_HOME", data, true) == 0);
    directory = build_directory;
    text_format(gomokud, sizeof gomokud, "%s/gomokud", build_directory);
    text_format(relay, sizeof relay, "%s/tests/relay", build_directory);
    for (int i = 0; i < DATABASE_COUNT; i++)
        text_format(databases[i], sizeof databases[i], "%s/tests/bench%d.db", build_directory, i);
    REQUIRE(getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_max >= 19900);
    files.rlim_cur = files.rlim_max;
    REQUIRE(setrlimit(RLIMIT_NOFILE, &files) == 0 && signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    run_on_core(1);
}

static void database_delete(int database)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    char path[sizeof databases[0] + 8];

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        text_format(path, sizeof path, "%s%s", databases[database], endings[i]);
        REQUIRE(unlink(path) == 0 || errno == ENOENT);
    }
}

void subjects_clean_up(void)
{
    for (int i = 0; i < DATABASE_COUNT; i++)
        database_delete(i);
}

/* Playing a million games would take most of an hour, so they are written directly. */
void database_reset(int database, int stored_games)
{
    char sql[1024];
    sqlite3 *db;

    database_delete(database);
    if (stored_games == 0)
        return;
    struct subject maker = subject_start(GOMOKUD, database);
    subject_stop(&maker);
    text_format(
        sql, sizeof sql,
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        " INSERT INTO games (number, room, options, key, black, white, started, ended, winner, "
        "reason, moves, history)"
        " SELECT i, 'old', ' size=15 win=5 rule=freestyle opening=free time=none undo=ask', '',"
        " 'old' || (i %% %d), 'elder' || (i %% 997), i, i, 'black', 'line', 9,"
        " ' h8 a1 h9 a2 h10 a3 h11 a4 h12' FROM n;"
        "INSERT INTO standings (name, wins, losses, draws, latest)"
        " SELECT black, count(*), 0, 0, max(ended) FROM games GROUP BY black",
        stored_games, stored_games / 50);
    REQUIRE(sqlite3_open(databases[database], &db) == SQLITE_OK);
    REQUIRE(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK && sqlite3_close(db) == SQLITE_OK);
    sync();
}

static int find_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    REQUIRE(bind(fd, (struct sockaddr *)&address, size) == 0);
    REQUIRE(getsockname(fd, (struct sockaddr *)&address, &size) == 0 && close(fd) == 0);
    return ntohs(address.sin_port);
}

static void become(enum subject_kind kind, const char *database, int redis_port)
{
    char port[8];

    text_format(port, sizeof port, "%d", redis_port);
    run_on_core(0);
    REQUIRE(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0);
    if (kind == GOMOKUD)
        execl(gomokud, gomokud, "--listen", "127.0.0.1", "--port", "0", "--db", database,
              "--no-discovery", "--web-port", "0", "--quiet", "--rate", "0", "--max-clients", "0",
              "--max-per-address", "0", NULL);
    else if (kind == GOMOKUD_WITH_LIMITS)
        execl(gomokud, gomokud, "--listen", "127.0.0.1", "--port", "0", "--db", database,
              "--no-discovery", "--web-port", "0", "--quiet", NULL);
    else if (kind == FLOOR)
        execl(relay, relay, NULL);
    else
        execlp("redis-server", "redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "",
               NULL);
    perror("bench: can't start a server");
    _exit(EXIT_FAILURE);
}

struct subject subject_start(enum subject_kind kind, int database)
{
    struct subject subject = {kind, .port = kind == REDIS ? find_free_port() : 0};
    double began = now_seconds();
    char line[512] = "";
    int output[2];

    REQUIRE(fflush(stdout) == 0 && pipe(output) == 0 && (subject.pid = fork()) >= 0);
    if (subject.pid == 0) {
        REQUIRE(dup2(output[1], STDOUT_FILENO) >= 0);
        become(kind, databases[database], subject.port);
    }
    FILE *said = fdopen(output[0], "r");
    REQUIRE(said && close(output[1]) == 0);
    while (!strstr(line, kind == REDIS ? "Ready to accept" : "listening on"))
        REQUIRE(fgets(line, sizeof line, said));
    subject.start_seconds = now_seconds() - began;
    if (kind != REDIS)
        subject.port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    if (kind == GOMOKUD_WITH_LIMITS) {
        REQUIRE(fgets(line, sizeof line, said) && strstr(line, "web on"));
        subject.web_port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    }
    REQUIRE(fclose(said) == 0);
    return subject;
}

static void stop_with(const struct subject *subject, int number)
{
    REQUIRE(kill(subject->pid, number) == 0 && waitpid(subject->pid, NULL, 0) == subject->pid);
}

void subject_stop_gently(const struct subject *subject)
{
    stop_with(subject, SIGTERM);
}

void subject_stop(const struct subject *subject)
{
    stop_with(subject, SIGKILL);
}
