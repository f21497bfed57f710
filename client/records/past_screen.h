/* gomoku games, and Past games in the menus. */
#ifndef CLIENT_RECORDS_PAST_SCREEN_H
#define CLIENT_RECORDS_PAST_SCREEN_H

#include "client/net/session.h"
#include "client/study/study.h"

/* With no session, the games are this machine's. The session need not be ready yet. */
void past_screen_open(struct app *app, struct client_session *session, game_starter *start_game);

/* The texts may be empty, and must outlive the screen. */
struct past_query {
    const char *name, *key;
    int64_t game; /* the one to open, in place of the list; or 0 */
};

/* The same, for other games than the command line names. */
void past_screen_open_query(struct app *app, struct client_session *session,
                            const struct past_query *query, game_starter *start_game);

#endif
