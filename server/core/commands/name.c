#include "server/core/commands/name.h"

#include "server/core/audience/lobby.h"
#include "server/core/club/claims.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/persist.h"
#include "server/core/room/report.h"
#include "server/core/session.h"
#include "server/core/tournament/entrants.h"

void replace_bearer(struct session *session, const char *name)
{
    struct session *older = names_find(session->core, name);

    if (older && older != session)
        session_close(older, "replaced");
}

static void report_seats(struct session *session, bool in_running_games)
{
    HASH_EACH_MATCH (entry, &session->core->seats_by_name, session->name) {
        const struct seat *seat = CONTAINER_OF(entry, struct seat, by_name);
        if (!seat->signed_in || (seat->room->state == ROOM_PLAYING) != in_running_games)
            continue;
        report_seat(seat, session);
        if (!session->wants_details)
            session_note(session, "You have a seat in %s: RESUME %s takes it.", seat->room->name,
                         seat->token);
    }
}

static bool sign_in(struct call *call, const struct claim *claim)
{
    struct session *session = call->session;

    if (pace_guess(session))
        return true;
    if (!claim_has_code(claim, call->request.code)) {
        origin_guessed_wrong(session->origin);
        return REFUSE(call, DETAIL_WRONG_CODE, claim->name);
    }
    replace_bearer(session, claim->name);
    session_rename(session, claim->name);
    session->signed_in = session->knows_code = true;
    session->is_muted |= claim->is_muted;
    report_seats(session, true);
    report_seats(session, false);
    entrants_welcome(session);
    return true;
}

bool run_name(struct call *call)
{
    struct session *session = call->session;
    const char *name = call->request.text;
    const struct claim *claim = claims_find(call->core, name);
    const struct entrant *entrant = names_find_entrant(call->core, session->name);

    if (entrant && entrant->attendance == ATTENDANCE_IN && !name_equal(name, session->name))
        return REFUSE(call, DETAIL_ENTERED_ALREADY, entrant->tournament->name);
    call->reply.argument = session->name;
    if (call->request.code)
        return claim ? sign_in(call, claim) : REFUSE(call, DETAIL_NOT_CLAIMED, name);
    if (claim)
        return (session->signed_in && name_equal(session->name, claim->name)) ||
               REFUSE(call, DETAIL_NAME_CLAIMED, name);
    if (names_in_use(call->core, name, session))
        return REFUSE(call, DETAIL_NAME_TAKEN, name);
    session_rename(session, name);
    return true;
}

static bool check_claim(struct call *call)
{
    const struct session *session = call->session;
    struct canonical_name canonical = name_canonical(session->name);

    if (claims_find(call->core, session->name))
        return REFUSE(call, DETAIL_NAME_CLAIMED, session->name);
    if (!*canonical.text || names_is_guest(canonical.text) || names_is_computer(canonical.text))
        return REFUSE(call, DETAIL_UNCLAIMABLE, session->name);
    if (call->core->club.claims_by_canonical.count >= CLAIMS_MAX)
        return REFUSE(call, DETAIL_CLAIMS_FULL, refusal_number(CLAIMS_MAX).text);
    return !claims_are_used_up(call->core, origin_address(session->origin)) ||
           REFUSE(call, DETAIL_CLAIM_LIMIT, refusal_number(call->core->config.max_claims).text);
}

static void announce_claim(struct session *session)
{
    const struct message claimed = {.kind = MSG_CLAIMED, .name = session->name};

    if (session->seat) {
        session->seat->signed_in = true;
        persist_room_later(session->room);
        lobby_note_change(session->room);
    }
    if (session->room)
        room_send(session->room, &claimed, NULL);
    else
        lobby_send(session->core, &claimed);
}

static bool show_code(struct call *call, const struct claim *claim)
{
    if (!call->session->wants_details)
        session_note(call->session, "Keep the code: NAME %s code=%s signs you in from anywhere.",
                     claim->name, claim->code);
    call->reply.argument = claim->name;
    call->reply.code = claim->code;
    return true;
}

bool run_claim(struct call *call)
{
    struct session *session = call->session;

    if (session->knows_code)
        return show_code(call, claims_find(call->core, session->name));
    if (!check_claim(call))
        return false;
    struct claim *claim = claim_make(call->core, session->name, origin_address(session->origin));
    if (!claim)
        return refuse_for_memory(call);
    claim->is_muted = session->is_muted;
    session->signed_in = session->knows_code = true;
    announce_claim(session);
    return show_code(call, claim);
}
