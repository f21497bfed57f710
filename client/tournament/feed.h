/* Keeps a screen's copy of a tournament's table current. */
#ifndef CLIENT_TOURNAMENT_FEED_H
#define CLIENT_TOURNAMENT_FEED_H

#include "client/model/table.h"
#include "client/net/session.h"
#include "client/screen/menu.h"

/* With ALL_ROUNDS the table is large, and so is fetched only once. */
enum { ALL_ROUNDS = 0, LATEST_ROUND = -1 };

struct table_feed {
    struct menu *menu;
    struct client_session *session;
    struct session_listener listener;
    char name[NAME_SIZE];
    int round; /* whose games it holds */
    struct table table;

    struct table coming;
    int latest_round, asked_round;
    int greetings; /* the session's, when it last asked; 0 to ask again */
};

/* The menu is loading until the first table has come, and fails if there is no such tournament. */
void table_feed_open(struct table_feed *feed, struct menu *menu, struct client_session *session,
                     const char *name, int round);
/* For the menu's `update`. */
void table_feed_follow(struct table_feed *feed);
/* For the menu's `fill`: what is going on. On the full screen, its countdown ticks. */
struct sentence table_feed_status(const struct table_feed *feed);
void table_feed_refresh(struct table_feed *feed);
void table_feed_close(struct table_feed *feed);

#endif
