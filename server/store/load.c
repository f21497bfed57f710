/* Reads the rooms back at start-up. Of the finished games, only each room's latest is read. */
#include "server/store/database.h"

static void read_seat(struct row *row, struct seat_fact *seat)
{
    seat->name = row_optional_text(row);
    seat->token = row_text(row);
    seat->origin = row_optional_text(row);
    seat->wins = row_number(row);
    seat->played = row_number(row) != 0;
}

static void read_room(struct row *row, struct room_fact *room)
{
    room->id = row_number(row);
    room->name = row_text(row);
    room->options = row_text(row);
    room->key = row_text(row);
    room->quick = row_number(row) != 0;
    room->shared = row_number(row) != 0;
    room->opener = (int)row_number(row);
    room->draws = row_number(row);
    room->game = row_number(row);
    room->offer = row_optional_text(row);
    room->offer_seat = (int)row_number(row);
    room->offer_keep = (int)row_number(row);
    read_seat(row, &room->seats[0]);
    read_seat(row, &room->seats[1]);
}

static bool restore_row(sqlite3_stmt *statement, const struct running_games *running,
                        struct core *core, struct problem *problem)
{
    struct row row = {statement, 0};
    struct room_fact room;
    struct game_fact game = {0};

    read_room(&row, &room);
    game.number = room.game;
    game.winner = row_optional_text(&row);
    game.reason = row_optional_text(&row);
    game.history = row_optional_text(&row);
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
    sqlite3_stmt *rooms = store->statements[SQL_ROOMS];
    int status;

    while ((status = sqlite3_step(rooms)) == SQLITE_ROW)
        if (!restore_row(rooms, running, core, problem))
            return false;
    return (status == SQLITE_DONE && sqlite3_reset(rooms) == SQLITE_OK) ||
           store_fail(store, problem);
}

static bool load_counters(struct store *store, struct core *core, int64_t last_entry, int64_t now)
{
    sqlite3_stmt *last_game = store->statements[SQL_LAST_GAME];

    if (sqlite3_step(last_game) != SQLITE_ROW)
        return false;
    core_restore_counters(core, sqlite3_column_int64(last_game, 0), last_entry, now);
    return sqlite3_reset(last_game) == SQLITE_OK && sqlite3_busy_timeout(store->db, 0) == SQLITE_OK;
}

bool store_load(struct store *store, struct core *core, int64_t now, struct problem *problem)
{
    struct running_games running = {0};

    buffer_clear(&store->queue);
    buffer_clear(&store->entries);
    store->oldest_needed = 0;
    store->trimmed_to = 0;
    bool loaded =
        journal_read(store, &running, problem) &&
        (load_counters(store, core, running.last_entry, now) || store_fail(store, problem)) &&
        load_rooms(store, &running, core, problem);
    journal_free(&running);
    return loaded;
}
