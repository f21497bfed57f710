/* Reads finished games and standings. Every query walks an index, and stops at a page. */
#include "server/store/database.h"

static bool finish(sqlite3_stmt *query, int status)
{
    return sqlite3_reset(query) == SQLITE_OK && status == SQLITE_DONE;
}

static bool visit_games(sqlite3_stmt *query, game_visitor *visit, void *visitor)
{
    int status;

    while ((status = sqlite3_step(query)) == SQLITE_ROW) {
        struct row row = {query, 0};
        struct game_fact game;
        game.number = row_number(&row);
        game.room = row_text(&row);
        game.options = row_text(&row);
        game.key = row_text(&row);
        game.black = row_text(&row);
        game.white = row_text(&row);
        game.winner = row_text(&row);
        game.reason = row_text(&row);
        game.moves = (int)row_number(&row);
        game.ended = row_number(&row);
        game.history = row_text(&row);
        visit(visitor, &game);
    }
    return finish(query, status);
}

static bool bind_text(sqlite3_stmt *query, int index, const char *text)
{
    return !text || sqlite3_bind_text(query, index, text, -1, SQLITE_STATIC) == SQLITE_OK;
}

static bool find_games(void *context, const struct games_query *wanted, game_visitor *visit,
                       void *visitor)
{
    struct store *store = context;
    sqlite3_stmt *query = store->statements[wanted->player ? SQL_GAMES_OF_PLAYER : SQL_GAMES];

    return bind_text(query, 1, wanted->key) &&
           sqlite3_bind_int64(query, 2, wanted->before) == SQLITE_OK &&
           sqlite3_bind_int(query, 3, wanted->limit) == SQLITE_OK &&
           bind_text(query, 4, wanted->player) && visit_games(query, visit, visitor);
}

static bool find_game(void *context, int64_t number, game_visitor *visit, void *visitor)
{
    sqlite3_stmt *query = ((struct store *)context)->statements[SQL_GAME];

    return sqlite3_bind_int64(query, 1, number) == SQLITE_OK && visit_games(query, visit, visitor);
}

static bool find_standings(void *context, const char *name, int64_t skip, int limit,
                           standing_visitor *visit, void *visitor)
{
    sqlite3_stmt *query =
        ((struct store *)context)->statements[name ? SQL_STANDING : SQL_STANDINGS];
    int status;

    if (sqlite3_bind_int(query, 1, limit) != SQLITE_OK ||
        sqlite3_bind_int64(query, 2, skip) != SQLITE_OK || !bind_text(query, 3, name))
        return false;
    while ((status = sqlite3_step(query)) == SQLITE_ROW) {
        struct row row = {query, 0};
        struct standing_fact standing;
        standing.name = row_text(&row);
        standing.wins = row_number(&row);
        standing.losses = row_number(&row);
        standing.draws = row_number(&row);
        visit(visitor, &standing);
    }
    return finish(query, status);
}

struct archive archive_of(struct store *store)
{
    return (struct archive){store, find_games, find_game, find_standings};
}

bool store_read_games(const char *path, game_visitor *visit, void *visitor, struct problem *problem)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *query = NULL;
    bool read = sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
                sqlite3_busy_timeout(db, START_BUSY_WAIT_MS) == SQLITE_OK &&
                sqlite3_prepare_v2(db, FINISHED_GAMES, -1, &query, NULL) == SQLITE_OK &&
                visit_games(query, visit, visitor);

    if (!read)
        problem_format(problem, "can't read the games in %.300s (%s): move that file away", path,
                       sqlite3_errmsg(db));
    sqlite3_finalize(query);
    sqlite3_close(db);
    return read;
}
