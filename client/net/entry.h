/* The user's entry in a tournament. Its token is kept on disk, and each new connection sends it
 * before anything else, since only the token gives the name back.
 *
 * The server seats an entrant by itself. `room` then says where, until a visit has taken that up.
 */
#ifndef CLIENT_NET_ENTRY_H
#define CLIENT_NET_ENTRY_H

#include "client/model/table.h"
#include "client/net/session.h"

/* `take` hears what concerns the entry: PAIRED, CALLED, AWARDED, FINISHED, an ENTERED that changes
 * something, the OK of a return, and an ERR if the server no longer has the entry. */
void entry_open(struct client_session *session, message_taker *take, void *context);
/* Takes up an entry that an earlier client has left on this server. Both texts may be empty. */
bool entry_find_saved(struct client_session *session, const char *name, const char *tournament);
/* Takes up the entry of a token from the host instead. */
void entry_use_token(struct client_session *session, const char *tournament, const char *token);
/* Lets go of it, and leaves it on disk for a later client. */
void entry_release(struct client_session *session);

void entry_enter(struct client_session *session, const struct heading *tournament,
                 message_taker *reply, void *context);
void entry_withdraw(struct client_session *session, message_taker *reply, void *context);

/* Whether the user has entered that tournament, even if they are absent or withdrawn now. */
bool entry_is_for(const struct client_session *session, const char *tournament);
/* Whether the user is being paired in any. */
bool entry_is_in(const struct client_session *session);
bool entry_can_enter(const struct client_session *session, const struct heading *heading);
bool entry_can_withdraw(const struct client_session *session, const char *tournament);

#endif
