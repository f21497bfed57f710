/* Reads the finished games in database files, with no server running in this process. */
#include <sys/stat.h>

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

bool server_recount_family(const char *family, message_taker *take, void *context,
                           struct problem *problem)
{
    struct recounting recounting = {take, context, 0};
    struct path path;
    struct stat status;

    for (int member = 1; member <= FAMILY_MAX_FILES; member++) {
        if (!storage_family_path(family, member, &path, problem))
            return false;
        if (stat(path.text, &status) != 0 || status.st_size == 0)
            continue;
        if (!store_read_games(path.text, recount, &recounting, problem))
            return false;
        if (recounting.damaged > 0)
            return FAIL(problem, "%.300s holds a game that this version can't read: update gomoku",
                        path.text);
    }
    return true;
}
