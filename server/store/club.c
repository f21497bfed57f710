/* Stores and reads claims, ratings, bans and settings. */
#include <time.h>

#include "server/store/database.h"

static void enqueue(void *context, enum statement statement, const struct value values[])
{
    queue_add(&((struct store *)context)->queue, statement, values);
}

static void claim_made(void *context, const struct claim_fact *claim)
{
    enqueue(context, SQL_SAVE_CLAIM,
            VALUES(text_value(COL_canonical, claim->canonical), text_value(COL_name, claim->name),
                   text_value(COL_code, claim->code), text_value(COL_address, claim->address),
                   number_value(COL_made, claim->made)));
}

static void claim_dropped(void *context, const char *canonical)
{
    enqueue(context, SQL_DELETE_CLAIM, VALUES(text_value(COL_canonical, canonical)));
}

static void rating_changed(void *context, const struct rating_fact *fact)
{
    struct value claim = text_value(COL_canonical, fact->canonical);
    struct value rule = text_value(COL_rule, fact->rule);
    struct value rating = real_value(COL_rating, fact->rating);
    struct value games = number_value(COL_games, fact->games);
    struct value game = number_value(COL_game, fact->game);

    enqueue(context, SQL_SAVE_RATING,
            VALUES(claim, rule, rating, games, game, real_value(COL_deviation, fact->deviation),
                   real_value(COL_volatility, fact->volatility)));
    enqueue(context, SQL_ADD_PAST_RATING,
            VALUES(claim, rule, rating, games, game, number_value(COL_ended, time(NULL))));
    if (fact->games > RATING_HISTORY_LENGTH)
        enqueue(context, SQL_TRIM_PAST_RATINGS,
                VALUES(claim, rule, number_value(COL_games, fact->games - RATING_HISTORY_LENGTH)));
}

static void ban_set(void *context, const struct ban_fact *ban)
{
    enqueue_for_restart(context, SQL_SAVE_BAN,
                        VALUES(text_value(COL_address, ban->address),
                               text_value(COL_name, ban->name),
                               number_value(COL_until, ban->until)));
}

static void ban_lifted(void *context, const char *address)
{
    enqueue_for_restart(context, SQL_DELETE_BAN, VALUES(text_value(COL_address, address)));
}

static void setting_changed(void *context, const struct setting_fact *setting)
{
    struct value name = text_value(COL_name, setting->name);

    if (setting->value)
        enqueue_for_restart(context, SQL_SAVE_SETTING,
                            VALUES(name, text_value(COL_value, setting->value)));
    else
        enqueue_for_restart(context, SQL_DELETE_SETTING, VALUES(name));
}

static struct rating_fact read_rating(const struct query *row)
{
    return (struct rating_fact){.canonical = row_text(row, COL_canonical),
                                .name = row_text(row, COL_name),
                                .rule = row_text(row, COL_rule),
                                .rating = row_real(row, COL_rating),
                                .deviation = row_real(row, COL_deviation),
                                .volatility = row_real(row, COL_volatility),
                                .games = row_number(row, COL_games),
                                .game = row_number(row, COL_game)};
}

static bool visit_ratings(const struct query *query, const struct value values[],
                          rating_visitor *visit, void *visitor)
{
    if (!query_bind(query, values))
        return false;
    while (query_next(query)) {
        struct rating_fact rating = read_rating(query);
        visit(visitor, &rating);
    }
    return query_finish(query);
}

static bool find_ratings(void *context, const struct ratings_query *wanted, rating_visitor *visit,
                         void *visitor)
{
    const struct query *queries = ((struct store *)context)->queries;
    struct value claim = text_value(COL_canonical, wanted->canonical);
    struct value rule = text_value(COL_rule, wanted->rule);
    struct value skip = number_value(COL_skip, wanted->skip);
    struct value limit = number_value(COL_limit, wanted->limit);

    if (wanted->canonical)
        return visit_ratings(&queries[SQL_RATINGS_OF_CLAIM], VALUES(claim, rule, skip, limit),
                             visit, visitor);
    if (wanted->rule)
        return visit_ratings(&queries[SQL_BEST_RATINGS_OF_RULE], VALUES(rule, skip, limit), visit,
                             visitor);
    return visit_ratings(&queries[SQL_BEST_RATINGS], VALUES(skip, limit), visit, visitor);
}

static bool find_rating_history(void *context, const char *canonical, const char *rule,
                                past_rating_visitor *visit, void *visitor)
{
    const struct query *query = &((struct store *)context)->queries[SQL_PAST_RATINGS];

    if (!query_bind(query,
                    VALUES(text_value(COL_canonical, canonical), text_value(COL_rule, rule))))
        return false;
    while (query_next(query))
        visit(visitor, &(struct past_rating_fact){.game = row_number(query, COL_game),
                                                  .ended = row_number(query, COL_ended),
                                                  .rating = row_real(query, COL_rating)});
    return query_finish(query);
}

void club_serve(struct core_services *services)
{
    services->facts.claim_made = claim_made;
    services->facts.claim_dropped = claim_dropped;
    services->facts.rating_changed = rating_changed;
    services->facts.ban_set = ban_set;
    services->facts.ban_lifted = ban_lifted;
    services->facts.setting_changed = setting_changed;
    services->archive.ratings = find_ratings;
    services->archive.rating_history = find_rating_history;
}

typedef bool row_visitor(const struct query *row, const struct club_visitor *visitor,
                         struct problem *problem);

static bool visit_setting(const struct query *row, const struct club_visitor *visitor,
                          struct problem *problem)
{
    struct setting_fact setting = {row_text(row, COL_name), row_text(row, COL_value)};

    return visitor->setting(visitor->context, &setting, problem);
}

static bool visit_ban(const struct query *row, const struct club_visitor *visitor,
                      struct problem *problem)
{
    struct ban_fact ban = {.address = row_text(row, COL_address),
                           .name = row_optional_text(row, COL_name),
                           .until = row_number(row, COL_until)};

    return visitor->ban(visitor->context, &ban, problem);
}

static bool visit_claim(const struct query *row, const struct club_visitor *visitor,
                        struct problem *problem)
{
    struct claim_fact claim = {.canonical = row_text(row, COL_canonical),
                               .name = row_text(row, COL_name),
                               .code = row_text(row, COL_code),
                               .address = row_optional_text(row, COL_address),
                               .made = row_number(row, COL_made)};

    return visitor->claim(visitor->context, &claim, problem);
}

static bool visit_rating(const struct query *row, const struct club_visitor *visitor,
                         struct problem *problem)
{
    struct rating_fact rating = read_rating(row);

    return visitor->rating(visitor->context, &rating, problem);
}

static bool visit_rows(struct store *store, enum statement statement, row_visitor *visit,
                       const struct club_visitor *visitor, struct problem *problem)
{
    const struct query *query = &store->queries[statement];
    bool goes_on = true;

    while (goes_on && query_next(query))
        goes_on = visit(query, visitor, problem);
    return (query_finish(query) || store_fail(store, problem)) && goes_on;
}

bool store_visit_club(struct store *store, const struct club_visitor *visitor,
                      struct problem *problem)
{
    return visit_rows(store, SQL_SETTINGS, visit_setting, visitor, problem) &&
           visit_rows(store, SQL_BANS, visit_ban, visitor, problem) &&
           visit_rows(store, SQL_CLAIMS, visit_claim, visitor, problem) &&
           visit_rows(store, SQL_ALL_RATINGS, visit_rating, visitor, problem);
}
