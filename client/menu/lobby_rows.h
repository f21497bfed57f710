/* The lobby's state, and the rows that show it. lobby.c has what they lead to. */
#ifndef CLIENT_MENU_LOBBY_ROWS_H
#define CLIENT_MENU_LOBBY_ROWS_H

#include "client/club/order.h"
#include "client/menu/room_list.h"
#include "client/net/saved.h"
#include "client/screen/menu.h"
#include "client/study/study.h"

/* The rooms' ids are positive. */
enum { RETURN = -1, NEW_GAME = -2, PRIVATE = -3, RENAME = -4, PAST = -5, INVITE = -6, PEEK = -7 };
enum { STANDINGS = -8, CLAIM = -9, SHARE = -10, HOST = -11 };
enum { ENTER = -20, WITHDRAW = -21, TOURNAMENTS = -22 };

struct lobby_setup {
    struct room_list *list;
    bool only_watches;
    game_starter *start_game; /* for a past game that the user plays on from */
    /* Leaving a host's lobby stops the server. Returns true if it will ask first, and close the
     * lobby itself. */
    bool (*guard_back)(void *context);
    void (*continue_game)(void *context); /* the user wants their unfinished game instead */
    void *context;
};

struct lobby {
    struct menu menu;
    struct lobby_setup setup;
    struct room_list *list;
    struct client_session *session;
    int greetings;      /* the session's, when the lobby was last asked for; 0 to ask again */
    bool is_in_room;    /* a room's screen is above */
    bool has_stand_in;  /* `name` was in use, so the session has another */
    bool has_signed_in; /* just now, so a running game takes the user back */
    int invitations_rung;
    struct order order;
    char name[NAME_SIZE];   /* the one to ask for on a new connection; may be empty */
    struct saved_seat seat; /* not locked: only its room and key are of use */
};

void lobby_fill(struct menu *menu);
/* Whether choosing the room takes its free seat, rather than watching it. */
bool lobby_would_join(const struct lobby *lobby, const struct listed_room *room);
/* The rooms that have a game to look at. Returns how many they are. */
int lobby_list_games(const struct lobby *lobby, const char *names[ROOM_LIST_MAX]);
/* The same for the tournaments that the user could enter. */
int lobby_list_entries(const struct lobby *lobby, const char *names[LIVE_TOURNAMENTS_MAX]);

#endif
