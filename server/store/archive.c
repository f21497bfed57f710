/* Reads finished games and standings. Every query walks an index, and stops at a page. */
#include "server/store/database.h"

static bool visit_games(const struct query *query, game_visitor *visit, void *visitor)
{
    while (query_next(query))
        visit(visitor, &(struct game_fact){.number = row_number(query, COL_number),
                                           .room = row_text(query, COL_room),
                                           .options = row_text(query, COL_options),
                                           .key = row_text(query, COL_key),
                                           .black = row_text(query, COL_black),
                                           .white = row_text(query, COL_white),
                                           .winner = row_text(query, COL_winner),
                                           .reason = row_text(query, COL_reason),

                                           .moves = (int)row_number(query, COL_moves),
                                           .ended = row_number(query, COL_ended),
                                           .history = row_text(query, COL_history)});
    return query_finish(query);
}

static bool find_games(void *context, const struct games_query *wanted, game_visitor *visit,
                       void *visitor)
{
    struct store *store = context;
    const struct query *query = &store->queries[wanted->player ? SQL_GAMES_OF_PLAYER : SQL_GAMES];

    return query_bind(query,
                      VALUES(text_value(COL_key, wanted->key),
                             number_value(COL_before, wanted->before),
                             number_value(COL_limit, wanted->limit),
                             text_value(wanted->player ? COL_name : NO_COLUMN, wanted->player))) &&
           visit_games(query, visit, visitor);
}

static bool find_game(void *context, int64_t number, game_visitor *visit, void *visitor)
{
    const struct query *query = &((struct store *)context)->queries[SQL_GAME];

    return query_bind(query, VALUES(number_value(COL_number, number))) &&
           visit_games(query, visit, visitor);
}

static bool find_standings(void *context, const char *name, int64_t skip, int limit,
                           standing_visitor *visit, void *visitor)
{
    struct store *store = context;
    const struct query *query = &store->queries[name ? SQL_STANDING : SQL_STANDINGS];

    if (!query_bind(query, VALUES(number_value(COL_limit, limit), number_value(COL_skip, skip),
                                  text_value(name ? COL_name : NO_COLUMN, name))))
        return false;
    while (query_next(query))
        visit(visitor, &(struct standing_fact){.name = row_text(query, COL_name),
                                               .wins = row_number(query, COL_wins),
                                               .losses = row_number(query, COL_losses),
                                               .draws = row_number(query, COL_draws)});
    return query_finish(query);
}

struct archive archive_of(struct store *store)
{
    return (struct archive){store, find_games, find_game, find_standings};
}

bool store_read_games(const char *path, game_visitor *visit, void *visitor, struct problem *problem)
{
    sqlite3 *db = NULL;
    struct query query = {0};
    bool read = sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
                sqlite3_busy_timeout(db, START_BUSY_WAIT_MS) == SQLITE_OK &&
                query_prepare(&query, db, statement_texts[SQL_FINISHED_GAMES]) &&
                visit_games(&query, visit, visitor);

    if (!read)
        problem_format(problem, "can't read the games in %.300s (%s): move that file away", path,
                       sqlite3_errmsg(db));
    query_free(&query);
    sqlite3_close(db);
    return read;
}
