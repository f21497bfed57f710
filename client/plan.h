/* What the user has asked to play, on the command line or in the menus: where, and in what room. */
#ifndef CLIENT_PLAN_H
#define CLIENT_PLAN_H

#include "client/settings.h"
#include "protocol/address.h"
#include "protocol/options.h"
#include "server/server.h"

enum server_kind {
    SERVER_LOCAL,  /* built in, for this keyboard alone */
    SERVER_HOSTED, /* built in, and open to the network */
    SERVER_REMOTE,
};

enum { TYPED_CODE_SIZE = 40 };

struct destination {
    enum server_kind kind;
    struct address address;      /* of a remote server */
    struct server_config config; /* of a built-in one; its password is also a remote one's */
    const char *code;            /* of the wish's name, from the command line; or NULL */
    const char *admin_key;       /* if it is set, the connection is of no use without it */
};

enum try_outcome { TRY_UNFINISHED, TRY_WON, TRY_DRAWN, TRY_LOST };

/* A game that starts just before a mistake of an earlier one. */
struct second_try {
    int move;     /* of the mistake */
    bool has_win; /* the user has a forced win there */
    int64_t game_number;
    enum try_outcome outcome;
};

struct room_wish {
    char name[NAME_SIZE];       /* empty for the usual one */
    char room[NAME_SIZE];       /* empty for whoever waits */
    char invitee[NAME_SIZE];    /* for whom the other seat is kept; empty for anyone */
    char tournament[NAME_SIZE]; /* to enter, in place of a room; else empty */
    char token[TOKEN_SIZE];     /* of an entry in it, which the host has given; else empty */
    struct room_options options;
    bool watches;
    bool solo;                     /* a local game against the computer */
    bool is_bot;                   /* an engine takes the seat */
    bool continues;                /* only an unfinished game will do */
    bool is_seated;                /* the server has put the user in the room already */
    bool wants_new_game;           /* even if a saved seat fits */
    bool wants_new_room;           /* even if someone waits with the same options */
    bool returns_below;            /* leaving it leads to the study board below, and never quits */
    struct second_try *second_try; /* that board's, which the room keeps up to date; or NULL */
};

struct plan {
    struct destination where;
    struct room_wish wish;
};

/* Fills in what the kind of server implies, and judges the parts together. */
MUST_CHECK bool plan_complete(struct plan *plan, const struct settings *settings,
                              struct problem *problem);
/* For study and solve, whose position is either the room options' or that of `file`, if not NULL.
 */
MUST_CHECK bool plan_check_position(const struct plan *plan, const char *file,
                                    struct problem *problem);
/* Whether it could be the code of a claimed name. Only the server knows if it is. */
MUST_CHECK bool code_check(const char *code, struct problem *problem);
/* Drops the name, room and options, so that any unfinished game fits. */
void plan_fit_any_game(struct plan *plan);

#define DEFAULT_FIRST_NAME N_("Player1")
#define DEFAULT_SECOND_NAME N_("Player2")

#endif
