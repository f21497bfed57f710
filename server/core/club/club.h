/* The club as a whole, and its house rules. */
#ifndef SERVER_CORE_CLUB_CLUB_H
#define SERVER_CORE_CLUB_CLUB_H

#include "server/core/state.h"

MUST_CHECK bool club_init(struct club *club, uint64_t seed);
void club_free(struct club *club);

static inline bool club_has_house_rules(const struct club *club)
{
    return club->house.named != 0;
}

/* Stores them. False without memory, and then nothing has changed. */
MUST_CHECK bool club_set_house_rules(struct core *core, const struct room_options *rules);

#endif
