/* Queues a statement for each fact. */
#include <string.h>
#include <time.h>

#include "server/store/database.h"

static bool outlives_server(const struct store *store)
{
    return !store->config.ends_with_server;
}

static void room_changed(void *context, const struct room_fact *room)
{
    struct store *store = context;
    const struct seat_fact *first = &room->seats[0];
    const struct seat_fact *second = &room->seats[1];

    if (outlives_server(store))
        queue_add(&store->queue, SQL_SAVE_ROOM, "ltttiiilltiitttlitttli", room->id, room->name,
                  room->options, room->key, room->quick, room->shared, room->opener, room->draws,
                  room->game, room->offer, room->offer_seat, room->offer_keep, first->name,
                  first->token, first->origin, first->wins, first->played, second->name,
                  second->token, second->origin, second->wins, second->played);
}

static void room_closed(void *context, int64_t id)
{
    struct store *store = context;

    if (outlives_server(store))
        queue_add(&store->queue, SQL_DELETE_ROOM, "l", id);
}

static void game_started(void *context, const struct game_fact *game)
{
    struct store *store = context;

    queue_add(&store->queue, SQL_START_GAME, "ltttttl", game->number, game->room, game->options,
              game->key, game->black, game->white, (int64_t)time(NULL));
}

static void history_grew(void *context, const struct history_fact *fact)
{
    if (outlives_server(context))
        journal_add(context, fact);
}

static void history_so_far(void *context, int64_t game, const char *history)
{
    struct store *store = context;

    if (outlives_server(store))
        queue_add(&store->queue, SQL_SAVE_HISTORY, "tl", history, game);
}

static void add_to_standing(struct store *store, const char *name, const char *color,
                            const char *winner)
{
    bool won = strcmp(winner, color) == 0;
    bool drew = strcmp(winner, "draw") == 0;

    queue_add(&store->queue, SQL_ADD_TO_STANDING, "tiii", name, won, !won && !drew, drew);
}

static void game_ended(void *context, const struct game_fact *game)
{
    struct store *store = context;

    queue_add(&store->queue, SQL_END_GAME, "ttlttitl", game->black, game->white,
              (int64_t)time(NULL), game->winner, game->reason, game->moves, game->history,
              game->number);
    if (game->counts_in_standings) {
        add_to_standing(store, game->black, "black", game->winner);
        add_to_standing(store, game->white, "white", game->winner);
    }
    if (!outlives_server(store) && game->number > GAMES_KEPT_IN_MEMORY) {
        queue_add(&store->queue, SQL_FORGET_STANDINGS, "l", game->number - GAMES_KEPT_IN_MEMORY);
        queue_add(&store->queue, SQL_FORGET_GAMES, "l", game->number - GAMES_KEPT_IN_MEMORY);
    }
}

void store_serve(struct store *store, struct core_services *services)
{
    services->archive = archive_of(store);
    services->facts = (struct fact_sink){store,        room_changed,   room_closed, game_started,
                                         history_grew, history_so_far, game_ended};
}
