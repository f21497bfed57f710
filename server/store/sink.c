/* Queues a statement for each fact. */
#include <string.h>
#include <time.h>

#include "common/game/game.h"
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
        queue_add(
            &store->queue, SQL_SAVE_ROOM,
            VALUES(number_value(COL_id, room->id), text_value(COL_name, room->name),
                   text_value(COL_options, room->options), text_value(COL_key, room->key),
                   number_value(COL_quick, room->quick), number_value(COL_shared, room->shared),
                   number_value(COL_opener, room->opener), number_value(COL_draws, room->draws),
                   number_value(COL_game, room->game), text_value(COL_offer, room->offer),
                   number_value(COL_offer_seat, room->offer_seat),
                   number_value(COL_offer_keep, room->offer_keep),
                   text_value(COL_tournament, room->tournament), text_value(COL_name0, first->name),
                   text_value(COL_token0, first->token), text_value(COL_origin0, first->origin),
                   number_value(COL_wins0, first->wins), number_value(COL_played0, first->played),
                   number_value(COL_signed_in0, first->signed_in),
                   number_value(COL_muted0, first->muted), text_value(COL_name1, second->name),
                   text_value(COL_token1, second->token), text_value(COL_origin1, second->origin),
                   number_value(COL_wins1, second->wins), number_value(COL_played1, second->played),
                   number_value(COL_signed_in1, second->signed_in),
                   number_value(COL_muted1, second->muted)));
}

static void room_closed(void *context, int64_t id)
{
    struct store *store = context;

    if (outlives_server(store))
        queue_add(&store->queue, SQL_DELETE_ROOM, VALUES(number_value(COL_id, id)));
}

static void game_started(void *context, const struct game_fact *game)
{
    struct store *store = context;

    queue_add(&store->queue, SQL_START_GAME,
              VALUES(number_value(COL_number, game->number), text_value(COL_room, game->room),
                     text_value(COL_options, game->options), text_value(COL_key, game->key),
                     text_value(COL_black, game->black), text_value(COL_white, game->white),
                     number_value(COL_started, time(NULL))));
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
        queue_add(&store->queue, SQL_SAVE_HISTORY,
                  VALUES(number_value(COL_number, game), text_value(COL_history, history)));
}

static void add_to_standing(struct store *store, const char *name, const char *opponent,
                            const char *color, const char *winner, struct value ended)
{
    bool won = strcmp(winner, color) == 0;
    bool drew = strcmp(winner, "draw") == 0;
    struct value player = text_value(COL_name, name);
    struct value wins = number_value(COL_wins, won);
    struct value losses = number_value(COL_losses, !won && !drew);
    struct value draws = number_value(COL_draws, drew);

    queue_add(&store->queue, SQL_ADD_TO_STANDING, VALUES(player, wins, losses, draws, ended));
    queue_add(&store->queue, SQL_ADD_TALLY, VALUES(player, wins, losses, draws));
    if (sqlite3_stricmp(name, opponent) < 0)
        queue_add(&store->queue, SQL_ADD_TO_PAIR,
                  VALUES(player, text_value(COL_opponent, opponent), wins, losses, draws));
}

static void forget_games_up_to(struct store *store, int64_t last)
{
    struct value number = number_value(COL_number, last);

    queue_add(&store->queue, SQL_FORGET_STANDINGS, VALUES(number));
    queue_add(&store->queue, SQL_FORGET_GAMES, VALUES(number));
    queue_add(&store->queue, SQL_FORGET_SPANS,
              VALUES(number_value(COL_span, last / GAMES_PER_SPAN)));
}

/* An aborted game keeps its row, from which its room is restored. The row has no `ended`, which
 * leaves it out of every list, and of the indexes that lists walk. */
static void game_ended(void *context, const struct game_fact *game)
{
    struct store *store = context;
    bool aborted = strcmp(game->reason, ending_names[ENDING_ABORTED]) == 0;
    struct value ended = aborted ? null_value(COL_ended) : number_value(COL_ended, time(NULL));

    queue_add(&store->queue, SQL_END_GAME,
              VALUES(number_value(COL_number, game->number), text_value(COL_black, game->black),
                     text_value(COL_white, game->white), ended,
                     text_value(COL_winner, game->winner), text_value(COL_reason, game->reason),
                     number_value(COL_moves, game->moves), text_value(COL_history, game->history)));
    if (!aborted)
        queue_add(&store->queue, SQL_EXTEND_SPAN,
                  VALUES(number_value(COL_span, game->number / GAMES_PER_SPAN), ended));
    if (!aborted && game->counts_in_standings) {
        add_to_standing(store, game->black, game->white, "black", game->winner, ended);
        add_to_standing(store, game->white, game->black, "white", game->winner, ended);
    }
    if (!outlives_server(store) && game->number > GAMES_KEPT_IN_MEMORY)
        forget_games_up_to(store, game->number - GAMES_KEPT_IN_MEMORY);
}

static void review_made(void *context, int64_t game, const char *findings)
{
    queue_add(&((struct store *)context)->queue, SQL_SAVE_REVIEW,
              VALUES(number_value(COL_game, game), text_value(COL_findings, findings)));
}

void store_serve(struct store *store, struct core_services *services)
{
    services->archive = archive_of(store);
    services->facts = (struct fact_sink){.context = store,
                                         .room_changed = room_changed,
                                         .room_closed = room_closed,
                                         .game_started = game_started,
                                         .history_grew = history_grew,
                                         .history_so_far = history_so_far,
                                         .game_ended = game_ended,
                                         .review_made = review_made};
    club_serve(services);
    tournaments_serve(services);
}
