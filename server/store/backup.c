/* Copies a database from outside its server. The copy is made in one read transaction, which keeps
 * no commit waiting. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/store/database.h"

static bool refuse(const char *copy, const char *cause, struct problem *problem)
{
    return FAIL(problem, "can't write the backup %.300s (%s)", copy, cause);
}

static bool refuse_for(int error, const char *copy, struct problem *problem)
{
    if (error == EEXIST)
        return FAIL(problem, "%.300s exists already: choose another name for the backup", copy);
    return refuse(copy, strerror(error), problem);
}

static bool fill(const char *path, const char *draft, const char *copy, struct problem *problem)
{
    sqlite3 *db = reader_open(path, problem);

    if (!db)
        return false;
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", draft);
    bool filled = sql ? sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK ||
                            refuse(copy, sqlite3_errmsg(db), problem)
                      : refuse_for(ENOMEM, copy, problem);
    sqlite3_free(sql);
    sqlite3_close(db);
    return filled;
}

/* link() would do this in one step, but a memory stick's file system has no links. */
static bool rename_to_new(const char *draft, const char *copy, struct problem *problem)
{
    int reserved = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

    if (reserved < 0)
        return refuse_for(errno, copy, problem);
    close(reserved);
    if (rename(draft, copy) == 0)
        return true;
    refuse_for(errno, copy, problem);
    unlink(copy);
    return false;
}

/* SQLite leaves its journal behind when the disk is full. */
static void discard(const char *draft)
{
    struct path journal;

    text_format(journal.text, sizeof journal.text, "%s-journal", draft);
    unlink(journal.text);
    unlink(draft);
}

bool store_back_up(const char *path, const char *copy, struct problem *problem)
{
    struct stat status;
    struct path draft;
    bool is_empty;

    if (!file_inspect(path, &is_empty, problem))
        return false;
    if (lstat(copy, &status) == 0)
        return refuse_for(EEXIST, copy, problem);
    /* A bare name might be one of SQLite's special ones. */
    text_format(draft.text, sizeof draft.text, "%s%s-unfinished-XXXXXX", copy[0] == '/' ? "" : "./",
                copy);
    int fd = mkstemp(draft.text);
    if (fd < 0)
        return refuse_for(errno, copy, problem);
    bool is_done = fill(path, draft.text, copy, problem) &&
                   (fsync(fd) == 0 || refuse_for(errno, copy, problem)) &&
                   rename_to_new(draft.text, copy, problem);
    close(fd);
    if (!is_done)
        discard(draft.text);
    return is_done;
}
