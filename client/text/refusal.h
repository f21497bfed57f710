/* A server's ERR or BYE in the user's language. The server itself speaks English. */
#ifndef CLIENT_TEXT_REFUSAL_H
#define CLIENT_TEXT_REFUSAL_H

#include "client/text/narrate.h"

/* `move` is the point that was refused, or NULL. The result has no full stop. */
struct sentence refusal_explain(const struct message *error, const struct model *model,
                                const struct point *move);

/* Why the server said BYE, likewise. */
struct sentence refusal_explain_bye(const char *reason);

#endif
