#include "server/core/names.h"

#include <inttypes.h>

#define GUEST_PREFIX "guest"

struct entrant *names_find_entrant(const struct core *core, const char *name)
{
    struct entrant *found = NULL;

    HASH_EACH_MATCH (entry, &core->tournaments.entrants_by_name, name)
        if (!found || found->attendance == ATTENDANCE_WITHDRAWN)
            found = CONTAINER_OF(entry, struct entrant, by_name);
    return found;
}

bool names_in_use(const struct core *core, const char *name, const struct session *asker)
{
    const struct hash_entry *holder = hash_find(&core->sessions_by_name, name);

    if (holder && (!asker || holder != &asker->by_name))
        return true;
    if (!holder && names_find_entrant(core, name))
        return true;
    HASH_EACH_MATCH (entry, &core->seats_by_name, name)
        if (CONTAINER_OF(entry, struct seat, by_name)->holds_name)
            return true;
    return false;
}

void names_make_guest(struct core *core, char name[NAME_SIZE])
{
    do
        text_format(name, NAME_SIZE, GUEST_PREFIX "%" PRId64, ++core->last_guest);
    while (hash_find(&core->sessions_by_name, name) || hash_find(&core->seats_by_name, name) ||
           hash_find(&core->seats_by_invitee, name) || names_find_entrant(core, name));
}

static bool is_numbered(const char *name, const char *prefix)
{
    const size_t length = strlen(prefix);

    return strncmp(name, prefix, length) == 0 && name[length] &&
           !name[length + strspn(name + length, "0123456789")];
}

bool names_is_guest(const char *name)
{
    return is_numbered(name, GUEST_PREFIX);
}

bool names_is_computer(const char *name)
{
    return is_numbered(name, "computer") || is_numbered(name, "engine");
}

struct session *names_find(const struct core *core, const char *name)
{
    struct hash_entry *entry = hash_find(&core->sessions_by_name, name);

    return entry ? CONTAINER_OF(entry, struct session, by_name) : NULL;
}

static void rename_entry(struct hash_table *table, struct hash_entry *entry,
                         char storage[NAME_SIZE], const char *name)
{
    hash_remove(table, entry);
    text_copy(storage, NAME_SIZE, name);
    hash_add(table, entry, storage);
}

void names_give(struct session *session, const char *name)
{
    rename_entry(&session->core->sessions_by_name, &session->by_name, session->name, name);
}

void names_give_seat(struct seat *seat, const char *name)
{
    rename_entry(&seat->room->core->seats_by_name, &seat->by_name, seat->name, name);
}
