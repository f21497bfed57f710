#include "server/core/commands/resume.h"

#include "server/core/audience/lobby.h"
#include "server/core/club/claims.h"
#include "server/core/commands/name.h"
#include "server/core/names.h"
#include "server/core/pace.h"
#include "server/core/room/entry.h"
#include "server/core/room/seat.h"
#include "server/core/session.h"
#include "server/core/tournament/entrants.h"

/* It leaves the room first and in silence, so that its seat is never away. */
static void drop_older_connection(struct session *older)
{
    lobby_enter(older);
    session_close(older, "replaced");
}

static void take_seat(struct call *call, struct seat *seat)
{
    struct session *session = call->session;

    if (seat->session)
        drop_older_connection(seat->session);
    if (seat->signed_in || names_find_entrant(call->core, seat->name))
        replace_bearer(session, seat->name);
    seat_resume(seat, session);
    session_rename(session, seat->name);
    session->signed_in = seat->signed_in;
    entry_catch_up(session);
    if (seat->played && seat->room->state == ROOM_WAITING) {
        const struct result *result = &seat->room->game.result;
        session_note(session, "Your last game ended: %s, %s. Your opponent has left.",
                     winner_names[result->winner], ending_names[result->ending]);
    }
    call->reply.argument = seat->room->name;
    call->reply.role = seat_role(seat);
}

static void take_entry(struct call *call, const struct entrant *entrant)
{
    bool is_claimed = claims_include(call->core, entrant->name);

    replace_bearer(call->session, entrant->name);
    session_rename(call->session, entrant->name);
    session_set_signed_in(call->session, is_claimed);
    call->session->is_muted |= is_claimed && claims_find(call->core, entrant->name)->is_muted;
    call->reply.argument = entrant->tournament->name;
}

bool run_resume(struct call *call)
{
    struct session *session = call->session;
    struct seat *seat = seat_find_by_token(call->core, call->request.text);
    const struct entrant *entrant =
        seat ? NULL : entrant_find_by_token(call->core, call->request.text);

    if (!seat && !entrant)
        return REFUSE(call, DETAIL_NO_SEAT);
    if (!seat)
        seat = seat_find_by_name(call->core, entrant->name);
    if (seat && pace_return(session, seat))
        return true;
    if (seat)
        take_seat(call, seat);
    else
        take_entry(call, entrant);
    entrant = entrants_welcome(session);
    call->reply.name = session->name;
    call->reply.tournament = entrant ? entrant->tournament->name : NULL;
    return true;
}
