/* Reads the rooms back at start-up. Of the finished games, only each room's latest is read. */
#include "server/store/database.h"

struct row {
    sqlite3_stmt *statement;
    int next;
};

static int64_t next_number(struct row *row)
{
    return sqlite3_column_int64(row->statement, row->next++);
}

static const char *next_optional_text(struct row *row)
{
    return (const char *)sqlite3_column_text(row->statement, row->next++);
}

static const char *next_text(struct row *row)
{
    const char *text = next_optional_text(row);

    return text ? text : "";
}

static void read_seat(struct row *row, struct seat_fact *seat)
{
    seat->name = next_optional_text(row);
    seat->token = next_text(row);
    seat->origin = next_optional_text(row);
    seat->wins = next_number(row);
    seat->played = next_number(row) != 0;
}

static void read_room(struct row *row, struct room_fact *room)
{
    room->id = next_number(row);
    room->name = next_text(row);
    room->options = next_text(row);
    room->key = next_text(row);
    room->quick = next_number(row) != 0;
    room->shared = next_number(row) != 0;
    room->opener = (int)next_number(row);
    room->draws = next_number(row);
    room->game = next_number(row);
    room->offer = next_optional_text(row);
    room->offer_seat = (int)next_number(row);
    room->offer_keep = (int)next_number(row);
    read_seat(row, &room->seats[0]);
    read_seat(row, &room->seats[1]);
}

static bool restore_row(sqlite3_stmt *statement, struct match *match, struct problem *problem)
{
    struct row row = {statement, 0};
    struct room_fact room;
    struct game_fact game = {0};

    read_room(&row, &room);
    game.number = room.game;
    game.winner = next_optional_text(&row);
    game.reason = next_optional_text(&row);
    game.history = next_optional_text(&row);
    if (room.game != 0 && !game.history)
        return FAIL(problem, "the game in room %.100s is missing", room.name);
    return match_restore_room(match, &room, room.game != 0 ? &game : NULL, problem) ||
           FAIL(problem, "in room %.100s, %s", room.name, problem->text);
}

static bool load_rooms(struct store *store, struct match *match, struct problem *problem)
{
    sqlite3_stmt *rooms = store->statements[SQL_ROOMS];
    int status;

    while ((status = sqlite3_step(rooms)) == SQLITE_ROW)
        if (!restore_row(rooms, match, problem))
            return false;
    return (status == SQLITE_DONE && sqlite3_reset(rooms) == SQLITE_OK) ||
           store_fail(store, problem);
}

bool store_load(struct store *store, struct match *match, int64_t now, struct problem *problem)
{
    sqlite3_stmt *last_game = store->statements[SQL_LAST_GAME];

    buffer_clear(&store->queue);
    store->queued_entries = 0;
    store->journal_length = 0;
    if (!store_run(store, SQL_BEGIN) || !journal_fold(store, INT64_MAX / 2) ||
        !store_run(store, SQL_COMMIT) || sqlite3_step(last_game) != SQLITE_ROW)
        return store_fail(store, problem);
    match_restore_counters(match, sqlite3_column_int64(last_game, 0), now);
    sqlite3_reset(last_game);
    return load_rooms(store, match, problem);
}
