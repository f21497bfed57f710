/* Reads finished games and standings. Every query walks an index, and stops at a page.
 *
 * Games are numbered as they start, so a time of ending is no range of numbers. The table `spans`
 * has the latest ending among each GAMES_PER_SPAN numbers, and a search skips the earlier spans.
 *
 * The table `tallies` has a name's standing before each second in which it finished a game. Its
 * results since a time are its standing now, less its first tally from that time on. */
#include "server/store/database.h"

struct page {
    game_visitor *visit;
    void *visitor;
    int count;
};

static bool visit_games(const struct query *query, struct page *page)
{
    for (; query_next(query); page->count++)
        page->visit(page->visitor, &(struct game_fact){.number = row_number(query, COL_number),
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

/* Fills the page from the games numbered `first` up to, but not including, `before`. */
static bool find_in_range(struct store *store, const struct games_query *wanted, int64_t first,
                          int64_t before, struct page *page)
{
    const struct query *query = &store->queries[wanted->player ? SQL_GAMES_OF_PLAYER : SQL_GAMES];

    return query_bind(query,
                      VALUES(text_value(COL_key, wanted->key), number_value(COL_first, first),
                             number_value(COL_before, int64_min(before, wanted->before)),
                             number_value(COL_since, wanted->since),
                             number_value(COL_limit, wanted->limit - page->count),
                             text_value(wanted->player ? COL_name : NO_COLUMN, wanted->player))) &&
           visit_games(query, page);
}

/* Neighbouring spans are searched as one range. */
static bool find_in_spans(struct store *store, const struct games_query *wanted, struct page *page)
{
    const struct query *spans = &store->queries[SQL_SPANS_SINCE];
    bool ok = query_bind(spans, VALUES(number_value(COL_span, wanted->before / GAMES_PER_SPAN),
                                       number_value(COL_since, wanted->since)));

    for (bool more = ok && query_next(spans); ok && more && page->count < wanted->limit;) {
        int64_t highest = row_number(spans, COL_span);
        int64_t lowest = highest;
        while ((more = query_next(spans)) && row_number(spans, COL_span) == lowest - 1)
            lowest--;
        ok = find_in_range(store, wanted, lowest * GAMES_PER_SPAN, (highest + 1) * GAMES_PER_SPAN,
                           page);
    }
    return query_finish(spans) && ok;
}

static bool find_games(void *context, const struct games_query *wanted, game_visitor *visit,
                       void *visitor)
{
    struct page page = {visit, visitor, 0};

    return wanted->since > 0 ? find_in_spans(context, wanted, &page)
                             : find_in_range(context, wanted, 0, wanted->before, &page);
}

static bool find_game(void *context, int64_t number, game_visitor *visit, void *visitor)
{
    const struct query *query = &((struct store *)context)->queries[SQL_GAME];

    return query_bind(query, VALUES(number_value(COL_number, number))) &&
           visit_games(query, &(struct page){visit, visitor, 0});
}

static bool find_review(void *context, int64_t game, struct buffer *findings)
{
    const struct query *query = &((struct store *)context)->queries[SQL_REVIEW];

    if (!query_bind(query, VALUES(number_value(COL_game, game))))
        return false;
    if (query_next(query))
        buffer_add_text(findings, row_text(query, COL_findings));
    return query_finish(query);
}

static bool visit_standings(const struct query *query, const struct value values[],
                            standing_visitor *visit, void *visitor)
{
    if (!query_bind(query, values))
        return false;
    while (query_next(query))
        visit(visitor, &(struct standing_fact){.name = row_text(query, COL_name),
                                               .wins = row_number(query, COL_wins),
                                               .losses = row_number(query, COL_losses),
                                               .draws = row_number(query, COL_draws)});
    return query_finish(query);
}

static bool find_standings(void *context, const char *name, int64_t since, int64_t skip, int limit,
                           standing_visitor *visit, void *visitor)
{
    const struct query *queries = ((struct store *)context)->queries;
    struct value player = text_value(COL_name, name);
    struct value start = number_value(COL_since, since);
    struct value names = number_value(COL_names, STANDINGS_PERIOD_NAMES);
    struct value offset = number_value(COL_skip, skip);
    struct value count = number_value(COL_limit, limit);

    if (since > 0 && name)
        return visit_standings(&queries[SQL_STANDING_SINCE], VALUES(player, start, offset, count),
                               visit, visitor);
    if (since > 0)
        return visit_standings(&queries[SQL_STANDINGS_SINCE], VALUES(names, start, offset, count),
                               visit, visitor);
    if (name)
        return visit_standings(&queries[SQL_STANDING], VALUES(player, offset, count), visit,
                               visitor);
    return visit_standings(&queries[SQL_STANDINGS], VALUES(offset, count), visit, visitor);
}

static bool find_score(void *context, const char *name, const char *opponent,
                       struct standing_fact *score)
{
    const struct query *query = &((struct store *)context)->queries[SQL_PAIR];

    *score = (struct standing_fact){.name = name};
    if (!query_bind(query, VALUES(text_value(COL_name, name), text_value(COL_opponent, opponent))))
        return false;
    if (query_next(query)) {
        score->wins = row_number(query, COL_wins);
        score->losses = row_number(query, COL_losses);
        score->draws = row_number(query, COL_draws);
    }
    return query_finish(query);
}

struct archive archive_of(struct store *store)
{
    return (struct archive){.context = store,
                            .games = find_games,
                            .game = find_game,
                            .review = find_review,
                            .standings = find_standings,
                            .head_to_head = find_score,
                            .prune = prune_step};
}

bool archive_read_all(sqlite3 *db, game_visitor *visit, void *visitor)
{
    struct query query;
    bool read = query_prepare(&query, db, statement_texts[SQL_FINISHED_GAMES]) &&
                visit_games(&query, &(struct page){visit, visitor, 0});

    query_free(&query);
    return read;
}
