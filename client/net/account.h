/* The user's name on a server: taking it, signing in to it, claiming it, and keeping its code.
 *
 * A kept code is sent only to the server that it is kept for, and only after that server has said
 * that the name is claimed. */
#ifndef CLIENT_NET_ACCOUNT_H
#define CLIENT_NET_ACCOUNT_H

#include "client/net/session.h"

/* `name` is the one that the destination's code is for. With `can_ask`, a claimed name whose code
 * is not known sets `needs_code`, and waits. */
void account_open(struct client_session *session, const char *name, bool can_ask);

/* The name for a user who gives none: the one last signed in to, or else the usual one, unless only
 * another has its code kept for this server. It may be empty. */
void account_choose_name(const struct client_session *session, const struct settings *settings,
                         char name[NAME_SIZE]);

struct name_wish {
    const char *name;
    int tries;     /* while it is taken, name2, name3 and so on are tried: so many names in all */
    bool signs_in; /* if it is claimed */
};

/* `reply` gets the last closing line. */
void account_take_name(struct client_session *session, const struct name_wish *wish,
                       message_taker *reply, void *context);
/* The answer to `needs_code`. NULL if the user has none. */
void account_give_code(struct client_session *session, const char *code);

/* Once `reply` has its OK, the account has the code. */
void account_claim(struct client_session *session, message_taker *reply, void *context);
/* Whether the user is signed in and the account has the code, after a look on disk. */
bool account_knows_code(struct client_session *session);
/* Signs out, and removes all that would let this machine sign in: the code, and the name's saved
 * seats. */
MUST_CHECK bool account_forget(struct client_session *session, struct problem *problem);

/* The first seat that signing in has shown, in that room unless it is empty. NULL if there is none.
 */
const struct offered_seat *account_find_seat(const struct client_session *session,
                                             const char *room);
void account_drop_seat(struct client_session *session, const char *room);

#endif
