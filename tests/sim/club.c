/* Claims, ratings and the host's powers: what the clients say, and what must hold. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "server/core/club/bans.h"
#include "server/core/club/claims.h"
#include "server/core/origin.h"
#include "server/store/database.h"
#include "tests/sim/sim.h"

static void add_power(struct sim *sim, const struct client *client, struct buffer *line)
{
    static const char *const on_people[] = {"mute", "unmute", "unmute", "kick", "token", "unclaim"};
    static const char *const results[] = {"black", "white", "draw", "abort"};
    static const char *const others[] = {"status",
                                         "who",
                                         "bans",
                                         "say hello",
                                         "note this",
                                         "house",
                                         "house none",
                                         "house none",
                                         "house size=5 win=4",
                                         "house rated=yes",
                                         "house time=0.2+0",
                                         "house key=k",
                                         "prune before=1",
                                         "prune before=99999999999 force=yes",
                                         "fly"};
    const char *target = sim_one_in(sim, 2) ? PICK(sim, sim_names) : PICK(sim, sim_addresses);
    int choice = sim_random(sim, 30);

    if (choice < 9)
        buffer_printf(line, "ADMIN %s %s", PICK(sim, on_people), PICK(sim, sim_names));
    else if (choice < 12)
        buffer_printf(line, "ADMIN decide %s %s", PICK(sim, sim_rooms), PICK(sim, results));
    else if (choice < 14)
        buffer_printf(line, "ADMIN close %s", PICK(sim, sim_rooms));
    else if (choice < 15 && sim_one_in(sim, 3))
        buffer_printf(line, "ADMIN ban %s minutes=1%s", target,
                      sim_one_in(sim, 2) ? " force=yes" : "");
    else if (choice < 20)
        buffer_printf(line, "ADMIN unban %s", target);
    else if (choice < 21 && client->details.is_on && !client->lobby.is_following &&
             client->unanswered_count == 0)
        buffer_add_text(line, "ADMIN rooms");
    else
        buffer_printf(line, "ADMIN %s", PICK(sim, others));
}

void club_add_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    static const char *const about_people[] = {"PROFILE", "PROFILE", "RATINGS", "IGNORE",
                                               "UNIGNORE"};
    int choice = sim_random(sim, 12);

    if (client->is_admin ? choice < 9 : choice < 1)
        add_power(sim, client, line);
    else if (choice < 3)
        buffer_add_text(line, sim_one_in(sim, 9) ? "ADMIN login x" : "ADMIN login " SIM_ADMIN_KEY);
    else if (choice < 5)
        buffer_add_text(line, "CLAIM");
    else if (choice < 10 && !*client->model.room)
        buffer_printf(line, "NAME %s", PICK(sim, sim->sign_ins));
    else if (choice < 10)
        buffer_add_text(line, client->model.state == ROOM_OVER ? "REMATCH size=15 win=5 rated=yes"
                                                               : "CLAIM");
    else
        buffer_printf(line, "%s %s", PICK(sim, about_people), PICK(sim, sim_names));
}

/* Whoever hears of a rating finds it stored, as they do the result that caused it. */
static void check_stored_rating(struct sim *sim, const struct client *client,
                                const struct message *rated)
{
    sqlite3_stmt *query;

    if (client->is_behind || !claims_find(sim->rig.core, rated->name))
        return;
    EXPECT(sqlite3_prepare_v2(
               sim->rig.store->db,
               "SELECT round(rating) FROM past_ratings WHERE canonical = ?1 AND game = ?2", -1,
               &query, NULL) == SQLITE_OK);
    EXPECT(sqlite3_bind_text(query, 1, name_canonical(rated->name).text, -1, SQLITE_TRANSIENT) ==
           SQLITE_OK);
    EXPECT(sqlite3_bind_int64(query, 2, client->model.game_number) == SQLITE_OK);
    EXPECT(sqlite3_step(query) == SQLITE_ROW && sqlite3_column_int64(query, 0) == rated->rating);
    sqlite3_finalize(query);
}

void club_hear(struct sim *sim, struct client *client, const struct message *message)
{
    if (message->kind == MSG_OK && strcmp(message->word, "ADMIN") == 0) {
        EXPECT(client->is_admin || strcmp(message->argument, "login") == 0);
        client->is_admin = client->authorised = true;
    }
    if (client->session->signed_in)
        client->has_claim = true;
    if (message->code)
        text_format(PICK(sim, sim->sign_ins), sizeof sim->sign_ins[0], "%s code=%s",
                    message->argument, message->code);
    if (message->kind == MSG_SEAT)
        text_copy(client->token, sizeof client->token, message->token);
    if (message->kind == MSG_RATED)
        check_stored_rating(sim, client, message);
}

static void check_session(const struct session *session)
{
    const struct core *core = session->core;
    const struct seat *seat = session->seat;

    if (session->finished || !session->owner)
        return;
    EXPECT(session->signed_in == claims_include(core, session->name));
    EXPECT(session->signed_in || !session->knows_code);
    EXPECT(!seat || (seat->signed_in == session->signed_in && seat->is_muted == session->is_muted));
    EXPECT(session->is_banned || session->is_admin || !bans_find(core, session->origin->address));
    EXPECT(!session->is_banned || (!session->room && !session->authorised));
    HASH_EACH_MATCH (entry, &core->sessions_by_name, session->name)
        EXPECT(entry == &session->by_name);
}

void club_check(const struct sim *sim)
{
    const struct core *core = sim->rig.core;

    LIST_EACH (link, &core->sessions)
        check_session(CONTAINER_OF(link, struct session, in_core));
    LIST_EACH (link, &core->rooms) {
        const struct room *room = CONTAINER_OF(link, struct room, in_core);
        EXPECT(!room->options.rated || (!room->shared && !room->options.bot));
        for (const struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++) {
            bool is_claimed = seat->taken && claims_include(core, seat->name);
            EXPECT(seat->signed_in ? is_claimed : !is_claimed || !seat->holds_name);
        }
    }
}

/* In the order of the lists above, since the store's is another. */
void club_describe(const struct core *core, struct buffer *out)
{
    buffer_printf(out, "claims %zu house", core->club.claims_by_canonical.count);
    options_write_public(out, &core->club.house);
    for (size_t i = 0; i < COUNT_OF(sim_names); i++) {
        const struct claim *claim = claims_find(core, sim_names[i]);
        for (int rule = 0; claim && rule < RULE_COUNT; rule++) {
            const struct rating *rating = &claim->ratings[rule];
            EXPECT(isfinite(rating->value));
            buffer_printf(out, " %s %s %a %a %a %" PRId64, claim->name, claim->code, rating->value,
                          rating->deviation, rating->volatility, rating->games);
        }
    }
    for (size_t i = 0; i < COUNT_OF(sim_addresses); i++) {
        const struct hash_entry *entry = hash_find(&core->club.bans_by_address, sim_addresses[i]);
        const struct ban_entry *ban =
            entry ? CONTAINER_OF(entry, const struct ban_entry, by_address) : NULL;
        if (ban)
            buffer_printf(out, " ban %s %s %" PRId64, ban->address, ban->name, ban->until);
    }
    buffer_add_char(out, '\n');
}
