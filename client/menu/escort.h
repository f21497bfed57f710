/* Takes a tournament's player to their board, from whatever screen they are on, and tells them the
 * tournament's news there. */
#ifndef CLIENT_MENU_ESCORT_H
#define CLIENT_MENU_ESCORT_H

#include "client/menu/room_list.h"
#include "client/screen/app.h"

/* It is part of the screen that owns the session. */
struct escort {
    struct screen *server;
    struct room_list *list;
    const struct room_wish *wish; /* that the stay began with */
    /* Closes what lies above the lobby, which it opens if need be, and shows that table. */
    void (*show_table)(struct screen *server, const char *tournament);
    /* Closes what lies above the lobby, or above the server if there is no lobby. */
    void (*clear)(struct screen *server);

    struct session_listener listener;
    struct sentence interruption; /* why the user's game has just been called off; else empty */
};

/* The caller has set the first five members. It looks for an entry that an earlier run has left. */
void escort_open(struct escort *escort);
/* For the `update` of that screen. */
void escort_follow(struct escort *escort);
void escort_close(struct escort *escort);

#endif
