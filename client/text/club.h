/* Claims, ratings and the host's doings in words. */
#ifndef CLIENT_TEXT_CLUB_H
#define CLIENT_TEXT_CLUB_H

#include "client/text/narrate.h"

/* "1662", or "1662?" while it is provisional. */
struct sentence club_rating(const struct message *rating);
/* "3 won, 1 lost, 0 drawn", of a STANDING or a VERSUS. */
struct sentence club_results(const struct message *results);
/* "1662? after 3 games", of a RATING. */
struct sentence club_rating_and_games(const struct message *rating);
/* The news of a NOTICE, HOST or RATED, and otherwise nothing. */
struct sentence club_news(const struct message *message);
/* The reply to an IGNORE or an UNIGNORE. */
struct sentence club_tell_ignoring(const struct message *reply);

#endif
