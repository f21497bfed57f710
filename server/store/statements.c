#include "server/store/statements.h"

#define FINISHED_GAMES                                                                             \
    "SELECT number, room, options, key, black, white, winner, reason, moves, ended, history"       \
    " FROM games WHERE ended NOT NULL"
#define PAGE_OF_GAMES                                                                              \
    FINISHED_GAMES " AND key = :key AND number >= :first AND number < :before AND ended >= :since"
#define PUBLIC_GAMES " FROM games WHERE ended NOT NULL AND key = '' AND "
#define STANDINGS "SELECT name, wins, losses, draws FROM standings"
#define FIRST_TALLY_SINCE                                                                          \
    " FROM tallies WHERE tallies.name = standings.name AND ended >= :since ORDER BY ended LIMIT 1"
#define STANDINGS_SINCE                                                                            \
    "SELECT name, wins - wins_before AS wins, losses - losses_before AS losses,"                   \
    " draws - draws_before AS draws FROM standings CROSS JOIN tallies AS tally USING (name)"       \
    " WHERE tally.ended = (SELECT ended" FIRST_TALLY_SINCE ")"
#define RATING_COLUMNS "SELECT canonical, name, rule, rating, deviation, volatility, games, game"
#define RATINGS RATING_COLUMNS " FROM ratings CROSS JOIN claims USING (canonical)"
#define BEST_FIRST " ORDER BY rating DESC, canonical, rule"
/* The inner query skips along an index alone, and so never looks up a skipped row. */
#define PAGE_OF_RATINGS(condition)                                                                 \
    RATING_COLUMNS " FROM (SELECT canonical, rule FROM ratings" condition BEST_FIRST               \
                   " LIMIT :limit OFFSET :skip) CROSS JOIN ratings USING (canonical, rule)"        \
                   " CROSS JOIN claims USING (canonical)" BEST_FIRST
#define TOURNAMENT_COLUMNS "id, name, options, system, rounds, legs, pause, noshow, state, reason"
#define ENTRANT_COLUMNS "tournament, number, name, token, address, level, state"
#define MATCH_COLUMNS "tournament, round, board, leg, black, white, result, source, game, room"

const char *const statement_texts[SQL_COUNT] = {
    [SQL_BEGIN] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",
    [SQL_SAVE_ROOM] = "REPLACE INTO rooms (id, name, options, key, quick, shared, opener,"
                      " draws, game, offer, offer_seat, offer_keep, tournament,"
                      " name0, token0, origin0, wins0, played0, signed_in0, muted0,"
                      " name1, token1, origin1, wins1, played1, signed_in1, muted1)"
                      " VALUES (:id, :name, :options, :key, :quick, :shared, :opener,"
                      " :draws, :game, :offer, :offer_seat, :offer_keep, :tournament,"
                      " :name0, :token0, :origin0, :wins0, :played0, :signed_in0, :muted0,"
                      " :name1, :token1, :origin1, :wins1, :played1, :signed_in1, :muted1)",
    [SQL_DELETE_ROOM] = "DELETE FROM rooms WHERE id = :id",
    [SQL_START_GAME] =
        "INSERT INTO games (number, room, options, key, black, white, started, history)"
        " VALUES (:number, :room, :options, :key, :black, :white, :started, '')",
    [SQL_END_GAME] = "UPDATE games SET black = :black, white = :white, ended = :ended,"
                     " winner = :winner, reason = :reason, moves = :moves, history = :history"
                     " WHERE number = :number",
    [SQL_FORGET_GAMES] = "DELETE FROM games WHERE number <= :number AND winner NOT NULL",
    [SQL_FORGET_STANDINGS] =
        "DELETE FROM standings WHERE name IN"
        " (SELECT black" PUBLIC_GAMES "number <= :number"
        " UNION ALL SELECT white" PUBLIC_GAMES "number <= :number)"
        " AND NOT EXISTS (SELECT 1" PUBLIC_GAMES "number > :number AND black = name COLLATE NOCASE)"
        " AND NOT EXISTS (SELECT 1" PUBLIC_GAMES
        "number > :number AND white = name COLLATE NOCASE)",
    [SQL_FORGET_SPANS] = "DELETE FROM spans WHERE span < :span",
    [SQL_ADD_TO_JOURNAL] = "INSERT INTO journal (id, entries) VALUES (:id, :entries)",
    [SQL_SAVE_HISTORY] = "UPDATE games SET history = :history WHERE number = :number",
    [SQL_JOURNAL] = "SELECT id, entries FROM journal ORDER BY id",
    [SQL_RUNNING_GAMES] = "SELECT number, history FROM rooms CROSS JOIN games ON number = game"
                          " WHERE winner IS NULL",
    [SQL_TRIM_JOURNAL] = "DELETE FROM journal WHERE id < :id",
    [SQL_LAST_GAME] =
        "SELECT max(last, ifnull((SELECT max(number) FROM games), 0)) AS number FROM pruned",
    [SQL_ROOMS] = "SELECT id, name, rooms.options AS options, rooms.key AS key, quick, shared,"
                  " opener, draws, game, offer, offer_seat, offer_keep, tournament,"
                  " name0, token0, origin0, wins0, played0, signed_in0, muted0,"
                  " name1, token1, origin1, wins1, played1, signed_in1, muted1,"
                  " winner, reason, history"
                  " FROM rooms LEFT JOIN games ON number = game ORDER BY id",
    /* `latest` never falls, even if the clock is set back, so that tallies stay in order. */
    [SQL_ADD_TO_STANDING] =
        "INSERT INTO standings (name, wins, losses, draws, latest)"
        " VALUES (:name, :wins, :losses, :draws, :ended) ON CONFLICT (name) DO UPDATE"
        " SET wins = wins + :wins, losses = losses + :losses, draws = draws + :draws,"
        " latest = max(latest, :ended)",
    [SQL_ADD_TALLY] =
        "INSERT OR IGNORE INTO tallies (name, ended, wins_before, losses_before, draws_before)"
        " SELECT name, latest, wins - :wins, losses - :losses, draws - :draws"
        " FROM standings WHERE name = :name",
    [SQL_EXTEND_SPAN] = "INSERT INTO spans (span, latest) VALUES (:span, :ended)"
                        " ON CONFLICT (span) DO UPDATE SET latest = :ended WHERE latest < :ended",
    [SQL_SPANS_SINCE] =
        "SELECT span FROM spans WHERE span <= :span AND latest >= :since ORDER BY span DESC",
    [SQL_GAME] = FINISHED_GAMES " AND number = :number",
    [SQL_GAMES] = PAGE_OF_GAMES " ORDER BY number DESC LIMIT :limit",
    [SQL_GAMES_OF_PLAYER] =
        PAGE_OF_GAMES " AND black = :name COLLATE NOCASE UNION ALL " PAGE_OF_GAMES
                      " AND white = :name COLLATE NOCASE ORDER BY number DESC LIMIT :limit",
    /* The inner query skips along the index alone, and so never looks up a skipped row. */
    [SQL_STANDINGS] =
        STANDINGS " WHERE name IN (SELECT name FROM standings ORDER BY wins DESC, name"
                  " LIMIT :limit OFFSET :skip) ORDER BY wins DESC, name",
    [SQL_STANDING] = STANDINGS " WHERE name = :name LIMIT :limit OFFSET :skip",
    [SQL_STANDINGS_SINCE] =
        STANDINGS_SINCE " AND name IN (SELECT name FROM"
                        " (SELECT name, wins FROM standings WHERE latest >= :since"
                        " ORDER BY latest DESC LIMIT :names) AS standings"
                        " ORDER BY wins - (SELECT wins_before" FIRST_TALLY_SINCE ") DESC, name"
                        " LIMIT :limit OFFSET :skip) ORDER BY wins DESC, name",
    [SQL_STANDING_SINCE] = STANDINGS_SINCE " AND name = :name LIMIT :limit OFFSET :skip",
    [SQL_FINISHED_GAMES] = FINISHED_GAMES " ORDER BY number",
    [SQL_ADD_TO_PAIR] =
        "INSERT INTO pairs (name, opponent, wins, losses, draws)"
        " VALUES (:name, :opponent, :wins, :losses, :draws) ON CONFLICT (name, opponent) DO UPDATE"
        " SET wins = wins + :wins, losses = losses + :losses, draws = draws + :draws",
    [SQL_PAIR] = "SELECT wins, losses, draws FROM pairs WHERE name = :name AND opponent = :opponent"
                 " UNION ALL SELECT losses, wins, draws FROM pairs WHERE name = :opponent AND "
                 "opponent = :name",
    [SQL_GAMES_TO_PRUNE] = "SELECT number, ended NOT NULL AS is_listed,"
                           " winner NOT NULL AND ifnull(ended, started) < :before"
                           " AND NOT EXISTS (SELECT 1 FROM rooms WHERE game = number)"
                           " AND NOT EXISTS (SELECT 1 FROM matches WHERE game = number) AS is_old"
                           " FROM games WHERE number > :number ORDER BY number",
    [SQL_DELETE_GAME] = "DELETE FROM games WHERE number = :number",
    [SQL_NOTE_PRUNED] = "UPDATE pruned SET last = :number WHERE last < :number",
    [SQL_SAVE_CLAIM] =
        "INSERT INTO claims (canonical, name, code, address, made)"
        " VALUES (:canonical, :name, :code, :address, :made) ON CONFLICT (canonical) DO UPDATE"
        " SET name = :name, code = :code, address = :address, made = :made",
    [SQL_DELETE_CLAIM] = "DELETE FROM claims WHERE canonical = :canonical",
    [SQL_CLAIMS] = "SELECT canonical, name, code, address, made FROM claims",
    [SQL_SAVE_RATING] =
        "REPLACE INTO ratings (canonical, rule, rating, deviation, volatility, games, game)"
        " VALUES (:canonical, :rule, :rating, :deviation, :volatility, :games, :game)",
    [SQL_ADD_PAST_RATING] =
        "REPLACE INTO past_ratings (canonical, rule, games, game, ended, rating)"
        " VALUES (:canonical, :rule, :games, :game, :ended, :rating)",
    [SQL_TRIM_PAST_RATINGS] = "DELETE FROM past_ratings WHERE canonical = :canonical AND rule = "
                              ":rule AND games <= :games",
    [SQL_PAST_RATINGS] = "SELECT game, ended, rating FROM past_ratings"
                         " WHERE canonical = :canonical AND rule = :rule ORDER BY games",
    [SQL_ALL_RATINGS] = RATINGS,
    [SQL_BEST_RATINGS] = PAGE_OF_RATINGS(""),
    [SQL_BEST_RATINGS_OF_RULE] = PAGE_OF_RATINGS(" WHERE rule = :rule"),
    [SQL_RATINGS_OF_CLAIM] =
        RATINGS " WHERE canonical = :canonical AND rule = ifnull(:rule, rule)" BEST_FIRST
                " LIMIT :limit OFFSET :skip",
    [SQL_SAVE_BAN] = "REPLACE INTO bans (address, name, until) VALUES (:address, :name, :until)",
    [SQL_DELETE_BAN] = "DELETE FROM bans WHERE address = :address",
    [SQL_BANS] = "SELECT address, name, until FROM bans",
    [SQL_SAVE_SETTING] = "REPLACE INTO settings (name, value) VALUES (:name, :value)",
    [SQL_DELETE_SETTING] = "DELETE FROM settings WHERE name = :name",
    [SQL_SETTINGS] = "SELECT name, value FROM settings",
    /* The game may have been pruned meanwhile. */
    [SQL_SAVE_REVIEW] = "REPLACE INTO reviews (game, findings) SELECT number, :findings FROM games "
                        "WHERE number = :game",
    [SQL_REVIEW] = "SELECT findings FROM reviews WHERE game = :game",
    [SQL_SAVE_TOURNAMENT] = "REPLACE INTO tournaments (" TOURNAMENT_COLUMNS ") VALUES (:id, :name,"
                            " :options, :system, :rounds, :legs, :pause, :noshow, :state, :reason)",
    [SQL_DELETE_TOURNAMENT] = "DELETE FROM tournaments WHERE name = :name",
    [SQL_TOURNAMENTS] = "SELECT " TOURNAMENT_COLUMNS " FROM tournaments ORDER BY id",
    [SQL_SAVE_ENTRANT] = "REPLACE INTO entrants (" ENTRANT_COLUMNS ")"
                         " VALUES (:tournament, :number, :name, :token, :address, :level, :state)",
    [SQL_DELETE_ENTRANT] =
        "DELETE FROM entrants WHERE tournament = :tournament AND number = :number",
    [SQL_ENTRANTS] = "SELECT " ENTRANT_COLUMNS " FROM entrants ORDER BY tournament, number",
    [SQL_SAVE_MATCH] =
        "REPLACE INTO matches (" MATCH_COLUMNS ") VALUES (:tournament, :round, :board,"
        " :leg, :black, :white, :result, :source, :game, :room)",
    [SQL_MATCHES] = "SELECT " MATCH_COLUMNS " FROM matches ORDER BY tournament, round, board, leg",
};
