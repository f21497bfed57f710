/* How fast a client may go. One that goes faster is suspended, and so loses nothing. */
#ifndef SERVER_CORE_PACE_H
#define SERVER_CORE_PACE_H

#include "server/core/state.h"

/* A connection's debt passes to the next ones from its address, so reconnecting gains nothing. */
void pace_begin(struct session *session);
void pace_end(struct session *session);
/* The address, which may be NULL, has had so much stored or sent: its next entry waits longer. */
void pace_bytes(struct origin *origin, size_t bytes);

/* Before the first line of the input: suspends it if it would be over --rate, unless the player's
 * clock runs. A line that waits here may ask again at any time. */
void pace_next_line(struct session *session);
/* After a command: counts it against --rate. */
void pace_line(struct session *session);
/* Then: the next one waits while this one's output piles up for an audience, or if it `ends_turn`.
 */
void pace_output(struct session *session, bool ends_turn);

/* Each of these returns true if it has suspended the command, whose handler then returns at once.
 */

/* Before entering a room or starting a game, which others hear of and the disk keeps. */
bool pace_entry(struct session *session);
/* Before RESUME. It does not count as an entry: a neighbour must not keep a player from their game.
 */
bool pace_return(struct session *session, struct seat *seat);
/* Ask before looking at a password or key, and after any other wait, so that a wrong guess is
 * counted before the next gets its turn. Delaying only the answer would not do: a guesser would
 * take the silence for a no. */
bool pace_guess(struct session *session);

#endif
