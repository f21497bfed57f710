/* A server with years of a very large club behind it: its upgrade and its start, what each question
 * costs, and whether the longest jobs hold up the games. */
#include <sqlite3.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/server.h"
#include "server/store/store.h"
#include "tests/bench/bench.h"

/* Member n is "m", n % NAMES_IN_GROUP, a dash and n / NAMES_IN_GROUP, so that each round can ask
 * about a group of names that is in no cache. */
enum { MEMBERS = 100000, NAMES_IN_GROUP = 2000 };
enum { STORED_GAMES = 1000000, SECONDS_BETWEEN_GAMES = 60, RATED_GAMES_EACH = 20 };
enum { EVENING_S = 4 * 60 * 60, DAY_S = 24 * 60 * 60 };
enum { RUNNING_GAMES = 100, MOVES_PER_SECOND = 4, SCENE_SECONDS = 6 };

#define CODE "k7m2-9xq4-p3wd"
#define ADMIN_KEY "bench"

static long long last_game_ended;

static void copy_released_file(const char *ending)
{
    char path[600];
    char bytes[4096];

    text_format(path, sizeof path, "tests/released/fef0766/server.db%s", ending);
    FILE *from = fopen(path, "r");
    text_format(path, sizeof path, "%s%s", database_path(0), ending);
    FILE *to = fopen(path, "w");
    REQUIRE(from && to);
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, from)) > 0;)
        REQUIRE(fwrite(bytes, 1, count, to) == count);
    REQUIRE(fclose(from) == 0 && fclose(to) == 0);
}

/* Opponents are scattered over all members, which is the worst case for every cache. */
static void write_games_as_released(void)
{
    sqlite3 *db;
    char *sql = sqlite3_mprintf(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
        "DELETE FROM rooms; DELETE FROM games; DELETE FROM journal; DELETE FROM standings;"
        "WITH RECURSIVE sizes(members, in_group, games, gap, now) AS (VALUES (%d, %d, %d, %d, "
        "%lld)),"
        " n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n, sizes WHERE i < games),"
        " paired AS (SELECT i, in_group, now - (games - i) * gap AS ended, i * 7919 %% members AS "
        "a,"
        "  (i * 7919 + 1 + i * i %% 99989) %% members AS b FROM n, sizes)"
        " INSERT INTO games SELECT i, 'old',"
        " ' size=15 win=5 rule=freestyle opening=free time=none undo=ask', '',"
        " 'm' || (a %% in_group) || '-' || (a / in_group), 'm' || (b %% in_group) || '-' || (b / "
        "in_group),"
        " ended - 600, ended, 'black', 'line', 9, ' h8 a1 h9 a2 h10 a3 h11 a4 h12' FROM paired;"
        "INSERT INTO standings SELECT name, sum(won), sum(NOT won), 0 FROM"
        " (SELECT black AS name, 1 AS won FROM games UNION ALL SELECT white, 0 FROM games)"
        " GROUP BY name",
        MEMBERS, NAMES_IN_GROUP, STORED_GAMES, SECONDS_BETWEEN_GAMES, last_game_ended);

    database_reset(0, 0);
    copy_released_file("");
    copy_released_file("-wal");
    REQUIRE(sql && sqlite3_open(database_path(0), &db) == SQLITE_OK);
    REQUIRE(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK && sqlite3_close(db) == SQLITE_OK);
    sqlite3_free(sql);
    sync();
}

static void add_member(const struct fact_sink *facts, int number)
{
    char name[16];

    text_format(name, sizeof name, "m%d-%d", number / (MEMBERS / NAMES_IN_GROUP),
                number % (MEMBERS / NAMES_IN_GROUP));
    facts->claim_made(facts->context, &(struct claim_fact){name, name, CODE, "10.0.0.1", 1});
    for (int game = 1; game <= RATED_GAMES_EACH; game++)
        facts->rating_changed(
            facts->context,
            &(struct rating_fact){.canonical = name,
                                  .rule = number % 4 ? "freestyle" : "renju",
                                  .rating = 1000 + (number * 7919 + game) % MEMBERS / 100.0,
                                  .deviation = 90,
                                  .volatility = 0.06,
                                  .games = game,
                                  .game = game});
}

static void add_members(void)
{
    struct core_services services;
    struct problem problem;
    bool in_use;
    struct store *store =
        store_open(&(struct store_config){.path = database_path(0)}, &in_use, &problem);

    REQUIRE(store);
    store_serve(store, &services);
    for (int number = 0; number < MEMBERS; number++) {
        add_member(&services.facts, number);
        if (number % 1000 == 999)
            REQUIRE(store_commit(store, &problem) == COMMIT_DONE);
    }
    store_close(store);
    sync();
}

static void report_start(const char *title)
{
    struct subject subject = subject_start(GOMOKUD, 0);

    printf("  %-26s%6.2f s, %6.2f s of CPU; %4.0f MiB of memory, at most %4.0f;", title,
           subject.start_seconds, subject_cpu_seconds(&subject),
           subject_resident_kib(&subject) / 1024, subject_peak_kib(&subject) / 1024);
    subject_stop_gently(&subject);
    printf(" a file of %.0f MiB\n", database_kib(0) / 1024);
}

/* A question ends in a time so many seconds ago, or in the number of a group of names. */
static const struct question_cost {
    const char *title, *start, *end;
    int seconds_ago;
} questions[] = {
    {"signing in", "NAME m%d-", " code=" CODE, 0},
    {"RATINGS", "RATINGS", NULL, 0},
    {"RATINGS rule=", "RATINGS rule=renju", NULL, 0},
    {"RATINGS page=100", "RATINGS page=100", NULL, 0},
    {"RATINGS name", "RATINGS m%d-", "", 0},
    {"PROFILE name", "PROFILE m%d-", "", 0},
    {"STANDINGS", "STANDINGS", NULL, 0},
    {"STANDINGS name since=", "STANDINGS m%d-", " since=1", 0},
    {"STANDINGS since= an hour", "STANDINGS since=", "", 60 * 60},
    {"STANDINGS since= 4 hours", "STANDINGS since=", "", EVENING_S},
    {"STANDINGS since= a year", "STANDINGS since=", "", 365 * DAY_S},
};

static double time_question(const struct subject *subject, const struct question_cost *question,
                            int round)
{
    char line[128];

    if (question->end)
        text_format(line, sizeof line, "%s%lld%s\n", question->start,
                    question->seconds_ago ? last_game_ended - question->seconds_ago : round,
                    question->end);
    else
        text_format(line, sizeof line, "%s\n", question->start);
    return load_time_command(subject, line, 1);
}

static void report_questions(void)
{
    struct subject subject = subject_start(GOMOKUD, 0);
    double costs[COUNT_OF(questions)][ROUNDS];

    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < COUNT_OF(questions); i++)
            costs[i][round] = time_question(&subject, &questions[i], round);
    subject_stop_gently(&subject);
    printf("  Server CPU in us, and its range over the rounds (target 1,000)\n");
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        double middle = median_of(costs[i], ROUNDS); /* which sorts them */
        printf("  %-26s%6.0f (%.0f to %.0f)\n", questions[i].title, middle, costs[i][0],
               costs[i][ROUNDS - 1]);
    }
}

static void report_games(struct load *load, const char *beside)
{
    struct load_result games = load_run(load, SCENE_SECONDS);

    printf("  %-26s%6.1f%8.1f\n", beside, games.p99_us / 1000, games.slowest_us / 1000);
}

static void report_games_beside(const struct subject *subject, struct load *load, const char *title,
                                const struct group *group)
{
    struct groups groups = groups_connect(subject, (const struct group[]){*group, {0}});

    groups_start(&groups);
    report_games(load, title);
    groups_stop(&groups);
}

/* It copies again and again, until the games have been measured. */
static void report_games_beside_backups(struct load *load)
{
    struct problem problem;
    int status;
    pid_t pid;

    REQUIRE(fflush(stdout) == 0 && (pid = fork()) >= 0);
    if (pid == 0) {
        double began = now_seconds();
        int copies = 0;
        for (; now_seconds() - began < SCENE_SECONDS; copies++) {
            database_reset(1, 0);
            REQUIRE(server_back_up(database_path(0), database_path(1), &problem));
        }
        printf("    a backup took %.1f s\n", (now_seconds() - began) / copies);
        exit(EXIT_SUCCESS);
    }
    report_games(load, "a backup");
    REQUIRE(fflush(stdout) == 0 && waitpid(pid, &status, 0) == pid && status == 0);
}

/* Both crowds fit in one address's limit, since the first is still leaving as the second comes. */
static void report_stalls(void)
{
    char prune[64];

    REQUIRE(setenv("GOMOKU_ADMIN_KEY", ADMIN_KEY, true) == 0);
    struct subject subject = subject_start(GOMOKUD_WITH_LIMITS, 0);
    struct load *load = load_connect(&subject, &(struct load_plan){.games = RUNNING_GAMES});
    load_set_pace(load, MOVES_PER_SECOND);
    printf(
        "  The delay of a move in %d games, in ms: p99 and slowest (targets 10 and 50), beside\n",
        RUNNING_GAMES);
    report_games(load, "nothing");
    report_games_beside(&subject, load, "100 ask STANDINGS since=1",
                        &(struct group){100, .lines = "STANDINGS since=1\n", 64});
    report_games_beside(&subject, load, "100 ask RATINGS page=100",
                        &(struct group){100, .lines = "RATINGS page=100\n", 64});
    report_games_beside_backups(load);
    text_format(prune, sizeof prune, "ADMIN prune before=%lld force=yes\n", last_game_ended);
    report_games_beside(
        &subject, load, "pruning",
        &(struct group){1, "ADMIN login " ADMIN_KEY "\n", prune, 1, .sending = ASKS});
    subject_stop(&subject);
    load_close(load);
}

void club_report(void)
{
    last_game_ended = time(NULL);
    printf("A club of 100,000 names, with a million games, one a minute\n");
    write_games_as_released();
    report_start("upgrade from the release");
    report_start("start with no claims");
    add_members();
    report_start("start with all claimed");
    report_questions();
    report_stalls();
}
