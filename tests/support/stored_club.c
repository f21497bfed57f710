#include "tests/support/stored_club.h"

#include <ctype.h>

#include "common/base/text.h"

struct core_services services_of(struct store *store)
{
    struct core_services services = {0};

    store_serve(store, &services);
    return services;
}

void tell_claim(struct store *store, const char *canonical)
{
    char name[64];

    text_format(name, sizeof name, "%c%s", toupper((unsigned char)*canonical), canonical + 1);
    services_of(store).facts.claim_made(store, &(struct claim_fact){canonical, name, "c", NULL, 1});
}

void tell_rating(struct store *store, const char *canonical, const char *rule, double rating,
                 int64_t game)
{
    services_of(store).facts.rating_changed(store, &(struct rating_fact){.canonical = canonical,
                                                                         .rule = rule,
                                                                         .rating = rating,
                                                                         .deviation = 290.25,
                                                                         .volatility = 0.0625,
                                                                         .games = game,
                                                                         .game = game});
}

void tell_sample_club(struct store *store)
{
    struct fact_sink facts = services_of(store).facts;

    facts.setting_changed(store, &(struct setting_fact){"house", "size=9"});
    facts.setting_changed(store, &(struct setting_fact){"house", "size=19 rule=renju"});
    facts.setting_changed(store, &(struct setting_fact){"removed", "x"});
    facts.setting_changed(store, &(struct setting_fact){"removed", NULL});
    facts.ban_set(store, &(struct ban_fact){"10.0.0.1", NULL, 5});
    facts.ban_set(store, &(struct ban_fact){"10.0.0.1", "o'hara", 5000000000});
    facts.ban_set(store, &(struct ban_fact){"10.0.0.2", "lifted", 0});
    facts.ban_set(store, &(struct ban_fact){"::2", NULL, 0});
    facts.ban_lifted(store, "10.0.0.2");
    tell_claim(store, "ann");
    tell_claim(store, "dropped");
    tell_claim(store, "小明");
    tell_rating(store, "ann", "renju", 1500, 1);
    tell_rating(store, "ann", "renju", 1662 + 1.0 / 3, 2);
    tell_rating(store, "dropped", "renju", 1338, 1);
    facts.claim_dropped(store, "dropped");
    facts.claim_made(store, &(struct claim_fact){"ann", "ＡＮＮ", "k7m29xq4p3wd", "10.0.0.3", 77});
}

const char sample_club[] = "setting house: size=19 rule=renju\n"
                           "ban 10.0.0.1 o'hara 5000000000\n"
                           "ban ::2 - 0\n"
                           "claim ann ＡＮＮ k7m29xq4p3wd 10.0.0.3 77\n"
                           "claim 小明 小明 c - 1\n"
                           "rating ann ＡＮＮ renju 1662.3333333333333 290.25 0.0625 2 2\n";

static const char *or_dash(const char *text)
{
    return text ? text : "-";
}

static bool was_added(const struct buffer *out, struct problem *problem)
{
    return !out->failed || FAIL(problem, "out of memory");
}

static bool describe_setting(void *out, const struct setting_fact *setting, struct problem *problem)
{
    buffer_printf(out, "setting %s: %s\n", setting->name, setting->value);
    return was_added(out, problem);
}

static bool describe_ban(void *out, const struct ban_fact *ban, struct problem *problem)
{
    buffer_printf(out, "ban %s %s %lld\n", ban->address, or_dash(ban->name), (long long)ban->until);
    return was_added(out, problem);
}

static bool describe_claim(void *out, const struct claim_fact *claim, struct problem *problem)
{
    buffer_printf(out, "claim %s %s %s %s %lld\n", claim->canonical, claim->name, claim->code,
                  or_dash(claim->address), (long long)claim->made);
    return was_added(out, problem);
}

static bool describe_rating(void *out, const struct rating_fact *rating, struct problem *problem)
{
    buffer_printf(out, "rating %s %s %s %.17g %g %g %d %d\n", rating->canonical, rating->name,
                  rating->rule, rating->rating, rating->deviation, rating->volatility,
                  (int)rating->games, (int)rating->game);
    return was_added(out, problem);
}

bool describe_club(struct store *store, struct buffer *out, struct problem *problem)
{
    struct club_visitor visitor = {out, describe_setting, describe_ban, describe_claim,
                                   describe_rating};

    return store_visit_club(store, &visitor, problem);
}
