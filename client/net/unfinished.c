#include "client/net/unfinished.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *prefix_of(enum server_kind kind)
{
    return kind == SERVER_LOCAL ? "local " : "host ";
}

/* At one keyboard the names are part of the game, not of who asks for it. */
static struct seat_query query_for(enum server_kind kind, const struct room_wish *wish,
                                   const char *server)
{
    return (struct seat_query){.server = server,
                               .whole = true,
                               .room = wish->room,
                               .name = kind == SERVER_LOCAL ? "" : wish->name,
                               .options = &wish->options,
                               .needs_bot = wish->solo};
}

bool unfinished_find(const struct plan *plan, struct path *database)
{
    const char *prefix = prefix_of(plan->where.kind);
    const char *db = plan->where.config.db;
    char *named = db ? realpath(db, NULL) : NULL;
    struct saved_seat seat = {0};

    text_format(database->text, sizeof database->text, "%s%s", prefix, named ? named : "");
    free(named);
    struct seat_query query = query_for(plan->where.kind, &plan->wish, database->text);
    query.whole = db != NULL;
    if (!saved_claim(&seat, &query))
        return false;
    text_copy(database->text, sizeof database->text, seat.server.text + strlen(prefix));
    if (access(database->text, F_OK) == 0) {
        saved_release(&seat);
        return true;
    }
    saved_forget(&seat);
    return false;
}

bool unfinished_find_any(const struct plan *plan, struct path *database)
{
    struct plan any = *plan;

    plan_fit_any_game(&any);
    return unfinished_find(&any, database);
}

struct path unfinished_server_name(const struct client_session *session)
{
    const struct destination *where = &session->where;
    const char *database = session->embedded.storage.path.text;
    struct path name = {""};

    if (where->kind == SERVER_REMOTE)
        text_copy(name.text, sizeof name.text,
                  address_in_full(where->address.host, where->address.port).text);
    else if (*database)
        text_format(name.text, sizeof name.text, "%s%s", prefix_of(where->kind), database);
    return name;
}

bool unfinished_claim(struct saved_seat *seat, const struct client_session *session,
                      const struct room_wish *wish, const char *older_than)
{
    struct path server = unfinished_server_name(session);
    struct seat_query query = query_for(session->where.kind, wish, server.text);

    query.older_than = older_than;
    return *server.text && saved_claim(seat, &query);
}
