/* The tables, and the steps that bring an older file up to date. */
#include <inttypes.h>

#include "common/base/text.h"
#include "server/store/database.h"

/* Version 1 did not note which games counted. A public game between two names that have a standing
 * is taken as one. Each gives a result for either player. By an index of names, SQLite would
 * read the games in scattered order, which takes twice as long. */
#define WITH_RESULTS_OF_VERSION_1                                                                  \
    "WITH counted AS (SELECT black, white, winner, ended FROM games NOT INDEXED"                   \
    "  WHERE ended NOT NULL AND key = '' AND options NOT LIKE '% bot=%'"                           \
    "  AND black COLLATE NOCASE IN (SELECT name FROM standings)"                                   \
    "  AND white COLLATE NOCASE IN (SELECT name FROM standings)),"                                 \
    " results (player, other, ended, won, lost, drew) AS ("                                        \
    "  SELECT black, white, ended, winner = 'black', winner = 'white', winner = 'draw'"            \
    "  FROM counted UNION ALL"                                                                     \
    "  SELECT white, black, ended, winner = 'white', winner = 'black', winner = 'draw'"            \
    "  FROM counted)"

/* Step N takes a database from version N to N + 1. A step that has been released never changes:
 * add another, and a test that opens a file of the version before. */
static const char *const migrations[] = {
    "CREATE TABLE rooms ("
    " id INTEGER PRIMARY KEY, name TEXT NOT NULL, options TEXT NOT NULL, key TEXT NOT NULL,"
    " quick INTEGER NOT NULL, shared INTEGER NOT NULL, opener INTEGER NOT NULL,"
    " draws INTEGER NOT NULL, game INTEGER NOT NULL,"
    " offer TEXT, offer_seat INTEGER NOT NULL, offer_keep INTEGER NOT NULL,"
    " name0 TEXT, token0 TEXT NOT NULL, origin0 TEXT, wins0 INTEGER NOT NULL,"
    " played0 INTEGER NOT NULL,"
    " name1 TEXT, token1 TEXT NOT NULL, origin1 TEXT, wins1 INTEGER NOT NULL,"
    " played1 INTEGER NOT NULL);"

    "CREATE TABLE games ("
    " number INTEGER PRIMARY KEY, room TEXT NOT NULL, options TEXT NOT NULL, key TEXT NOT NULL,"
    " black TEXT NOT NULL, white TEXT NOT NULL, started INTEGER NOT NULL, ended INTEGER,"
    " winner TEXT, reason TEXT, moves INTEGER, history TEXT NOT NULL);"

    "CREATE TABLE journal (id INTEGER PRIMARY KEY, entries TEXT NOT NULL);"

    "CREATE INDEX finished ON games (key, number) WHERE ended NOT NULL;"
    "CREATE INDEX by_black ON games (key, black COLLATE NOCASE, number) WHERE ended NOT NULL;"
    "CREATE INDEX by_white ON games (key, white COLLATE NOCASE, number) WHERE ended NOT NULL;"

    "CREATE TABLE standings (name TEXT COLLATE NOCASE PRIMARY KEY, wins INTEGER NOT NULL,"
    " losses INTEGER NOT NULL, draws INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX by_wins ON standings (wins DESC);",

    /* For GAMES and STANDINGS with since=: archive.c says how. 256 is GAMES_PER_SPAN. */
    "CREATE TABLE spans (span INTEGER PRIMARY KEY, latest INTEGER NOT NULL);"
    "INSERT INTO spans (span, latest)"
    " SELECT number / 256, max(ended) FROM games WHERE ended NOT NULL GROUP BY number / 256;"

    "CREATE TABLE tallies (name TEXT COLLATE NOCASE NOT NULL, ended INTEGER NOT NULL,"
    " wins_before INTEGER NOT NULL, losses_before INTEGER NOT NULL, draws_before INTEGER NOT NULL,"
    " PRIMARY KEY (name, ended)) WITHOUT ROWID;"

    /* max() keeps a period within the name's total. */
    WITH_RESULTS_OF_VERSION_1
    "INSERT OR IGNORE INTO tallies (name, ended, wins_before, losses_before, draws_before)"
    " SELECT name, ended, max(0, wins - sum(won) OVER later),"
    "  max(0, losses - sum(lost) OVER later), max(0, draws - sum(drew) OVER later)"
    " FROM results CROSS JOIN standings ON name = player"
    " WINDOW later AS (PARTITION BY name ORDER BY ended DESC);"

    "ALTER TABLE standings ADD COLUMN latest INTEGER NOT NULL DEFAULT 0;"
    "UPDATE standings"
    " SET latest = ifnull((SELECT max(ended) FROM tallies WHERE name = standings.name), 0);"
    "CREATE INDEX by_latest ON standings (latest, wins);"

    /* One row for two players, under the name that sorts first. */
    "CREATE TABLE pairs (name TEXT COLLATE NOCASE NOT NULL, opponent TEXT COLLATE NOCASE NOT NULL,"
    " wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,"
    " PRIMARY KEY (name, opponent)) WITHOUT ROWID;" WITH_RESULTS_OF_VERSION_1
    "INSERT INTO pairs (name, opponent, wins, losses, draws)"
    " SELECT player, other, sum(won), sum(lost), sum(drew) FROM results"
    " WHERE player < other COLLATE NOCASE GROUP BY player COLLATE NOCASE, other COLLATE NOCASE;"

    "ALTER TABLE rooms ADD COLUMN signed_in0 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN signed_in1 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN muted0 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN muted1 INTEGER NOT NULL DEFAULT 0;"

    "CREATE TABLE claims (canonical TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL,"
    " address TEXT, made INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE ratings (canonical TEXT NOT NULL, rule TEXT NOT NULL, rating REAL NOT NULL,"
    " deviation REAL NOT NULL, volatility REAL NOT NULL, games INTEGER NOT NULL,"
    " game INTEGER NOT NULL, PRIMARY KEY (canonical, rule)) WITHOUT ROWID;"
    "CREATE INDEX by_rating ON ratings (rating DESC);"
    "CREATE INDEX by_rule ON ratings (rule, rating DESC);"
    "CREATE TABLE past_ratings (canonical TEXT NOT NULL, rule TEXT NOT NULL,"
    " games INTEGER NOT NULL, game INTEGER NOT NULL, ended INTEGER NOT NULL, rating REAL NOT NULL,"
    " PRIMARY KEY (canonical, rule, games)) WITHOUT ROWID;"
    "CREATE TRIGGER drop_ratings AFTER DELETE ON claims BEGIN"
    " DELETE FROM ratings WHERE canonical = old.canonical;"
    " DELETE FROM past_ratings WHERE canonical = old.canonical; END;"

    "CREATE TABLE bans (address TEXT PRIMARY KEY, name TEXT, until INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"

    "ALTER TABLE rooms ADD COLUMN tournament TEXT;"
    "CREATE TABLE tournaments (id INTEGER PRIMARY KEY, name TEXT NOT NULL, options TEXT NOT NULL,"
    " system TEXT NOT NULL, rounds INTEGER NOT NULL, legs INTEGER NOT NULL,"
    " pause INTEGER NOT NULL, noshow INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT NOT NULL);"
    "CREATE TABLE entrants (tournament TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL,"
    " token TEXT NOT NULL, address TEXT NOT NULL, level INTEGER NOT NULL, state TEXT NOT NULL,"
    " PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE TRIGGER drop_entrants AFTER DELETE ON tournaments"
    " BEGIN DELETE FROM entrants WHERE tournament = old.name; END;"
    "CREATE TABLE matches (tournament TEXT NOT NULL, round INTEGER NOT NULL,"
    " board INTEGER NOT NULL, leg INTEGER NOT NULL, black TEXT NOT NULL, white TEXT,"
    " result TEXT NOT NULL, source TEXT NOT NULL, game INTEGER NOT NULL, room TEXT NOT NULL,"
    " PRIMARY KEY (tournament, round, board, leg)) WITHOUT ROWID;"
    "CREATE INDEX match_by_game ON matches (game);"

    "CREATE TABLE reviews (game INTEGER PRIMARY KEY, findings TEXT NOT NULL);"
    "CREATE TRIGGER drop_review AFTER DELETE ON games"
    " BEGIN DELETE FROM reviews WHERE game = old.number; END;"

    /* For prune.c. The one row of `pruned` has the highest number of a game that is gone. */
    "CREATE INDEX by_game ON rooms (game);"
    "CREATE TABLE pruned (last INTEGER NOT NULL);"
    "INSERT INTO pruned (last) VALUES (0);",
};

/* Two players' score goes with the last game between them that is kept. */
static const char forgetting[] =
    "CREATE INDEX past_by_game ON past_ratings (game);"
    "CREATE INDEX by_pair ON games (black COLLATE NOCASE, white COLLATE NOCASE);"
    "CREATE TRIGGER forget_name AFTER DELETE ON standings"
    " BEGIN DELETE FROM tallies WHERE name = old.name; END;"
    "CREATE TRIGGER forget_game AFTER DELETE ON games BEGIN"
    " DELETE FROM past_ratings WHERE game = old.number;"
    " DELETE FROM tallies WHERE name = old.black AND ended = old.ended AND old.key = '';"
    " DELETE FROM tallies WHERE name = old.white AND ended = old.ended AND old.key = '';"
    " DELETE FROM pairs WHERE name = min(old.black COLLATE NOCASE, old.white)"
    "  AND opponent = max(old.black COLLATE NOCASE, old.white)"
    "  AND NOT EXISTS (SELECT 1 FROM games"
    "   WHERE black = old.black COLLATE NOCASE AND white = old.white COLLATE NOCASE)"
    "  AND NOT EXISTS (SELECT 1 FROM games"
    "   WHERE black = old.white COLLATE NOCASE AND white = old.black COLLATE NOCASE); END;";

bool schema_forget_with_games(sqlite3 *db)
{
    return sqlite3_exec(db, forgetting, NULL, NULL, NULL) == SQLITE_OK;
}

int schema_version(void)
{
    return (int)COUNT_OF(migrations);
}

bool schema_check_version(int64_t version, const char *path, struct problem *problem)
{
    if (version >= 0 && version <= schema_version())
        return true;
    return FAIL(problem,
                "%.300s is from a newer gomoku (schema %" PRId64 ", and this one knows %d): "
                "update gomoku, or choose another file with --db",
                path, version, schema_version());
}

bool schema_read_version(sqlite3 *db, int *version)
{
    sqlite3_stmt *query = NULL;
    bool found = sqlite3_prepare_v2(db, "PRAGMA user_version", -1, &query, NULL) == SQLITE_OK &&
                 sqlite3_step(query) == SQLITE_ROW;

    if (found)
        *version = sqlite3_column_int(query, 0);
    return sqlite3_finalize(query) == SQLITE_OK && found;
}

static bool migrate_from(sqlite3 *db, int version)
{
    char stamp[128];
    /* A commit writes whole pages, and changes a few bytes in each. Only a new file takes this. */
    bool ok =
        sqlite3_exec(db, "PRAGMA page_size = 1024; BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK;

    for (; ok && version < schema_version(); version++)
        ok = sqlite3_exec(db, migrations[version], NULL, NULL, NULL) == SQLITE_OK;
    text_format(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                APPLICATION_ID, version);
    return ok && sqlite3_exec(db, stamp, NULL, NULL, NULL) == SQLITE_OK;
}

bool schema_upgrade(sqlite3 *db, const char *path, struct problem *problem)
{
    int version = 0;
    bool ok = schema_read_version(db, &version);

    if (ok && !schema_check_version(version, path, problem))
        return false;
    if (ok && (version == schema_version() || migrate_from(db, version)))
        return true;
    return FAIL(problem, "can't set up %.300s (%s): check the disk, or choose another with --db",
                path, sqlite3_errmsg(db));
}
