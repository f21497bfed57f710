/* What a server's lobby holds, kept current: its rooms, its people, invitations and chat. */
#ifndef CLIENT_MENU_ROOM_LIST_H
#define CLIENT_MENU_ROOM_LIST_H

#include "client/model/table.h"
#include "client/net/session.h"
#include "client/text/notes.h"

enum { ROOM_LIST_MAX = 100, PEOPLE_MAX = 100 };

/* In the order of the lobby. */
enum room_group { ROOM_HAS_SEAT, ROOM_IS_LIVE, ROOM_IS_IDLE, ROOM_GROUP_COUNT };

struct listed_room {
    char name[NAME_SIZE];
    char description[240];
    char away[2][NAME_SIZE]; /* its absent players; each may be empty */
    enum room_group group;
    bool has_free_seat; /* for the user, though whoever waits may be away */
    bool pairs;         /* a JOIN with no name could land in it */
    bool has_game;      /* running or finished */
    int id;             /* stays the same while the room is listed */
};

struct listed_person {
    char name[NAME_SIZE];
    bool is_claimed;
};

struct invited_room {
    char name[NAME_SIZE], host[NAME_SIZE];
    bool host_is_claimed;
    char description[240];
    int id;
};

struct listed_tournament {
    struct heading heading;
    int id;
};

struct room_list {
    struct client_session *session;
    struct session_listener listener;
    bool is_following; /* between LOBBY on and LOBBY off */

    struct listed_room rooms[ROOM_LIST_MAX];
    int count, last_id;
    struct listed_person people[PEOPLE_MAX]; /* who are in no room, but for the user */
    int people_count;
    struct invited_room invitations[INVITATIONS_MAX];
    int invitation_count;
    struct listed_tournament tournaments[LIVE_TOURNAMENTS_MAX]; /* that are not over */
    int tournament_count;
    bool has_past_tournaments;
    struct news chat;
    struct room_options house; /* names no option if there are no house rules */
};

/* It listens for as long as the session lasts, since an invitation may come in a room too. */
void room_list_open(struct room_list *list, struct client_session *session);
/* Empties the rooms and the people, and asks for them again. `reply` gets the closing line. */
void room_list_follow(struct room_list *list, message_taker *reply, void *context);
void room_list_stop_following(struct room_list *list);

const struct listed_room *room_list_find(const struct room_list *list, const char *name);
bool room_list_has_person(const struct room_list *list, const char *name);
bool room_list_has_invitation(const struct room_list *list, const char *room);
void room_list_drop_invitation(struct room_list *list, const char *room);

#endif
