/* What the host can do to people and rooms. Each tells those whom it affects. */
#ifndef SERVER_CORE_CLUB_POWERS_H
#define SERVER_CORE_CLUB_POWERS_H

#include "server/core/state.h"

/* A name stands for the connection that bears it, and for every seat that it sits in. */
bool powers_can_reach(const struct core *core, const char *name);
void powers_mute(struct core *core, const char *name, bool is_muted);
void powers_kick(struct core *core, const char *name);
void powers_unclaim(struct core *core, struct claim *claim);
void powers_renew_token(struct seat *seat);
/* Kicks everyone there who is not an admin. Its ban must have been set. */
void powers_clear_address(struct origin *origin);

void powers_abort(struct room *room);
/* Aborts a game because one of its players is due in a tournament. */
void powers_interrupt(struct room *room);
void powers_close(struct room *room);

#endif
