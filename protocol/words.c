#include "protocol/words.h"

#include <stddef.h>

const char *const error_names[] = {
    [ERR_NONE] = "-",
    [ERR_TOO_LONG] = "too-long",
    [ERR_BAD_TEXT] = "bad-text",
    [ERR_UNKNOWN_COMMAND] = "unknown-command",
    [ERR_AUTH_REQUIRED] = "auth-required",
    [ERR_NOT_ADMIN] = "not-admin",
    [ERR_BAD_PASSWORD] = "bad-password",
    [ERR_BAD_ARGUMENT] = "bad-argument",
    [ERR_IN_ROOM] = "in-room",
    [ERR_NOT_IN_ROOM] = "not-in-room",
    [ERR_NAME_TAKEN] = "name-taken",
    [ERR_ROOM_EXISTS] = "room-exists",
    [ERR_NO_PLAYER] = "no-player",
    [ERR_NO_ROOM] = "no-room",
    [ERR_NO_GAME] = "no-game",
    [ERR_NO_TOURNAMENT] = "no-tournament",
    [ERR_BAD_KEY] = "bad-key",
    [ERR_BAD_TOKEN] = "bad-token",
    [ERR_ROOM_FULL] = "room-full",
    [ERR_MISMATCH] = "mismatch",
    [ERR_NOT_PLAYING] = "not-playing",
    [ERR_STALE] = "stale",
    [ERR_NOT_YOUR_TURN] = "not-your-turn",
    [ERR_OFF_BOARD] = "off-board",
    [ERR_OCCUPIED] = "occupied",
    [ERR_FORBIDDEN] = "forbidden",
    [ERR_NO_OFFER] = "no-offer",
    [ERR_NOT_ALLOWED] = "not-allowed",
    [ERR_BUSY] = "busy",
    NULL,
};

const char *const room_state_names[] = {"waiting", "playing", "over", NULL};
const char *const offer_names[] = {"-", "undo", "draw", "rematch", "terms", NULL};
const char *const role_names[] = {"-", "black", "white", "both", "watcher", NULL};
const char *const winner_names[] = {"draw", "black", "white", NULL};
const char *const deed_names[] = {"muted",     "unmuted", "aborted",     "closed",
                                  "unclaimed", "token",   "interrupted", NULL};
