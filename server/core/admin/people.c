#include "server/core/admin/people.h"

#include "protocol/address.h"
#include "server/core/club/bans.h"
#include "server/core/club/claims.h"
#include "server/core/club/powers.h"
#include "server/core/commands/listing.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/output.h"
#include "server/core/room/seat.h"
#include "server/core/suspend.h"
#include "server/core/tournament/entrants.h"

static bool is_present(const struct session *session)
{
    return session->owner && !session->finished && session->authorised;
}

static bool report_person(struct list *member, struct session *reader)
{
    const struct session *person = CONTAINER_OF(member, struct session, in_core);

    if (is_present(person))
        session_send(reader, &(struct message){.kind = MSG_PLAYER,
                                               .name = person->name,
                                               .room = person->room ? person->room->name : NULL,
                                               .address = origin_address(person->origin),
                                               .is_claimed = person->signed_in,
                                               .is_muted = person->is_muted,
                                               .is_admin = person->is_admin});
    return is_present(person);
}

static bool report_away_players(struct list *member, struct session *reader)
{
    const struct room *room = CONTAINER_OF(member, struct room, in_core);

    for (const struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++)
        if (seat_is_away(seat) && *seat->token)
            session_send(reader, &(struct message){.kind = MSG_PLAYER,
                                                   .name = seat->name,
                                                   .room = room->name,
                                                   .address = origin_address(seat->origin),
                                                   .is_claimed = seat->signed_in,
                                                   .is_muted = seat->is_muted,
                                                   .away = seat->name});
    return true;
}

bool admin_who(struct call *call)
{
    struct session *session = call->session;
    struct core *core = call->core;

    if (!(session->progress.gates & GATE_HALFWAY)) {
        list_some(session, &core->sessions, &core->session_cursors, report_person);
        if (session_is_suspended(session))
            return true;
        session->progress.gates |= GATE_HALFWAY;
        list_forget(session);
    }
    list_some(session, &core->rooms, &core->room_cursors, report_away_players);
    return true;
}

bool admin_say(struct call *call)
{
    char copy[COMMAND_MAX_BYTES];

    if (!clean_text(call, copy))
        return false;
    LIST_EACH (link, &call->core->sessions) {
        struct session *person = CONTAINER_OF(link, struct session, in_core);
        if (is_present(person))
            session_send(person, &(struct message){.kind = MSG_NOTICE, .text = call->request.text});
    }
    return true;
}

static bool check_target(struct call *call)
{
    const char *name = call->request.text;

    if (name_equal(name, call->session->name))
        return REFUSE(call, DETAIL_ON_YOURSELF);
    return powers_can_reach(call->core, name) || REFUSE(call, DETAIL_NO_PLAYER, name);
}

static bool set_muted(struct call *call, bool is_muted)
{
    const char *name = call->request.text;
    bool is_own = name_equal(name, call->session->name);

    /* An owner is muted while away too, and a host who is muted can lift that. */
    if (!(is_own ? !is_muted : claims_include(call->core, name)) && !check_target(call))
        return false;
    powers_mute(call->core, name, is_muted);
    return true;
}

bool admin_mute(struct call *call)
{
    return set_muted(call, true);
}

bool admin_unmute(struct call *call)
{
    return set_muted(call, false);
}

bool admin_kick(struct call *call)
{
    struct entrant *entrant = names_find_entrant(call->core, call->request.text);
    bool is_only_entered = entrant && !powers_can_reach(call->core, entrant->name);

    if (!is_only_entered && !check_target(call))
        return false;
    if (entrant)
        entrant_withdraw(entrant);
    powers_kick(call->core, call->request.text);
    return true;
}

/* The people at an address whom its ban was not meant for. */
struct bystanders {
    char target[NAME_SIZE]; /* if it is empty, the first who is found is taken to be meant */
    int count;
    char names[3 * NAME_SIZE];
};

static void add_bystander(struct bystanders *bystanders, const char *name, bool is_admin)
{
    size_t length = strlen(bystanders->names);

    if (!*bystanders->target && !is_admin)
        text_copy(bystanders->target, sizeof bystanders->target, name);
    if (name_equal(name, bystanders->target))
        return;
    if (++bystanders->count <= 5 && length + 1 + strlen(name) < REFUSAL_VALUE_SIZE)
        text_format(bystanders->names + length, sizeof bystanders->names - length, "%s%s",
                    length > 0 ? "," : "", name);
}

static bool check_unshared(struct call *call, const struct origin *origin, const char *name)
{
    struct bystanders bystanders = {0};

    text_copy(bystanders.target, sizeof bystanders.target, name ? name : "");
    LIST_EACH (link, &call->core->sessions) {
        const struct session *person = CONTAINER_OF(link, struct session, in_core);
        if (person->origin == origin && is_present(person))
            add_bystander(&bystanders, person->name, person->is_admin);
    }
    LIST_EACH (link, &call->core->rooms) {
        const struct room *room = CONTAINER_OF(link, struct room, in_core);
        for (const struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++)
            if (seat->origin == origin && seat_is_away(seat))
                add_bystander(&bystanders, seat->name, false);
    }
    return bystanders.count == 0 || REFUSE(call, DETAIL_ADDRESS_SHARED, origin->address,
                                           refusal_number(bystanders.count).text, bystanders.names);
}

/* A name comes first, so nobody can aim a ban at others by naming themselves after an address. */
static bool find_address(struct call *call, struct ban_fact *ban, struct address_text *address)
{
    const char *word = call->request.text;
    const struct session *person = names_find(call->core, word);
    const struct seat *seat = seat_find_by_name(call->core, word);
    const struct entrant *entrant = names_find_entrant(call->core, word);

    ban->address = address->text;
    if (!person && !seat && entrant) {
        text_copy(address->text, sizeof address->text, entrant->address);
        ban->name = word;
        return *entrant->address || REFUSE(call, DETAIL_NO_ADDRESS, word);
    }
    if (!person && !seat)
        return address_read_numeric(word, address) ||
               REFUSE(call, DETAIL_NO_PLAYER, refusal_quote(word).text);
    if (!check_target(call))
        return false;
    const struct origin *origin = person ? person->origin : seat->origin;
    if (!origin)
        return REFUSE(call, DETAIL_NO_ADDRESS, word);
    text_copy(address->text, sizeof address->text, origin->address);
    ban->name = word;
    return true;
}

static void report_ban(struct session *reader, const struct ban_entry *ban)
{
    session_send(reader, &(struct message){.kind = MSG_BANNED,
                                           .address = ban->address,
                                           .name = *ban->name ? ban->name : NULL,
                                           .until = {ban->until != 0, ban->until}});
}

bool admin_ban(struct call *call)
{
    struct core *core = call->core;
    int64_t minutes = call->request.number;
    struct ban_fact fact = {.until = minutes ? core_unix_time(core) + minutes * 60 : 0};
    struct address_text address;

    if (!find_address(call, &fact, &address))
        return false;
    struct origin *origin = origin_find(core, address.text);
    if (origin && !call->request.forces && !check_unshared(call, origin, fact.name))
        return false;
    if (bans_review(core) >= BANS_MAX && !bans_find(core, address.text))
        return REFUSE(call, DETAIL_BAN_LIMIT, refusal_number(BANS_MAX).text);
    const struct ban_entry *ban = ban_set(core, &fact);
    if (!ban)
        return refuse_for_memory(call);
    core_log(core, LOG_AUDIT, "banned %s", ban->address);
    entrants_withdraw_address(core, ban->address);
    if (origin)
        powers_clear_address(origin);
    report_ban(call->session, ban);
    return true;
}

bool admin_unban(struct call *call)
{
    const char *word = call->request.text;
    struct address_text address;

    return bans_lift(call->core, word) > 0 ||
           (address_read_numeric(word, &address) && bans_lift(call->core, address.text) > 0) ||
           REFUSE(call, DETAIL_NO_BAN, refusal_quote(word).text);
}

bool admin_bans(struct call *call)
{
    bans_review(call->core);
    LIST_EACH (link, &call->core->club.bans)
        report_ban(call->session, CONTAINER_OF(link, struct ban_entry, in_club));
    return true;
}

bool admin_token(struct call *call)
{
    struct seat *seat = seat_find_by_name(call->core, call->request.text);
    struct entrant *entrant = names_find_entrant(call->core, call->request.text);

    if (!seat && !entrant)
        return REFUSE(call, DETAIL_NO_SEAT_OF, call->request.text);
    if (seat) {
        powers_renew_token(seat);
        call->reply.token = seat->token;
        call->reply.room = seat->room->name;
    }
    if (entrant) { /* its token leads to the seat too */
        entrant_renew_token(entrant);
        call->reply.token = entrant->token;
        call->reply.tournament = entrant->tournament->name;
    }
    return true;
}

bool admin_unclaim(struct call *call)
{
    struct claim *claim = claims_find(call->core, call->request.text);

    if (!claim)
        return REFUSE(call, DETAIL_NO_CLAIM, call->request.text);
    powers_unclaim(call->core, claim);
    return true;
}
