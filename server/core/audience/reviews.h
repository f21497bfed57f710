/* Reviews of finished games. An engine judges one position at a time, so a bot's move never waits
 * for more than that. All who ask for the same game share one review, which ends if they all go. */
#ifndef SERVER_CORE_AUDIENCE_REVIEWS_H
#define SERVER_CORE_AUDIENCE_REVIEWS_H

#include "server/core/state.h"

/* Sends all that is known of it so far, and REVIEWED if it is whole. */
void reviews_send(struct session *session, int64_t game, const struct review *review);

/* False if nobody is having that game reviewed. Either way, the session follows no other. */
bool reviews_join(struct session *session, int64_t game);
/* How many would be made for the session's address, besides the game's, if it changed to that. */
int reviews_count_others(const struct session *session, int64_t game);
/* Takes the review over, unless it returns false for lack of memory. */
MUST_CHECK bool reviews_start(struct session *session, int64_t game, struct review *review);
/* Tells nobody. Harmless for a session that follows none. */
void reviews_leave(struct session *session);

/* Whether the session, or its name elsewhere, has a running game against a person. */
bool reviews_are_barred(const struct session *session);

#endif
