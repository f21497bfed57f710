/* The store on a real file: the locks that SQLite takes, and what it keeps for a club. */
#include "tests/unit/unit.h"

#include <pthread.h>
#include <sched.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"
#include "tests/support/stored_club.h"

/* https://www.sqlite.org/walformat.html#locks */
enum { WRITE_LOCK = 0, CHECKPOINT_LOCK = 1 };

static sqlite3_vfs *system_vfs;
static sqlite3_io_methods system_methods, watched_methods;
static pthread_t committer;
static atomic_int checkpoints, commits_beside_one;
static atomic_bool is_checkpointing, has_finished;

/* A checkpoint on another thread is held open until a commit meets it, so no luck is needed. */
static int watch_lock(sqlite3_file *file, int lock, int count, int flags)
{
    int status = system_methods.xShmLock(file, lock, count, flags);
    bool taken = status == SQLITE_OK && flags == (SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE);

    commits_beside_one += lock == WRITE_LOCK && taken && is_checkpointing;
    if (lock != CHECKPOINT_LOCK || count != 1)
        return status;
    is_checkpointing = taken;
    while (!pthread_equal(pthread_self(), committer) && commits_beside_one == 0 && !has_finished)
        sched_yield();
    checkpoints += taken;
    return status;
}

static int open_watched(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    int status = system_vfs->xOpen(vfs, name, file, flags, got);

    if (status == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB)) {
        watched_methods = system_methods = *file->pMethods;
        watched_methods.xShmLock = watch_lock;
        file->pMethods = &watched_methods;
    }
    return status;
}

static void watch_locks(void)
{
    static sqlite3_vfs watched;

    committer = pthread_self();
    system_vfs = sqlite3_vfs_find(NULL);
    watched = *system_vfs;
    watched.zName = "watched";
    watched.xOpen = open_watched;
    assert_int_equal(sqlite3_vfs_register(&watched, true), SQLITE_OK);
}

/* Before 3.51.3, SQLite can corrupt the file then: https://www.sqlite.org/wal.html#walresetbug */
TEST(no_checkpoint_runs_beside_a_commit)
{
    enum { CHECKPOINTS = 3, MAX_GAMES = 100000 };
    char path[] = "/tmp/gomoku-test-XXXXXX";
    struct rig rig;

    watch_locks();
    assert_int_equal(close(mkstemp(path)), 0);
    rig_open_file(&rig, &(struct core_config){0}, path);
    struct session *player = rig_connect(&rig, "a");
    rig_say(&rig, player, "JOIN color=both\n");
    for (int game = 0; game < MAX_GAMES && checkpoints < CHECKPOINTS; game++)
        rig_say(&rig, player, "RESIGN\nREMATCH\n");
    has_finished = true;
    rig_close(&rig);
    assert_int_equal(unlink(path), 0);
    assert_true(checkpoints >= CHECKPOINTS);
    assert_int_equal(commits_beside_one, 0);
}

static char directory[32];
static struct path file, copy;
static struct store *store;
static struct buffer found;

static void open_store(const char *path)
{
    struct problem problem;
    bool in_use;

    store_close(store);
    store = store_open(&(struct store_config){path, .ends_with_server = !path}, &in_use, &problem);
    assert_non_null(store);
}

static int set_up(void **state)
{
    (void)state;
    text_copy(directory, sizeof directory, "/tmp/gomoku-test-XXXXXX");
    assert_non_null(mkdtemp(directory));
    text_format(file.text, sizeof file.text, "%s/games.db", directory);
    text_format(copy.text, sizeof copy.text, "%s/it's a copy", directory);
    open_store(file.text);
    return 0;
}

/* It fails if any other file has been left behind. */
static int tear_down(void **state)
{
    (void)state;
    store_close(store);
    store = NULL;
    buffer_free(&found);
    unlink(file.text);
    unlink(copy.text);
    return rmdir(directory);
}

static enum commit_outcome commit(void)
{
    struct problem problem;

    return store_commit(store, &problem);
}

static const char *club(void)
{
    struct problem problem;

    buffer_clear(&found);
    assert_true(describe_club(store, &found, &problem));
    return buffer_text(&found);
}

static void list_rating(void *out, const struct rating_fact *rating)
{
    buffer_printf(out, "%s/%s=%g ", rating->name, rating->rule, rating->rating);
}

static const char *ratings(const char *canonical, const char *rule, int skip, int limit)
{
    struct ratings_query query = {canonical, rule, skip, limit};

    buffer_clear(&found);
    assert_true(services_of(store).archive.ratings(store, &query, list_rating, &found));
    return buffer_text(&found);
}

static void list_past_rating(void *out, const struct past_rating_fact *rating)
{
    buffer_printf(out, "%d=%g ", (int)rating->game, rating->rating);
}

static const char *history(const char *canonical, const char *rule)
{
    buffer_clear(&found);
    assert_true(services_of(store).archive.rating_history(store, canonical, rule, list_past_rating,
                                                          &found));
    return buffer_text(&found);
}

TEST(a_new_start_is_given_exactly_what_was_committed)
{
    tell_sample_club(store);
    assert_string_equal(club(), "");
    assert_int_equal(commit(), COMMIT_DONE);
    tell_claim(store, "late");
    open_store(file.text);
    assert_string_equal(club(), sample_club);
}

TEST(ratings_are_listed_best_first_by_rule_name_and_page)
{
    tell_claim(store, "ann");
    tell_claim(store, "ben");
    tell_claim(store, "cai");
    tell_rating(store, "cai", "renju", 1600, 1);
    tell_rating(store, "ann", "renju", 1600, 1);
    tell_rating(store, "ann", "exact", 1400, 1);
    tell_rating(store, "ben", "exact", 900, 1);
    tell_rating(store, "ben", "exact", 1700, 2);
    assert_int_equal(commit(), COMMIT_DONE);
    assert_string_equal(ratings(NULL, NULL, 0, 9),
                        "Ben/exact=1700 Ann/renju=1600 Cai/renju=1600 Ann/exact=1400 ");
    assert_string_equal(ratings(NULL, NULL, 2, 1), "Cai/renju=1600 ");
    assert_string_equal(ratings(NULL, NULL, 4, 9), "");
    assert_string_equal(ratings(NULL, "exact", 1, 9), "Ann/exact=1400 ");
    assert_string_equal(ratings("ann", NULL, 0, 9), "Ann/renju=1600 Ann/exact=1400 ");
    assert_string_equal(ratings("ann", "exact", 0, 9), "Ann/exact=1400 ");
    assert_string_equal(ratings("nobody", NULL, 0, 9), "");
}

TEST(a_history_has_the_latest_ratings_under_its_rule)
{
    tell_claim(store, "ann");
    tell_rating(store, "ann", "exact", 1400, 1);
    for (int game = 1; game <= RATING_HISTORY_LENGTH + 2; game++)
        tell_rating(store, "ann", "renju", 1500 + game, game);
    assert_int_equal(commit(), COMMIT_DONE);
    assert_int_equal(count_in(history("ann", "renju"), "="), RATING_HISTORY_LENGTH);
    assert_memory_equal(buffer_text(&found), "3=1503 4=1504 ", 14);
    assert_string_equal(history("ann", "exact"), "1=1400 ");
}

TEST(the_next_owner_of_a_freed_name_inherits_no_rating)
{
    tell_sample_club(store);
    tell_claim(store, "dropped");
    assert_int_equal(commit(), COMMIT_DONE);
    assert_string_equal(ratings("dropped", NULL, 0, 9), "");
    assert_string_equal(history("dropped", "renju"), "");
    assert_string_equal(history("ann", "renju"), "1=1500 2=1662.33 ");
}

TEST(a_store_in_memory_answers_about_ratings_and_keeps_no_ban_or_setting)
{
    open_store(NULL);
    tell_sample_club(store);
    assert_int_equal(commit(), COMMIT_DONE);
    assert_string_equal(club(), strstr(sample_club, "claim"));
    assert_string_equal(ratings(NULL, NULL, 0, 9), "ＡＮＮ/renju=1662.33 ");
    assert_string_equal(history("ann", "renju"), "1=1500 2=1662.33 ");
}

TEST(the_rescue_of_a_deleted_file_has_the_club_and_what_was_waiting)
{
    tell_sample_club(store);
    tell_claim(store, "ben");
    tell_rating(store, "ben", "renju", 1400, 1);
    assert_int_equal(commit(), COMMIT_DONE);
    assert_int_equal(unlink(file.text), 0);
    services_of(store).facts.claim_dropped(store, "ben");
    assert_int_equal(commit(), COMMIT_RESCUED);
    open_store(file.text);
    assert_string_equal(club(), sample_club);
    assert_string_equal(history("ben", "renju"), "");
}

TEST(a_backup_is_private_and_has_what_only_the_log_held)
{
    struct problem problem;
    struct stat status;

    tell_sample_club(store);
    assert_int_equal(commit(), COMMIT_DONE);
    assert_true(store_back_up(file.text, copy.text, &problem));
    assert_int_equal(stat(copy.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    open_store(copy.text);
    assert_string_equal(club(), sample_club);
}

TEST(a_backup_replaces_no_file_and_follows_no_link)
{
    struct problem problem;

    assert_false(store_back_up(file.text, file.text, &problem));
    assert_has(problem.text, "games.db exists already");
    assert_int_equal(symlink("elsewhere", copy.text), 0);
    assert_false(store_back_up(file.text, copy.text, &problem));
    assert_has(problem.text, "exists already");
}

#define WITH_FILE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FILE(a_new_start_is_given_exactly_what_was_committed),
        WITH_FILE(ratings_are_listed_best_first_by_rule_name_and_page),
        WITH_FILE(a_history_has_the_latest_ratings_under_its_rule),
        WITH_FILE(the_next_owner_of_a_freed_name_inherits_no_rating),
        WITH_FILE(a_store_in_memory_answers_about_ratings_and_keeps_no_ban_or_setting),
        WITH_FILE(the_rescue_of_a_deleted_file_has_the_club_and_what_was_waiting),
        WITH_FILE(a_backup_is_private_and_has_what_only_the_log_held),
        WITH_FILE(a_backup_replaces_no_file_and_follows_no_link),
        cmocka_unit_test(no_checkpoint_runs_beside_a_commit), /* last: it replaces SQLite's VFS */
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
