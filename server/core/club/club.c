#include "server/core/club/club.h"

#include <stdlib.h>
#include <string.h>

#define HOUSE_SETTING "house"

bool club_init(struct club *club, uint64_t seed)
{
    list_init(&club->claims);
    list_init(&club->claimers);
    list_init(&club->bans);
    club->house = options_default();
    return hash_init(&club->claims_by_canonical, seed) &&
           hash_init(&club->claimers_by_address, seed) && hash_init(&club->bans_by_address, seed);
}

void club_free(struct club *club)
{
    LIST_EACH (link, &club->claims)
        free(CONTAINER_OF(link, struct claim, in_club));
    LIST_EACH (link, &club->claimers)
        free(CONTAINER_OF(link, struct claimer, in_club));
    LIST_EACH (link, &club->bans)
        free(CONTAINER_OF(link, struct ban_entry, in_club));
    hash_free(&club->claims_by_canonical);
    hash_free(&club->claimers_by_address);
    hash_free(&club->bans_by_address);
}

bool club_set_house_rules(struct core *core, const struct room_options *rules)
{
    const struct fact_sink *sink = &core->services.facts;
    struct buffer *text = &core->scratch;

    buffer_clear(text);
    options_write_named(text, rules);
    if (text->failed)
        return false;
    core->club.house = *rules;
    sink->setting_changed(
        sink->context,
        &(struct setting_fact){HOUSE_SETTING, rules->named ? buffer_text(text) : NULL});
    return true;
}

bool core_restore_setting(struct core *core, const struct setting_fact *fact,
                          struct problem *problem)
{
    return strcmp(fact->name, HOUSE_SETTING) != 0 ||
           options_read_public(&core->club.house, fact->value, problem) ||
           FAIL(problem, "in the house rules, %s", problem->text);
}
