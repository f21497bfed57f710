/* A server's ERR or BYE in the user's language. The server itself speaks English. */
#ifndef CLIENT_TEXT_REFUSAL_H
#define CLIENT_TEXT_REFUSAL_H

#include "client/text/narrate.h"

/* Worded from the error's `detail` and `argument`, or else from its code. Its text is never
 * examined. The result has no full stop. */
struct sentence refusal_explain(const struct message *error);
/* The same for a refusal of options_try_set and the like, so that a form can word it too. */
struct sentence refusal_in_words(const struct refusal *refusal);

/* Why the server said BYE, likewise. */
struct sentence refusal_explain_bye(const struct message *bye);

#endif
