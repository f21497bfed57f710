#include "server/core/names.h"

#include <inttypes.h>

bool names_in_use(const struct core *core, const char *name, const struct session *asker)
{
    const struct table_entry *holder = table_find(&core->sessions_by_name, name);

    if (holder && (!asker || holder != &asker->by_name))
        return true;
    TABLE_EACH_MATCH (entry, &core->seats_by_name, name)
        if (CONTAINER_OF(entry, struct seat, by_name)->holds_name)
            return true;
    return false;
}

void names_make_guest(struct core *core, char name[NAME_SIZE])
{
    do
        text_format(name, NAME_SIZE, "guest%" PRId64, ++core->last_guest);
    while (table_find(&core->sessions_by_name, name) || table_find(&core->seats_by_name, name));
}

static void rename_entry(struct table *table, struct table_entry *entry, char storage[NAME_SIZE],
                         const char *name)
{
    table_remove(table, entry);
    text_copy(storage, NAME_SIZE, name);
    table_add(table, entry, storage);
}

void names_give(struct session *session, const char *name)
{
    rename_entry(&session->core->sessions_by_name, &session->by_name, session->name, name);
}

void names_give_seat(struct seat *seat, const char *name)
{
    rename_entry(&seat->room->core->seats_by_name, &seat->by_name, seat->name, name);
}
