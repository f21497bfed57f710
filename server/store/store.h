/* Keeps the core's facts in SQLite. Facts gather in memory until store_commit. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "common/base/problem.h"
#include "common/os/paths.h"
#include "server/core/core.h"

struct store;

struct store_config {
    const char *path; /* NULL keeps everything in memory */
    bool sync_full;
    bool ends_with_server; /* so rooms and running games need not be kept */
};

/* NULL on failure, and a file that is refused is not changed. `in_use` says that another server
 * has it. */
struct store *store_open(const struct store_config *config, bool *in_use, struct problem *problem);
/* Facts that were not committed are lost. */
void store_close(struct store *store);

/* Fills in the services that the store gives. */
void store_serve(struct store *store, struct core_services *services);

enum commit_outcome {
    COMMIT_DONE,
    COMMIT_RESCUED, /* done, but the file or its log was lost, and was written again */
    COMMIT_LATER,   /* the facts are not safe yet, and are kept for another try */
    COMMIT_NEVER,   /* a fact was lost for lack of memory */
};

/* Stores all gathered facts in one transaction. */
MUST_CHECK enum commit_outcome store_commit(struct store *store, struct problem *problem);

/* While work is waiting, commits put off a checkpoint for longer. */
void store_set_busy(struct store *store, bool busy);

/* Has the next commit look whether the files are in place, even if it has nothing to store. */
void store_request_check(struct store *store);

/* Whether an earlier rescue has left its copy with that number, from 1 to RESCUE_MAX_FILES. */
bool store_find_rescue(const struct store *store, int number, struct path *path);

/* Each returns false to end the visit, having set the problem. */
struct club_visitor {
    void *context;
    bool (*setting)(void *context, const struct setting_fact *setting, struct problem *problem);
    bool (*ban)(void *context, const struct ban_fact *ban, struct problem *problem);
    bool (*claim)(void *context, const struct claim_fact *claim, struct problem *problem);
    bool (*rating)(void *context, const struct rating_fact *rating, struct problem *problem);
};

/* Visits all settings, then all bans, claims and ratings. */
MUST_CHECK bool store_visit_club(struct store *store, const struct club_visitor *visitor,
                                 struct problem *problem);

/* Gives a new core its rooms and its game count, and forgets facts that were not committed. */
MUST_CHECK bool store_load(struct store *store, struct core *core, int64_t now,
                           struct problem *problem);

/* Visits every finished game in a file of this schema or an older one, and leaves the file as it
 * is. A server in another process may have it open meanwhile. */
MUST_CHECK bool store_read_games(const char *path, game_visitor *visit, void *visitor,
                                 struct problem *problem);
/* Reads a file in the same way, and copies it. See server_back_up in server/server.h. */
MUST_CHECK bool store_back_up(const char *path, const char *copy, struct problem *problem);

#endif
