/* What a rated game does to its players' ratings. */
#ifndef SERVER_CORE_CLUB_RATINGS_H
#define SERVER_CORE_CLUB_RATINGS_H

#include "server/core/state.h"

/* For a game that has just ended. Stores the changes beside its result, and tells the room. */
void ratings_record(struct room *room);

static inline bool rating_is_provisional(double deviation)
{
    return deviation >= PROVISIONAL_DEVIATION + 0.5; /* as it is shown, rounded */
}

#endif
