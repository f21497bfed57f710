/* Opens a database only to read it, whether or not a server has it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/store/database.h"

/* A reader makes the -wal and -shm files if they are missing, and only a connection that may write
 * deletes them again. But that one would also move an existing log into the file. */
static int choose_access(const char *real_path)
{
    struct path log;

    text_format(log.text, sizeof log.text, "%s-wal", real_path);
    return access(log.text, F_OK) == 0 ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
}

static bool refuse(const char *path, const char *cause, struct problem *problem)
{
    return FAIL(problem, "can't read the games in %.300s (%s)", path, cause);
}

static bool prepare_to_read(sqlite3 *db, const char *path, struct problem *problem)
{
    int version;

    if (sqlite3_busy_timeout(db, START_BUSY_WAIT_MS) != SQLITE_OK ||
        !schema_read_version(db, &version))
        return refuse(path, sqlite3_errmsg(db), problem);
    return schema_check_version(version, path, problem);
}

sqlite3 *reader_open(const char *path, struct problem *problem)
{
    sqlite3 *db = NULL;
    /* The log lies beside the real file, and an absolute path is none of SQLite's special names. */
    char *real_path = realpath(path, NULL);

    if (!real_path) {
        refuse(path, strerror(errno), problem);
        return NULL;
    }
    bool is_open = sqlite3_open_v2(real_path, &db, choose_access(real_path), NULL) == SQLITE_OK
                       ? prepare_to_read(db, path, problem)
                       : refuse(path, sqlite3_errmsg(db), problem);
    free(real_path);
    if (is_open)
        return db;
    sqlite3_close(db);
    return NULL;
}

bool store_read_games(const char *path, game_visitor *visit, void *visitor, struct problem *problem)
{
    bool is_empty;

    if (!file_inspect(path, &is_empty, problem))
        return false;
    if (is_empty)
        return true;
    sqlite3 *db = reader_open(path, problem);
    bool read =
        db && (archive_read_all(db, visit, visitor) || refuse(path, sqlite3_errmsg(db), problem));
    sqlite3_close(db);
    return read;
}
