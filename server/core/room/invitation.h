/* A seat that is kept for a name, and what the person of that name is told of it. */
#ifndef SERVER_CORE_ROOM_INVITATION_H
#define SERVER_CORE_ROOM_INVITATION_H

#include "server/core/state.h"

/* Keeps a free seat for the name, and tells nobody. */
void invitation_keep_seat(struct seat *seat, const char *name);
/* Ends that, with UNINVITED. Harmless for a seat that is not kept. */
void invitation_end(struct seat *seat);

/* False while the invitee has too many invitations, or gets them too fast. */
bool invitation_can_be_sent(const struct session *invitee);
/* INVITED, from the player in the other seat. The invitee then needs no key. */
void invitation_send(struct seat *seat, struct session *invitee);
bool invitation_was_sent(const struct seat *seat, const struct session *session);

/* For a change of name: ends the invitations for the old one, and sends those for the new one. */
void invitations_take_back(struct session *session);
void invitations_deliver(struct session *session);

#endif
