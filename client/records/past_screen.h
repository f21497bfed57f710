/* gomoku games, and Past games in the menus. */
#ifndef CLIENT_RECORDS_PAST_SCREEN_H
#define CLIENT_RECORDS_PAST_SCREEN_H

#include "client/net/session.h"
#include "client/records/replay.h"

/* With no session, the games are this machine's. The session need not be ready yet. */
void past_screen_open(struct app *app, struct client_session *session, game_starter *start_game);

#endif
