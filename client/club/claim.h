/* Claiming the user's name, showing its code, and asking for the code of a claimed one. */
#ifndef CLIENT_CLUB_CLAIM_H
#define CLIENT_CLUB_CLAIM_H

#include "client/net/session.h"
#include "client/screen/ask.h"

/* Claims the name unless the user has done so already, and shows its code. It offers to forget
 * that, after which the session is a guest's. */
void claim_open(struct app *app, struct client_session *session);
/* What that screen says, in one sentence. The account must know the code. */
struct sentence claim_tell_code(const struct client_session *session);
/* The cause, if the reply to account_claim has not brought the code; else nothing. */
struct sentence claim_explain(struct client_session *session, const struct message *reply);

/* For an account that `needs_code`. */
void claim_ask_for_code(struct app *app, const struct client_session *session, blanks_taker *take,
                        void *context);

#endif
