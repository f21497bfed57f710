#include "server/core/club/bans.h"

#include <stdlib.h>
#include <string.h>

static struct ban_entry *find(const struct core *core, const char *address)
{
    struct hash_entry *entry = hash_find(&core->club.bans_by_address, address);

    return entry ? CONTAINER_OF(entry, struct ban_entry, by_address) : NULL;
}

static bool has_run_out(const struct core *core, const struct ban_entry *ban)
{
    return ban->until != 0 && ban->until <= core_unix_time(core);
}

const struct ban_entry *bans_find(const struct core *core, const char *address)
{
    const struct ban_entry *ban = find(core, address);

    return ban && !has_run_out(core, ban) ? ban : NULL;
}

static struct ban_entry *add(struct core *core, const struct ban_fact *fact)
{
    struct ban_entry *ban = find(core, fact->address);
    size_t size = strlen(fact->address) + 1;

    if (!ban) {
        ban = calloc(1, sizeof *ban + size);
        if (!ban)
            return NULL;
        memcpy(ban->address, fact->address, size);
        hash_add(&core->club.bans_by_address, &ban->by_address, ban->address);
        list_init(&ban->in_club);
        list_append(&core->club.bans, &ban->in_club);
    }
    text_copy(ban->name, sizeof ban->name, fact->name ? fact->name : "");
    ban->until = fact->until;
    return ban;
}

const struct ban_entry *ban_set(struct core *core, const struct ban_fact *fact)
{
    const struct fact_sink *sink = &core->services.facts;
    const struct ban_entry *ban = add(core, fact);

    if (ban)
        sink->ban_set(sink->context, fact);
    return ban;
}

static void lift(struct core *core, struct ban_entry *ban)
{
    const struct fact_sink *sink = &core->services.facts;

    sink->ban_lifted(sink->context, ban->address);
    hash_remove(&core->club.bans_by_address, &ban->by_address);
    list_remove(&ban->in_club);
    free(ban);
}

int bans_lift(struct core *core, const char *address_or_name)
{
    int count = 0;

    LIST_EACH (link, &core->club.bans) {
        struct ban_entry *ban = CONTAINER_OF(link, struct ban_entry, in_club);
        if (name_equal(ban->address, address_or_name) || name_equal(ban->name, address_or_name)) {
            lift(core, ban);
            count++;
        }
    }
    return count;
}

int bans_review(struct core *core)
{
    LIST_EACH (link, &core->club.bans) {
        struct ban_entry *ban = CONTAINER_OF(link, struct ban_entry, in_club);
        if (has_run_out(core, ban))
            lift(core, ban);
    }
    return (int)core->club.bans_by_address.count;
}

bool core_restore_ban(struct core *core, const struct ban_fact *fact, struct problem *problem)
{
    return add(core, fact) || FAIL(problem, "out of memory");
}
