/* Counts or removes old games, a few in each pass, so that no other command waits for long. */
#include "server/store/database.h"

/* Removing a game rewrites pages of three indexes, which costs far more than looking at one. */
enum { PRUNE_STEP_VISITS = 512, PRUNE_STEP_REMOVALS = 16 };

/* An aborted game is in no list, so it is removed without being counted. */
bool prune_step(void *context, struct pruning *pruning)
{
    struct store *store = context;
    const struct query *games = &store->queries[SQL_GAMES_TO_PRUNE];
    int removals = 0;
    int64_t last_removed = 0;

    if (!query_bind(games, VALUES(number_value(COL_before, pruning->before),
                                  number_value(COL_number, pruning->visited))))
        return false;
    for (int visits = 0; visits < PRUNE_STEP_VISITS && removals < PRUNE_STEP_REMOVALS; visits++) {
        pruning->is_done = !query_next(games);
        if (pruning->is_done)
            break;
        pruning->visited = row_number(games, COL_number);
        if (!row_number(games, COL_is_old))
            continue;
        pruning->count += row_number(games, COL_is_listed);
        if (pruning->removes) {
            last_removed = pruning->visited;
            queue_add(&store->queue, SQL_DELETE_GAME,
                      VALUES(number_value(COL_number, last_removed)));
            removals++;
        }
    }
    if (removals > 0)
        queue_add(&store->queue, SQL_NOTE_PRUNED, VALUES(number_value(COL_number, last_removed)));
    return query_finish(games);
}
