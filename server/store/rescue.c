/* Notices that the database or its log has been deleted or moved, and writes the database again.
 * The open connection can still read all of both. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/store/database.h"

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

static bool is_in_place(const struct known_file *file)
{
    struct stat status;

    return stat(file->path.text, &status) == 0 && status.st_dev == file->device &&
           status.st_ino == file->inode;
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
    return store->config.path && !(is_in_place(&store->file) && is_in_place(&store->log));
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
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", path);

    if (!sql)
        return FAIL(problem, "out of memory");
    bool filled =
        sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || store_fail(store, problem);
    sqlite3_free(sql);
    return filled && (fsync(store->rescue_lock) == 0 || fail_at("sync", path, problem));
}

static bool discard_copy(struct store *store, const char *path)
{
    unlink(path); /* if it stays, the next try deletes it */
    close(store->rescue_lock);
    store->rescue_lock = -1;
    return false;
}

static bool make_copy(struct store *store, const struct path *copy, struct problem *problem)
{
    bool in_use;

    if (!path_make_parents(*copy, problem) || !delete_file(copy->text, problem))
        return false;
    store->rescue_lock = file_claim(copy->text, &in_use, problem);
    return store->rescue_lock >= 0 &&
           (fill_copy(store, copy->text, problem) || discard_copy(store, copy->text));
}

/* SQLite would apply the old log to whichever database has the name next, and so corrupt it. */
static bool delete_log(const struct store *store, struct problem *problem)
{
    return delete_file(store->log.path.text, problem) &&
           delete_file(beside_database(store, "-shm").text, problem);
}

bool rescue_run(struct store *store, struct problem *problem)
{
    struct path copy = beside_database(store, "-rescue");
    const char *path = store->file.path.text;

    if (store->rescue_lock < 0 && !make_copy(store, &copy, problem))
        return false;
    bool is_taken = access(path, F_OK) == 0 && !is_in_place(&store->file);
    if ((!is_taken || is_in_place(&store->log)) && !delete_log(store, problem))
        return false;
    if (is_taken)
        return FAIL(problem,
                    "another file has taken its place: move that away; the games are in %.300s",
                    copy.text);
    if (rename(copy.text, path) != 0)
        return fail_at("rename", copy.text, problem) || discard_copy(store, copy.text);
    close(store->lock);
    store->lock = store->rescue_lock;
    store->rescue_lock = -1;
    return true;
}
