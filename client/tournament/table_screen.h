/* A tournament's table, live: where a player waits between rounds, and where anyone can look. */
#ifndef CLIENT_TOURNAMENT_TABLE_SCREEN_H
#define CLIENT_TOURNAMENT_TABLE_SCREEN_H

#include "client/net/session.h"
#include "client/study/study.h"

/* It belongs above a lobby, whose news tells it when to look again. */
void table_screen_open(struct app *app, struct client_session *session, const char *name,
                       game_starter *start_game);
/* Whether that screen is the table of that tournament. */
bool table_screen_shows(const struct screen *screen, const char *name);

#endif
