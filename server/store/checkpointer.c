/* The log can start afresh only at a moment when all of it has been copied, and a busy server never
 * leaves the thread such a moment. So the thread copies nearly all, and the loop the last few
 * pages. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "server/store/database.h"

enum {
    LOG_PAGES = 8000,  /* before a checkpoint */
    LAST_PAGES = 50,   /* few enough for the loop to copy */
    MAX_CATCH_UPS = 6, /* a disk that never catches up must not let the log grow for ever */
};

enum errand { IDLE, COPYING, NEARLY_DONE, STOPPING };

struct checkpointer {
    sqlite3 *loop_db, *own_db;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    enum errand errand;
    int log_pages; /* the loop's alone */
};

/* These fail only if they are misused. */
static void require(int error)
{
    if (error != 0)
        abort();
}

/* Changes the errand if it is `from`, and returns what it was. */
static enum errand advance(struct checkpointer *checkpointer, enum errand from, enum errand to)
{
    require(pthread_mutex_lock(&checkpointer->mutex));
    enum errand before = checkpointer->errand;
    if (before == from || to == STOPPING) {
        checkpointer->errand = to;
        require(pthread_cond_signal(&checkpointer->changed));
    }
    require(pthread_mutex_unlock(&checkpointer->mutex));
    return before;
}

static bool await_errand(struct checkpointer *checkpointer)
{
    require(pthread_mutex_lock(&checkpointer->mutex));
    while (checkpointer->errand != COPYING && checkpointer->errand != STOPPING)
        require(pthread_cond_wait(&checkpointer->changed, &checkpointer->mutex));
    bool has_work = checkpointer->errand == COPYING;
    require(pthread_mutex_unlock(&checkpointer->mutex));
    return has_work;
}

/* SQLite syncs the database only when a checkpoint reaches the log's end, which would leave the
 * loop to wait for all that the thread has written. */
static bool sync_database(sqlite3 *db)
{
    sqlite3_file *file = NULL;

    return sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK &&
           file && file->pMethods && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

/* False if a reader, such as a backup, holds the log back. A checkpoint that fails loses nothing:
 * if the cause lasts, a commit will fail and report it. */
static bool catch_up(sqlite3 *db)
{
    int copied = 0;
    int before = -LAST_PAGES;

    for (int round = 0; round < MAX_CATCH_UPS && copied - before >= LAST_PAGES; round++) {
        int in_log;
        before = copied;
        if (sqlite3_wal_checkpoint_v2(db, NULL, SQLITE_CHECKPOINT_PASSIVE, &in_log, &copied) !=
                SQLITE_OK ||
            in_log - copied >= LAST_PAGES || !sync_database(db))
            return false;
    }
    return true;
}

static void *copy_log(void *argument)
{
    struct checkpointer *checkpointer = argument;

    while (await_errand(checkpointer))
        advance(checkpointer, COPYING, catch_up(checkpointer->own_db) ? NEARLY_DONE : IDLE);
    return NULL;
}

static int note_log_size(void *context, sqlite3 *db, const char *name, int pages)
{
    (void)db;
    (void)name;
    ((struct checkpointer *)context)->log_pages = pages;
    return SQLITE_OK;
}

void checkpointer_follow(struct checkpointer *checkpointer)
{
    if (checkpointer->log_pages >= LOG_PAGES) {
        if (advance(checkpointer, IDLE, COPYING) != NEARLY_DONE)
            return;
        sqlite3_wal_checkpoint(checkpointer->loop_db, NULL);
    }
    /* With a short log too: the thread may have copied it all, and the next one is a new errand. */
    advance(checkpointer, NEARLY_DONE, IDLE);
}

/* Signals are for the loop. */
static bool start_thread(struct checkpointer *checkpointer)
{
    sigset_t all;
    sigset_t before;

    if (sigfillset(&all) != 0 || pthread_sigmask(SIG_SETMASK, &all, &before) != 0)
        return false;
    bool started = pthread_create(&checkpointer->thread, NULL, copy_log, checkpointer) == 0;
    require(pthread_sigmask(SIG_SETMASK, &before, NULL));
    return started;
}

struct checkpointer *checkpointer_start(sqlite3 *db, const char *path)
{
    struct checkpointer *checkpointer = malloc(sizeof *checkpointer);

    if (!checkpointer)
        return NULL;
    *checkpointer = (struct checkpointer){
        .loop_db = db, .mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    /* The read opens the log now, while there are still descriptors to spare. */
    if (sqlite3_threadsafe() &&
        sqlite3_open_v2(path, &checkpointer->own_db, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(checkpointer->own_db, "PRAGMA synchronous = NORMAL; PRAGMA user_version", NULL,
                     NULL, NULL) == SQLITE_OK &&
        start_thread(checkpointer)) {
        sqlite3_wal_hook(db, note_log_size, checkpointer); /* which ends SQLite's own checkpoints */
        return checkpointer;
    }
    sqlite3_close(checkpointer->own_db);
    free(checkpointer);
    return NULL;
}

void checkpointer_stop(struct checkpointer *checkpointer)
{
    if (!checkpointer)
        return;
    advance(checkpointer, STOPPING, STOPPING);
    require(pthread_join(checkpointer->thread, NULL));
    sqlite3_wal_hook(checkpointer->loop_db, NULL, NULL);
    sqlite3_close(checkpointer->own_db);
    free(checkpointer);
}
