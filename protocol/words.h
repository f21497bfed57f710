/* The protocol's keywords. Each list of names is in the order of its enum and ends with NULL. */
#ifndef PROTOCOL_WORDS_H
#define PROTOCOL_WORDS_H

enum {
    PROTOCOL_VERSION = 1,
    DEFAULT_PORT = 5555,
    TOKEN_BYTES = 16,
    TOKEN_SIZE = TOKEN_BYTES * 2 + 1,
    CODE_SIZE = sizeof "k7m2-9xq4-p3wd", /* of a claim */
};

/* Where several apply, the earliest is given. */
enum error_code {
    ERR_NONE,
    ERR_TOO_LONG,
    ERR_BAD_TEXT,
    ERR_UNKNOWN_COMMAND,
    ERR_AUTH_REQUIRED,
    ERR_NOT_ADMIN,
    ERR_BAD_PASSWORD,
    ERR_BAD_ARGUMENT,
    ERR_IN_ROOM,
    ERR_NOT_IN_ROOM,
    ERR_NAME_TAKEN,
    ERR_ROOM_EXISTS,
    ERR_NO_PLAYER,
    ERR_NO_ROOM,
    ERR_NO_GAME,
    ERR_NO_TOURNAMENT,
    ERR_BAD_KEY,
    ERR_BAD_TOKEN,
    ERR_ROOM_FULL,
    ERR_MISMATCH,
    ERR_NOT_PLAYING,
    ERR_STALE,
    ERR_NOT_YOUR_TURN,
    ERR_OFF_BOARD,
    ERR_OCCUPIED,
    ERR_FORBIDDEN,
    ERR_NO_OFFER,
    ERR_NOT_ALLOWED,
    ERR_BUSY,
    ERR_COUNT,
};
extern const char *const error_names[];

enum room_state { ROOM_WAITING, ROOM_PLAYING, ROOM_OVER };
extern const char *const room_state_names[];

enum offer_kind { OFFER_NONE, OFFER_UNDO, OFFER_DRAW, OFFER_REMATCH, OFFER_TERMS };
enum { OFFER_KIND_COUNT = OFFER_TERMS + 1 };
extern const char *const offer_names[];

/* The part that someone has in a room. The colours have the values of enum color. */
enum role { ROLE_NONE, ROLE_BLACK, ROLE_WHITE, ROLE_BOTH, ROLE_WATCHER };
extern const char *const role_names[];

/* What the host has done to the reader of a HOST line. */
enum deed {
    DEED_MUTED,
    DEED_UNMUTED,
    DEED_ABORTED,
    DEED_CLOSED,
    DEED_UNCLAIMED,
    DEED_TOKEN,
    DEED_INTERRUPTED
};
extern const char *const deed_names[];

/* By the winner's enum color. */
extern const char *const winner_names[];

#endif
