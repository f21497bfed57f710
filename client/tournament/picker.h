/* A choice of one of a tournament's games or players. */
#ifndef CLIENT_TOURNAMENT_PICKER_H
#define CLIENT_TOURNAMENT_PICKER_H

#include "client/model/table.h"
#include "client/net/session.h"
#include "client/screen/menu.h"

enum pick { PICK_RUNNING_GAME, PICK_ANY_GAME, PICK_PLAYER };

/* `index` is that of a game or a place, and the table lasts only for the call. The picker has
 * closed by then. It is not called if the user goes back. */
typedef void pick_taker(void *context, const struct table *table, int index);

void picker_open(struct app *app, struct client_session *session, const char *tournament,
                 enum pick pick, pick_taker *take, void *context);

#endif
