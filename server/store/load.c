/* Reads the club, the tournaments and the rooms back at start-up. Of the finished games, only each
 * room's latest is read. */
#include "server/store/database.h"

static struct room_fact read_room(const struct query *row)
{
    return (struct room_fact){
        .id = row_number(row, COL_id),
        .name = row_text(row, COL_name),
        .options = row_text(row, COL_options),
        .key = row_text(row, COL_key),
        .tournament = row_optional_text(row, COL_tournament),
        .quick = row_number(row, COL_quick) != 0,
        .shared = row_number(row, COL_shared) != 0,
        .opener = (int)row_number(row, COL_opener),
        .draws = row_number(row, COL_draws),
        .game = row_number(row, COL_game),
        .offer = row_optional_text(row, COL_offer),
        .offer_seat = (int)row_number(row, COL_offer_seat),
        .offer_keep = (int)row_number(row, COL_offer_keep),
        .seats = {{.name = row_optional_text(row, COL_name0),
                   .token = row_text(row, COL_token0),
                   .origin = row_optional_text(row, COL_origin0),
                   .wins = row_number(row, COL_wins0),
                   .played = row_number(row, COL_played0) != 0,
                   .signed_in = row_number(row, COL_signed_in0) != 0,
                   .muted = row_number(row, COL_muted0) != 0},
                  {.name = row_optional_text(row, COL_name1),
                   .token = row_text(row, COL_token1),
                   .origin = row_optional_text(row, COL_origin1),
                   .wins = row_number(row, COL_wins1),
                   .played = row_number(row, COL_played1) != 0,
                   .signed_in = row_number(row, COL_signed_in1) != 0,
                   .muted = row_number(row, COL_muted1) != 0}},
    };
}

static bool restore_row(const struct query *row, const struct running_games *running,
                        struct core *core, struct problem *problem)
{
    struct room_fact room = read_room(row);
    struct game_fact game = {.number = room.game,
                             .winner = row_optional_text(row, COL_winner),
                             .reason = row_optional_text(row, COL_reason),
                             .history = row_optional_text(row, COL_history)};
    const struct running_game *replayed = journal_find(running, room.game);

    if (replayed)
        game.history = replayed->history.failed ? NULL : buffer_text(&replayed->history);
    if (room.game != 0 && !game.history)
        return FAIL(problem, "the game in room %.100s is missing", room.name);
    return core_restore_room(core, &room, room.game != 0 ? &game : NULL, problem) ||
           FAIL(problem, "in room %.100s, %s", room.name, problem->text);
}

static bool load_rooms(struct store *store, const struct running_games *running, struct core *core,
                       struct problem *problem)
{
    const struct query *rooms = &store->queries[SQL_ROOMS];

    while (query_next(rooms))
        if (!restore_row(rooms, running, core, problem))
            return false;
    return query_finish(rooms) || store_fail(store, problem);
}

static bool load_counters(struct store *store, struct core *core, int64_t last_entry, int64_t now)
{
    const struct query *last_game = &store->queries[SQL_LAST_GAME];

    if (!query_next(last_game))
        return false;
    core_restore_counters(core, row_number(last_game, COL_number), last_entry, now);
    return query_finish(last_game) && sqlite3_busy_timeout(store->db, 0) == SQLITE_OK;
}

static bool restore_setting(void *core, const struct setting_fact *fact, struct problem *problem)
{
    return core_restore_setting(core, fact, problem);
}

static bool restore_ban(void *core, const struct ban_fact *fact, struct problem *problem)
{
    return core_restore_ban(core, fact, problem);
}

static bool restore_claim(void *core, const struct claim_fact *fact, struct problem *problem)
{
    return core_restore_claim(core, fact, problem);
}

static bool restore_rating(void *core, const struct rating_fact *fact, struct problem *problem)
{
    return core_restore_rating(core, fact, problem);
}

bool store_load(struct store *store, struct core *core, int64_t now, struct problem *problem)
{
    const struct club_visitor club = {core, restore_setting, restore_ban, restore_claim,
                                      restore_rating};
    struct running_games running = {0};

    buffer_clear(&store->queue);
    buffer_clear(&store->entries);
    store->oldest_needed = 0;
    store->trimmed_to = 0;
    bool loaded =
        journal_read(store, &running, problem) &&
        (load_counters(store, core, running.last_entry, now) || store_fail(store, problem)) &&
        store_visit_club(store, &club, problem) && tournaments_load(store, core, problem) &&
        load_rooms(store, &running, core, problem);
    journal_free(&running);
    return loaded;
}
