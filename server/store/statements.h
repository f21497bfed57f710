/* Every SQL statement that a running server uses. schema.c has the tables. */
#ifndef SERVER_STORE_STATEMENTS_H
#define SERVER_STORE_STATEMENTS_H

enum statement {
    SQL_BEGIN,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_SAVE_ROOM,
    SQL_DELETE_ROOM,
    SQL_START_GAME,
    SQL_END_GAME,
    SQL_FORGET_GAMES,
    SQL_FORGET_STANDINGS,
    SQL_ADD_TO_JOURNAL,
    SQL_SAVE_HISTORY,
    SQL_JOURNAL,
    SQL_RUNNING_GAMES,
    SQL_TRIM_JOURNAL,
    SQL_LAST_GAME,
    SQL_ROOMS,
    SQL_ADD_TO_STANDING,
    SQL_GAME,
    SQL_GAMES,
    SQL_GAMES_OF_PLAYER,
    SQL_STANDINGS,
    SQL_STANDING,
    SQL_FINISHED_GAMES,
    SQL_COUNT,
};

extern const char *const statement_texts[SQL_COUNT];

#endif
