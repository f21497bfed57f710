/* The addresses that the host has shut out. */
#ifndef SERVER_CORE_CLUB_BANS_H
#define SERVER_CORE_CLUB_BANS_H

#include "server/core/state.h"

/* NULL if it has no ban, or one that has run out. */
const struct ban_entry *bans_find(const struct core *core, const char *address);
/* Replaces any ban of that address. NULL without memory. */
const struct ban_entry *ban_set(struct core *core, const struct ban_fact *fact);
/* Lifts the ban of that address, or those that were set for that name, and returns how many. */
int bans_lift(struct core *core, const char *address_or_name);
/* Forgets those that have run out, and returns how many remain. */
int bans_review(struct core *core);

#endif
