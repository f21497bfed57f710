/* Reads and copies database files, with no server running in this process. */
#include <unistd.h>

#include "server/core/recount.h"
#include "server/server.h"
#include "server/store/storage.h"

struct recounting {
    message_taker *take;
    void *context;
    int damaged;
};

static void recount(void *context, const struct game_fact *game)
{
    struct recounting *recounting = context;

    recounting->damaged += !recount_game(game, true, recounting->take, recounting->context);
}

bool server_recount_file(const char *path, message_taker *take, void *context,
                         struct problem *problem)
{
    struct recounting recounting = {take, context, 0};

    if (!store_read_games(path, recount, &recounting, problem))
        return false;
    return recounting.damaged == 0 ||
           FAIL(problem, "%.300s holds a game that this version can't read: update gomoku", path);
}

bool server_recount_family(const char *family, message_taker *take, void *context,
                           struct problem *problem)
{
    struct path path;

    for (int member = 1; member <= FAMILY_MAX_FILES; member++)
        if (!storage_family_path(family, member, &path, problem) ||
            (access(path.text, F_OK) == 0 &&
             !server_recount_file(path.text, take, context, problem)))
            return false;
    return true;
}

bool server_back_up(const char *database, const char *copy, struct problem *problem)
{
    if (!*database)
        return FAIL(problem, "this server keeps no database, so there is nothing to back up");
    return store_back_up(database, copy, problem);
}
