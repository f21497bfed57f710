/* Names that are owned. Whoever bears a claimed name, as its owner spells it, is signed in. */
#ifndef SERVER_CORE_CLUB_CLAIMS_H
#define SERVER_CORE_CLUB_CLAIMS_H

#include "server/core/state.h"

/* The claim that covers the name, or NULL. */
struct claim *claims_find(const struct core *core, const char *name);
/* Whether it is a claimed name itself, and no mere look-alike. */
bool claims_include(const struct core *core, const char *name);

/* Whether the address, which may be NULL, has used up its claims for the day. */
bool claims_are_used_up(const struct core *core, const char *address);
/* Nothing may cover the name yet. NULL without memory. */
struct claim *claim_make(struct core *core, const char *name, const char *address);
void claim_drop(struct core *core, struct claim *claim);
/* In either case, with or without its dashes. */
bool claim_has_code(const struct claim *claim, const char *typed);

#endif
