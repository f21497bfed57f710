/* A connection that sits in a server's lobby, and keeps its rooms and chat current. */
#ifndef CLIENT_MENU_ROOM_LIST_H
#define CLIENT_MENU_ROOM_LIST_H

#include "client/net/link.h"
#include "client/options.h"
#include "client/tui/panel.h"

enum { ROOM_LIST_MAX = 100 };

struct listed_room {
    char name[NAME_SIZE];
    char description[240];
    bool has_free_seat;
    int id; /* stays the same while the room is listed */
};

struct room_list {
    struct link *link;
    const char *password, *wanted_name;
    char name[NAME_SIZE];
    int name_attempts;
    bool ready, needs_password, ended;
    struct problem problem;

    struct listed_room rooms[ROOM_LIST_MAX];
    int count, last_id;
    struct news chat;
};

/* Waits for the first list. Close it after a failure too; its `problem` says why. */
MUST_CHECK bool room_list_open(struct room_list *list, struct event_base *base,
                               const struct client_options *options);
/* Waits until the server has let go of the name, which the game's connection is about to ask for.
 */
void room_list_close(struct room_list *list, struct event_base *base);

#endif
