/* Which options of a game can go together. */
#ifndef PROTOCOL_TERMS_H
#define PROTOCOL_TERMS_H

#include "common/game/game_options.h"
#include "protocol/refusal.h"

MUST_CHECK bool terms_check(const struct game_options *options, struct refusal *refusal);

#endif
