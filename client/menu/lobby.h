/* A server's lobby: its rooms and people, live, and its chat. */
#ifndef CLIENT_MENU_LOBBY_H
#define CLIENT_MENU_LOBBY_H

#include "client/menu/room_list.h"
#include "client/records/replay.h"

struct lobby_setup {
    struct room_list *list;
    bool only_watches;
    game_starter *start_game; /* for a past game that the user plays on from */
    /* Leaving a host's lobby stops the server. Returns true if it will ask first, and close the
     * lobby itself. */
    bool (*guard_back)(void *context);
    void *context;
};

/* The list's session need not be ready yet. `complaint` may be empty. */
void lobby_open(struct app *app, const struct lobby_setup *setup, const struct problem *complaint);

#endif
