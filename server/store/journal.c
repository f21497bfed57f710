/* The history of a running game is its row's text, followed by its entries in the journal.
 *
 * Appending to one table lets the moves of many games share a page, where updating their rows would
 * write a page for each. A game that ends gets its whole history in its row. Old entries are folded
 * away, so that the journal, and with it start-up, stays short however many games are played. */
#include "server/store/database.h"

static bool extend_history(struct store *store, sqlite3_stmt *entry)
{
    sqlite3_stmt *update = store->statements[SQL_EXTEND_HISTORY];

    return sqlite3_bind_value(update, 1, sqlite3_column_value(entry, 0)) == SQLITE_OK &&
           sqlite3_bind_value(update, 2, sqlite3_column_value(entry, 1)) == SQLITE_OK &&
           store_run(store, SQL_EXTEND_HISTORY);
}

bool journal_fold(struct store *store, int64_t count)
{
    sqlite3_stmt *oldest = store->statements[SQL_OLDEST_IN_JOURNAL];
    int status = sqlite3_bind_int64(oldest, 1, count);

    if (status != SQLITE_OK)
        return false;
    while ((status = sqlite3_step(oldest)) == SQLITE_ROW)
        if (!extend_history(store, oldest))
            return false;
    return status == SQLITE_DONE && sqlite3_reset(oldest) == SQLITE_OK &&
           sqlite3_bind_int64(store->statements[SQL_TRIM_JOURNAL], 1, count) == SQLITE_OK &&
           store_run(store, SQL_TRIM_JOURNAL);
}
