/* How fast a client may go. One that goes faster is suspended, and so loses nothing. */
#ifndef SERVER_MATCH_PACE_H
#define SERVER_MATCH_PACE_H

#include "server/match/state.h"

/* After a command: the next one waits if it would be over --rate. */
void pace_line(struct session *session);
/* Then: it also waits while this one's output piles up for an audience, or if it `ends_turn`. */
void pace_output(struct session *session, bool ends_turn);

/* Each of these returns true if it has suspended the command, whose handler then returns at once.
 */

/* Ask before looking at a password or key, and after any other wait, so that a wrong guess is
 * counted before the next gets its turn. Delaying only the answer would not do: a guesser would
 * take the silence for a no. */
bool pace_guess(struct session *session);

#endif
