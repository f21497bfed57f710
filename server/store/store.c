/* Opening, committing and closing.
 *
 * One connection does everything, checkpoints included. SQLite before 3.51.3 can corrupt the file
 * if a checkpoint runs beside a commit: https://www.sqlite.org/wal.html#walresetbug */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/os/paths.h"
#include "server/store/database.h"

/* Every game waits while a checkpoint syncs. On an SSD that takes about 3 ms at this length, 10 ms
 * at SQLite's default of 1,000 pages, and 55 ms at 10,000. A server that has fallen behind takes
 * the longer ones, since they cost less in all. */
enum { CHECKPOINT_PAGES = 160, BUSY_CHECKPOINT_PAGES = 1000 };

static bool run(struct store *store, enum statement statement)
{
    return query_run(&store->queries[statement]);
}

/* sqlite3_system_errno misses a failure inside COMMIT, but the log file remembers its own. */
static int find_system_error(sqlite3 *db)
{
    sqlite3_file *log = NULL;
    int cause = sqlite3_system_errno(db);

    if (cause == 0 &&
        sqlite3_file_control(db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log) == SQLITE_OK && log &&
        log->pMethods &&
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause) != SQLITE_OK)
        return 0;
    return cause;
}

bool store_fail(struct store *store, struct problem *problem)
{
    int cause = sqlite3_errcode(store->db) == SQLITE_IOERR ? find_system_error(store->db) : 0;

    if (cause != 0)
        problem_format(problem, "%s: %s", sqlite3_errmsg(store->db), strerror(cause));
    else
        problem_format(problem, "%s", sqlite3_errmsg(store->db));
    for (int i = 0; i < SQL_COUNT; i++)
        sqlite3_reset(store->queries[i].statement);
    if (!sqlite3_get_autocommit(store->db) && !run(store, SQL_ROLLBACK))
        sqlite3_reset(store->queries[SQL_ROLLBACK].statement); /* the next failure tries again */
    return false;
}

static bool configure(struct store *store)
{
    char pragmas[256];

    text_format(pragmas, sizeof pragmas,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = %s; PRAGMA temp_store = MEMORY;"
                " PRAGMA cache_size = -4000; PRAGMA journal_size_limit = 16000000;"
                " PRAGMA wal_autocheckpoint = %d",
                store->config.sync_full ? "FULL" : "NORMAL", CHECKPOINT_PAGES);
    bool ok = sqlite3_exec(store->db, pragmas, NULL, NULL, NULL) == SQLITE_OK &&
              (!store->config.ends_with_server || schema_forget_with_games(store->db));
    for (int i = 0; ok && i < SQL_COUNT; i++)
        ok = query_prepare(&store->queries[i], store->db, statement_texts[i]);
    return ok;
}

static bool set_checkpoint_on_close(struct store *store, bool wanted)
{
    return sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !wanted, NULL) ==
           SQLITE_OK;
}

static void close_database(struct store *store)
{
    for (int i = 0; i < SQL_COUNT; i++)
        query_free(&store->queries[i]);
    sqlite3_close(store->db);
    store->db = NULL;
}

static bool open_database(struct store *store, const char *path, struct problem *problem)
{
    struct path name = {":memory:"};

    /* A bare name might be one of SQLite's special ones. */
    if (path)
        text_format(name.text, sizeof name.text, "%s%s", path[0] == '/' ? "" : "./", path);
    if (sqlite3_open_v2(name.text, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) ==
            SQLITE_OK &&
        set_checkpoint_on_close(store, false) &&
        sqlite3_busy_timeout(store->db, START_BUSY_WAIT_MS) == SQLITE_OK) {
        /* Before WAL mode, so that a new file's own header says whose it is. */
        if (!schema_upgrade(store->db, name.text, problem))
            return false;
        if (configure(store) && (!path || rescue_note_files(store)))
            return true;
    }
    return FAIL(problem, "can't use %.300s (%s): restore a backup, or choose another with --db",
                name.text, sqlite3_errmsg(store->db));
}

struct store *store_open(const struct store_config *config, bool *in_use, struct problem *problem)
{
    struct store *store = calloc(1, sizeof *store);

    *in_use = false;
    if (!store) {
        problem_format(problem, "out of memory");
        return NULL;
    }
    store->config = *config;
    store->rescue_lock = -1;
    store->lock = config->path ? file_claim(config->path, in_use, problem) : -1;
    if ((!config->path || store->lock >= 0) && open_database(store, config->path, problem))
        return store;
    store_close(store);
    return NULL;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    /* That checkpoint deletes the log by its name, which must not be another database's by now. */
    if (store->db && !rescue_is_needed(store))
        set_checkpoint_on_close(store, true); /* if this fails, the next start reads the log */
    close_database(store);
    if (store->rescue_lock >= 0)
        close(store->rescue_lock);
    if (store->lock >= 0)
        close(store->lock); /* last, since closing any descriptor of a file drops SQLite's locks */
    buffer_free(&store->queue);
    buffer_free(&store->entries);
    free(store);
}

/* One statement is a transaction by itself, which saves time on a lone move. */
static bool run_queue(struct store *store, bool one_statement)
{
    if (one_statement)
        return queue_run(&store->queue, store->queries);
    return run(store, SQL_BEGIN) && queue_run(&store->queue, store->queries) &&
           run(store, SQL_COMMIT);
}

/* This comes before a commit, which would hide a cut in the log by writing beyond it. */
static bool check_files(struct store *store, struct problem *problem)
{
    if (store->db && !rescue_is_needed(store))
        return true;
    if (store->db && !rescue_run(store, problem))
        return false;
    store->was_rescued = true;
    close_database(store);
    struct path path = store->file.path;
    if (open_database(store, path.text, problem) && sqlite3_busy_timeout(store->db, 0) == SQLITE_OK)
        return true;
    close_database(store);
    return false;
}

void store_set_busy(struct store *store, bool busy)
{
    if (store->db) /* it only sets a number, and can't fail */
        sqlite3_wal_autocheckpoint(store->db, busy ? BUSY_CHECKPOINT_PAGES : CHECKPOINT_PAGES);
}

void store_request_check(struct store *store)
{
    store->check_is_due = true;
}

enum commit_outcome store_commit(struct store *store, struct problem *problem)
{
    journal_queue(store);
    if (store->queue.failed) {
        problem_format(problem, "out of memory");
        return COMMIT_NEVER;
    }
    bool has_facts = buffer_length(&store->queue) > 0;
    if ((has_facts || store->check_is_due) && !check_files(store, problem))
        return COMMIT_LATER;
    store->check_is_due = false;
    if (has_facts && !run_queue(store, queue_holds_one(&store->queue))) {
        store_fail(store, problem);
        /* If this works, the next try reuses the log's space instead of needing more. */
        sqlite3_wal_checkpoint(store->db, NULL);
        return COMMIT_LATER;
    }
    buffer_clear(&store->queue);
    enum commit_outcome outcome = store->was_rescued ? COMMIT_RESCUED : COMMIT_DONE;
    store->was_rescued = false;
    return outcome;
}
