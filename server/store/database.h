/* The open database and its statements. Private to server/store. */
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include <sqlite3.h>
#include <sys/types.h>

#include "common/base/buffer.h"
#include "common/base/limits.h"
#include "common/os/paths.h"
#include "server/store/queue.h"
#include "server/store/store.h"

enum { START_BUSY_WAIT_MS = 2000 }; /* for another program's lock; the running loop never waits */

/* A file's name, and which file had that name when the store opened it. */
struct known_file {
    struct path path;
    dev_t device;
    ino_t inode;
};

struct store {
    struct store_config config;
    int lock; /* the file, held open so that no other server uses it; -1 in memory */
    struct known_file file, log;
    bool check_is_due; /* that those two are still in place */
    bool was_rescued;  /* and no commit has said so yet */
    int rescue_lock;   /* a copy that waits to take the file's place; else -1 */
    struct path copy;  /* its name */
    sqlite3 *db;       /* NULL while it can't be opened again after a rescue */
    struct query queries[SQL_COUNT];
    struct buffer queue;
    struct buffer entries; /* this pass's row of the journal */
    int64_t last_entry, oldest_needed, trimmed_to;
};

/* For what the core keeps whole: a database in memory need not hold it a second time. */
static inline void enqueue_for_restart(struct store *store, enum statement statement,
                                       const struct value values[])
{
    if (!store->config.ends_with_server)
        queue_add(&store->queue, statement, values);
}

/* file.c: makes the file if need be, locks it, and looks at it without SQLite, which might write.
 * Returns the lock, or -1. */
int file_claim(const char *path, bool *in_use, struct problem *problem);
/* Looks in the same way at a file that is only to be read. An empty one is a database to be. */
MUST_CHECK bool file_inspect(const char *path, bool *is_empty, struct problem *problem);

/* reader.c: a connection that runs no checkpoint while a server has the file. NULL on failure. */
sqlite3 *reader_open(const char *path, struct problem *problem);

/* rescue.c: SQLite writes on to a file that has been deleted, and the next start finds none of it.
 */
MUST_CHECK bool rescue_note_files(struct store *store);
bool rescue_is_needed(const struct store *store);
/* Puts the whole database where the file was. The connection must then be opened again. */
MUST_CHECK bool rescue_run(struct store *store, struct problem *problem);

/* schema.c */
enum { APPLICATION_ID = 0x476D6B75 /* "Gmku" */ };
int schema_version(void);
MUST_CHECK bool schema_read_version(sqlite3 *db, int *version);
MUST_CHECK bool schema_check_version(int64_t version, const char *path, struct problem *problem);
MUST_CHECK bool schema_upgrade(sqlite3 *db, const char *path, struct problem *problem);
/* For a database in memory, which must not grow: what was worked out from a game goes with it. */
MUST_CHECK bool schema_forget_with_games(sqlite3 *db);

/* store.c */
/* Sets the problem from SQLite's last error, ends any transaction, and returns false. */
bool store_fail(struct store *store, struct problem *problem);

/* archive.c */
enum { GAMES_PER_SPAN = 256 }; /* stored files depend on it */
struct archive archive_of(struct store *store);
MUST_CHECK bool archive_read_all(sqlite3 *db, game_visitor *visit, void *visitor);

/* club.c */
void club_serve(struct core_services *services);

/* tournaments.c */
void tournaments_serve(struct core_services *services);
MUST_CHECK bool tournaments_load(struct store *store, struct core *core, struct problem *problem);

/* prune.c */
MUST_CHECK bool prune_step(void *context, struct pruning *pruning);

/* journal.c */
struct running_game {
    int64_t number;
    struct buffer history;
};

struct running_games {
    struct running_game *games;
    size_t count, capacity;
    int64_t last_entry;
};

void journal_add(struct store *store, const struct history_fact *fact);
/* Queues the pass's row, and the removal of rows that no game needs. */
void journal_queue(struct store *store);
/* Gives each running game's whole history. Free the result after a failure too. */
MUST_CHECK bool journal_read(struct store *store, struct running_games *running,
                             struct problem *problem);
struct running_game *journal_find(const struct running_games *running, int64_t number);
void journal_free(struct running_games *running);

#endif
