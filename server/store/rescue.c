/* Notices that the database or its log has been deleted or moved, or the log cut short, and writes
 * the database again. The open connection can still read a deleted file, and usually has the pages
 * of a lost log in its cache. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/store/database.h"

/* https://www.sqlite.org/walformat.html */
enum { LOG_HEADER_BYTES = 32, FRAME_HEADER_BYTES = 24, INDEX_REGION_BYTES = 32768 };

struct log_index {
    uint32_t version, unused, changes;
    uint8_t is_initialised, is_big_endian;
    uint16_t page_bytes; /* 1 for 65,536 */
    uint32_t frames;
    uint32_t database_pages;
};

struct sizes {
    int64_t log, database;
};

/* How long the log must be, and how long a checkpoint would make the database. Any query that told
 * this would read the log. Both are 0 if the index can't be had. */
static struct sizes expected_sizes(const struct store *store)
{
    sqlite3_file *file = NULL;
    volatile void *region = NULL;

    if (sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file) != SQLITE_OK ||
        file->pMethods->xShmMap(file, 0, INDEX_REGION_BYTES, false, &region) != SQLITE_OK ||
        !region)
        return (struct sizes){0};
    struct log_index index = *(const volatile struct log_index *)region;
    int64_t page_bytes = index.page_bytes == 1 ? 65536 : index.page_bytes;
    return (struct sizes){.log = index.frames ? LOG_HEADER_BYTES +
                                                    index.frames * (FRAME_HEADER_BYTES + page_bytes)
                                              : 0,
                          .database = index.database_pages * page_bytes};
}

static struct path beside_database(const struct store *store, const char *ending)
{
    struct path path;

    text_format(path.text, sizeof path.text, "%s%s", store->file.path.text, ending);
    return path;
}

static bool note_file(struct known_file *file, const char *path)
{
    struct stat status;

    text_copy(file->path.text, sizeof file->path.text, path);
    if (stat(path, &status) != 0)
        return false;
    file->device = status.st_dev;
    file->inode = status.st_ino;
    return true;
}

/* -1 unless the file is in place. */
static int64_t size_of(const struct known_file *file)
{
    struct stat status;
    bool is_there = stat(file->path.text, &status) == 0 && status.st_dev == file->device &&
                    status.st_ino == file->inode;

    return is_there ? status.st_size : -1;
}

static bool is_in_place(const struct known_file *file)
{
    return size_of(file) >= 0;
}

/* The index is read twice, since another program may rightly lengthen or empty the log meanwhile.
 */
static bool log_is_whole(const struct store *store)
{
    int64_t expected = expected_sizes(store).log;
    int64_t size = size_of(&store->log);

    return size >= expected || size >= expected_sizes(store).log;
}

bool rescue_note_files(struct store *store)
{
    /* The read makes the log of a new database. SQLite's name for the file has no links in it. */
    return sqlite3_exec(store->db, "PRAGMA user_version", NULL, NULL, NULL) == SQLITE_OK &&
           note_file(&store->file, sqlite3_db_filename(store->db, "main")) &&
           note_file(&store->log, beside_database(store, "-wal").text);
}

bool rescue_is_needed(const struct store *store)
{
    return store->config.path && !(is_in_place(&store->file) && log_is_whole(store));
}

static bool fail_at(const char *action, const char *path, struct problem *problem)
{
    return FAIL(problem, "can't %s %.300s: %s", action, path, strerror(errno));
}

static bool delete_file(const char *path, struct problem *problem)
{
    return unlink(path) == 0 || errno == ENOENT || fail_at("delete", path, problem);
}

static bool fill_copy(struct store *store, const char *path, struct problem *problem)
{
    /* The cache then has the only copy of some pages, and must not drop them to read the others. */
    bool log_is_cut = is_in_place(&store->log) && !log_is_whole(store);
    char *sql = sqlite3_mprintf("%s VACUUM INTO %Q",
                                log_is_cut ? "PRAGMA cache_size = 1000000000;" : "", path);

    if (!sql)
        return FAIL(problem, "out of memory");
    bool filled =
        sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || store_fail(store, problem);
    sqlite3_free(sql);
    return filled && (fsync(store->rescue_lock) == 0 || fail_at("sync", path, problem));
}

static bool discard_copy(struct store *store)
{
    unlink(store->copy.text); /* if it stays, the next start names it */
    close(store->rescue_lock);
    store->rescue_lock = -1;
    return false;
}

static struct path name_of_copy(const struct store *store, int number)
{
    char ending[32];

    text_format(ending, sizeof ending, number == 1 ? "-rescue" : "-rescue%d", number);
    return beside_database(store, ending);
}

bool store_find_rescue(const struct store *store, int number, struct path *path)
{
    *path = name_of_copy(store, number);
    return store->config.path && access(path->text, F_OK) == 0;
}

/* A copy from an earlier run may be the only one of its games, so it is never replaced. */
static bool choose_name_of_copy(struct store *store, struct problem *problem)
{
    for (int number = 1; number <= RESCUE_MAX_FILES; number++)
        if (!store_find_rescue(store, number, &store->copy))
            return true;
    return FAIL(problem, "%.300s is in the way: move it", store->copy.text);
}

static bool make_copy(struct store *store, struct problem *problem)
{
    bool in_use;

    if (!choose_name_of_copy(store, problem) || !path_make_parents(store->copy, problem))
        return false;
    store->rescue_lock = file_claim(store->copy.text, &in_use, problem);
    return store->rescue_lock >= 0 &&
           (fill_copy(store, store->copy.text, problem) || discard_copy(store));
}

/* A checkpoint that ran out of space would leave half a database, and no log to mend it. */
static bool reserve_space(const struct store *store)
{
    static const char zeros[4096];
    int64_t needed = expected_sizes(store).database;
    int64_t size = size_of(&store->file);

    while (size >= 0 && size < needed) {
        ssize_t written =
            pwrite(store->lock, zeros, (size_t)int64_min(needed - size, sizeof zeros), (off_t)size);
        size = written > 0 ? size + written : -1;
    }
    return size >= 0;
}

/* If only the log has been deleted, a checkpoint saves its pages too, and needs far less space than
 * a copy. It is the second choice, because a crash in the middle of it would damage the file. */
static bool checkpoint_deleted_log(struct store *store)
{
    return !is_in_place(&store->log) && reserve_space(store) &&
           sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_FULL, NULL, NULL) ==
               SQLITE_OK;
}

/* SQLite would apply the old log to whichever database has the name next, and so corrupt it. */
static bool delete_log(const struct store *store, struct problem *problem)
{
    return delete_file(store->log.path.text, problem) &&
           delete_file(beside_database(store, "-shm").text, problem);
}

bool rescue_run(struct store *store, struct problem *problem)
{
    const char *copy = store->copy.text;
    const char *path = store->file.path.text;

    if (store->rescue_lock < 0 && !make_copy(store, problem)) {
        if (checkpoint_deleted_log(store))
            return delete_log(store, problem);
        return FAIL(problem,
                    "it or its -wal file is lost, and writing it again failed: %.200s; do not stop "
                    "the server, which alone has the latest games",
                    problem->text);
    }
    bool is_taken = access(path, F_OK) == 0 && !is_in_place(&store->file);
    if ((!is_taken || is_in_place(&store->log)) && !delete_log(store, problem))
        return false;
    if (is_taken)
        return FAIL(problem,
                    "another file has taken its place: move that away; the games are in %.300s",
                    copy);
    if (rename(copy, path) != 0)
        return fail_at("rename", copy, problem) || discard_copy(store);
    close(store->lock);
    store->lock = store->rescue_lock;
    store->rescue_lock = -1;
    return true;
}
