/* The history of a running game is its row's text, followed by its entries in the journal.
 *
 * One journal row holds the entries of a whole pass, so a move costs a few bytes of an append, and
 * no lookup. A game that ends gets its whole history in its row. So does one that runs for long,
 * now and then, which lets old journal rows go: start-up reads only what running games may need.
 *
 * An entry is its game's number, a colon, the length that the history had before, and its text. */
#include <stdlib.h>
#include <string.h>

#include "server/store/database.h"

enum { TRIM_EVERY_ENTRIES = 256 };

void journal_add(struct store *store, const struct history_fact *fact)
{
    buffer_add_number(&store->entries, fact->game);
    buffer_add_char(&store->entries, ':');
    buffer_add_number(&store->entries, (int64_t)fact->offset);
    buffer_add_text(&store->entries, fact->entry);
    buffer_add_char(&store->entries, '\n');
    store->last_entry = fact->serial;
    store->oldest_needed = fact->oldest_needed;
}

void journal_queue(struct store *store)
{
    if (buffer_length(&store->entries) > 0)
        queue_add(&store->queue, SQL_ADD_TO_JOURNAL,
                  VALUES(number_value(COL_id, store->last_entry),
                         text_value(COL_entries, buffer_text(&store->entries))));
    store->queue.failed |= store->entries.failed;
    buffer_clear(&store->entries);
    if (store->oldest_needed - store->trimmed_to < TRIM_EVERY_ENTRIES)
        return;
    queue_add(&store->queue, SQL_TRIM_JOURNAL, VALUES(number_value(COL_id, store->oldest_needed)));
    store->trimmed_to = store->oldest_needed;
}

static int by_number(const void *a, const void *b)
{
    int64_t first = ((const struct running_game *)a)->number;
    int64_t second = ((const struct running_game *)b)->number;

    return (first > second) - (first < second);
}

struct running_game *journal_find(const struct running_games *running, int64_t number)
{
    struct running_game wanted = {.number = number};

    return running->count > 0
               ? bsearch(&wanted, running->games, running->count, sizeof wanted, by_number)
               : NULL;
}

static bool add_game(struct running_games *running, const struct query *row)
{
    if (running->count == running->capacity) {
        size_t capacity = running->capacity ? running->capacity * 2 : 64;
        struct running_game *games = realloc(running->games, capacity * sizeof *games);
        if (!games)
            return false;
        running->games = games;
        running->capacity = capacity;
    }
    struct running_game *game = &running->games[running->count++];
    *game = (struct running_game){.number = row_number(row, COL_number)};
    buffer_add_text(&game->history, row_text(row, COL_history));
    return true;
}

/* An entry that starts before the history's end is in the game's row already. */
static bool apply_entries(const struct running_games *running, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        char *rest;
        struct running_game *game = journal_find(running, strtoll(text, &rest, 10));
        if (!game)
            continue;
        size_t offset = *rest == ':' ? strtoul(rest + 1, &rest, 10) : SIZE_MAX;
        if (offset > buffer_length(&game->history) || rest > end || game->history.failed)
            return false;
        if (offset == buffer_length(&game->history))
            buffer_add(&game->history, rest, (size_t)(end - rest));
    }
    return true;
}

bool journal_read(struct store *store, struct running_games *running, struct problem *problem)
{
    const struct query *games = &store->queries[SQL_RUNNING_GAMES];
    const struct query *rows = &store->queries[SQL_JOURNAL];

    while (query_next(games))
        if (!add_game(running, games))
            return FAIL(problem, "out of memory");
    if (!query_finish(games))
        return store_fail(store, problem);
    if (running->count > 0)
        qsort(running->games, running->count, sizeof *running->games, by_number);
    while (query_next(rows)) {
        running->last_entry = row_number(rows, COL_id);
        if (!apply_entries(running, row_text(rows, COL_entries)))
            return FAIL(problem, "a running game has a gap in its moves");
    }
    return query_finish(rows) || store_fail(store, problem);
}

void journal_free(struct running_games *running)
{
    for (size_t i = 0; i < running->count; i++)
        buffer_free(&running->games[i].history);
    free(running->games);
}
