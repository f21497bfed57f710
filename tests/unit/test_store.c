/* The store on a real file, watched through the locks that SQLite takes. */
#include "tests/unit/unit.h"

#include <pthread.h>
#include <sched.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_checkpoint_runs_beside_a_commit)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
