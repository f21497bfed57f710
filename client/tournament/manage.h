/* The host's menu for one tournament: its rounds, its results, its players and its end. */
#ifndef CLIENT_TOURNAMENT_MANAGE_H
#define CLIENT_TOURNAMENT_MANAGE_H

#include "client/net/session.h"
#include "client/study/study.h"

void manage_open(struct app *app, struct client_session *session, const char *name,
                 game_starter *start_game);

#endif
