#include "server/core/room/invitation.h"

#include "server/core/names.h"
#include "server/core/output.h"
#include "server/core/room/seating.h"

static const int64_t INVITATION_COST_US = (int64_t)INVITATION_COST_MS * 1000;

void invitation_keep_seat(struct seat *seat, const char *name)
{
    seat->is_kept = true;
    text_copy(seat->name, sizeof seat->name, name);
    hash_add(&seat->room->core->seats_by_invitee, &seat->by_invitee, seat->name);
}

bool invitation_was_sent(const struct seat *seat, const struct session *session)
{
    return seat->invited == session->id;
}

static void take_back(struct seat *seat, struct session *invitee)
{
    if (invitee && invitation_was_sent(seat, invitee))
        session_send(invitee, &(struct message){.kind = MSG_UNINVITED, .room = seat->room->name});
    seat->invited = 0;
}

void invitation_end(struct seat *seat)
{
    if (!seat->is_kept)
        return;
    take_back(seat, names_find(seat->room->core, seat->name));
    hash_remove(&seat->room->core->seats_by_invitee, &seat->by_invitee);
    seat->is_kept = false;
    seat->name[0] = '\0';
}

/* Without these limits, a flood of invitations could get a player dropped as a slow reader. */
bool invitation_can_be_sent(const struct session *invitee)
{
    const struct core *core = invitee->core;
    int open = 0;

    HASH_EACH_MATCH (entry, &core->seats_by_invitee, invitee->name)
        open++;
    return open < INVITATIONS_MAX && buffer_length(&invitee->output) < 2UL * OUTPUT_PIECE_BYTES &&
           allowance_debt_us(&invitee->invitations, core->now) <=
               (INVITATIONS_MAX - 1) * INVITATION_COST_US;
}

static void tell(struct seat *seat, struct session *invitee)
{
    const struct room *room = seat->room;
    const char *inviter = seat_opponent(seat)->name;

    seat->invited = invitee->id;
    session_send(invitee, &(struct message){.kind = MSG_INVITED,
                                            .room = room->name,
                                            .name = inviter,
                                            .written_options = room->terms,
                                            .is_claimed = seat_opponent(seat)->signed_in});
    if (!invitee->wants_details)
        session_note(invitee, "%s keeps a seat for you: JOIN %s takes it.", inviter, room->name);
}

void invitation_send(struct seat *seat, struct session *invitee)
{
    allowance_spend(&invitee->invitations, invitee->core->now, INVITATION_COST_US);
    tell(seat, invitee);
}

void invitations_take_back(struct session *session)
{
    HASH_EACH_MATCH (entry, &session->core->seats_by_invitee, session->name)
        take_back(CONTAINER_OF(entry, struct seat, by_invitee), session);
}

/* Anyone can take a free name, so a private room is not given away to its next bearer. */
void invitations_deliver(struct session *session)
{
    HASH_EACH_MATCH (entry, &session->core->seats_by_invitee, session->name) {
        struct seat *seat = CONTAINER_OF(entry, struct seat, by_invitee);
        if (room_is_listed(seat->room) && seat_opponent(seat)->taken)
            tell(seat, session);
    }
}
