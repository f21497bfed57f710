/* A server's players by their wins, or by their ratings. */
#ifndef CLIENT_RECORDS_STANDINGS_H
#define CLIENT_RECORDS_STANDINGS_H

#include "client/net/session.h"
#include "client/study/study.h"

/* gomoku standings. The session need not be ready yet. */
void standings_print(struct app *app, struct client_session *session);
/* The same as a menu, whose rows lead to the players' pages. `rule` is the first one whose ratings
 * it offers. */
void standings_open(struct app *app, struct client_session *session, enum rule rule,
                    game_starter *start_game);

#endif
