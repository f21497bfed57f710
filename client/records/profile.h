/* A player's page: their record, their ratings with a graph, and their games. */
#ifndef CLIENT_RECORDS_PROFILE_H
#define CLIENT_RECORDS_PROFILE_H

#include "client/net/session.h"
#include "client/study/study.h"

void profile_open(struct app *app, struct client_session *session, const char *name,
                  game_starter *start_game);

#endif
