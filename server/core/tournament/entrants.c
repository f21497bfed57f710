#include "server/core/tournament/entrants.h"

#include "server/core/audience/lobby.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/persist.h"
#include "server/core/room/wait.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

static struct seat *find_namesake(const struct session *session)
{
    HASH_EACH_MATCH (entry, &session->core->seats_by_name, session->name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        if (seat->session != session && !(seat->signed_in && session->signed_in))
            return seat;
    }
    return NULL;
}

/* A seat whose player is away may have lost its name to the session. Its token must not lead into
 * the tournament, so it is renamed now, and not only at its player's return. */
static void rename_namesakes(const struct session *session)
{
    char name[NAME_SIZE];

    for (struct seat *seat; (seat = find_namesake(session));) {
        names_make_guest(session->core, name);
        names_give_seat(seat, name);
        seat->signed_in = false;
        persist_room_later(seat->room);
        lobby_note_change(seat->room);
        room_send_description(seat->room, NULL);
    }
}

static struct entrant *admit(struct entrant *entrant)
{
    save_entrant(entrant);
    tournament_note_change(entrant->tournament);
    return entrant;
}

struct entrant *entrant_enter(struct tournament *tournament, struct session *session)
{
    bool holds_name = names_find_entrant(session->core, session->name) != NULL;
    char token[TOKEN_SIZE];

    core_make_token(session->core, token);
    struct entrant *entrant = tournament_add_entrant(tournament, session->name, token);
    if (!entrant)
        return NULL;
    if (!holds_name)
        rename_namesakes(session);
    if (session->origin)
        text_copy(entrant->address, sizeof entrant->address, session->origin->address);
    return admit(entrant);
}

struct entrant *entrant_enter_computer(struct tournament *tournament, const char *name, int level)
{
    struct entrant *entrant = tournament_add_entrant(tournament, name, "");

    if (!entrant)
        return NULL;
    entrant->level = level;
    return admit(entrant);
}

void entrant_set_attendance(struct entrant *entrant, enum attendance attendance)
{
    struct session *session = entrant_session(entrant);

    if (entrant->attendance == attendance)
        return;
    entrant->attendance = attendance;
    save_entrant(entrant);
    tournament_note_change(entrant->tournament);
    if (session != entrant->tournament->core->replying)
        tell_attendance(entrant);
    wait_release(session);
}

void entrant_withdraw(struct entrant *entrant)
{
    entrant_set_attendance(entrant, ATTENDANCE_WITHDRAWN);
    if (entrant->tournament->state != TOURNAMENT_OPEN)
        return;
    unsave_entrant(entrant);
    tournament_remove_entrant(entrant);
}

void entrants_withdraw_address(struct core *core, const char *address)
{
    LIST_EACH (link, &core->tournaments.live) {
        const struct tournament *tournament = CONTAINER_OF(link, struct tournament, in_live);
        for (int i = tournament->entrant_count - 1; i >= 0; i--) {
            struct entrant *entrant = tournament->entrants[i];
            const struct session *session = entrant_session(entrant);
            const char *from = session ? origin_address(session->origin) : entrant->address;
            if (from && strcmp(from, address) == 0 && !(session && session->is_admin))
                entrant_withdraw(entrant);
        }
    }
}

void entrant_renew_token(struct entrant *entrant)
{
    struct core *core = entrant->tournament->core;

    hash_remove(&core->tournaments.entrants_by_token, &entrant->by_token);
    core_make_token(core, entrant->token);
    hash_add(&core->tournaments.entrants_by_token, &entrant->by_token, entrant->token);
    save_entrant(entrant);
    tell_attendance(entrant);
}

struct entrant *entrant_find_by_token(const struct core *core, const char *token)
{
    HASH_EACH_MATCH (entry, &core->tournaments.entrants_by_token, token)
        if (text_equal_secret(entry->name, token))
            return CONTAINER_OF(entry, struct entrant, by_token);
    return NULL;
}

static void note_presence(struct entrant *entrant, const struct session *session)
{
    entrant->bearer = session->id;
    entrant->tournament->awaits_return = false;
    task_wake(&entrant->tournament->task);
}

void entrant_return(struct entrant *entrant, const struct session *session)
{
    note_presence(entrant, session);
    entrant_set_attendance(entrant, ATTENDANCE_IN);
}

struct entrant *entrants_welcome(struct session *session)
{
    struct entrant *entrant = names_find_entrant(session->core, session->name);

    if (!entrant)
        return NULL;
    note_presence(entrant, session);
    if (entrant->attendance == ATTENDANCE_ABSENT)
        entrant_set_attendance(entrant, ATTENDANCE_IN);
    tell_attendance(entrant);
    report_tournament(entrant->tournament, MSG_PROGRESS, session);

    const struct match *match = entrant_next_match(entrant);
    if (match && match_is_waiting(match) && match->is_called)
        tell_call(entrant, match);
    return entrant;
}
