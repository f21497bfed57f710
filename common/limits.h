/* Every limit of the product. docs/hosting.md says what happens at each. */
#ifndef COMMON_LIMITS_H
#define COMMON_LIMITS_H

enum {
    BOARD_MIN_SIZE = 3,
    BOARD_MAX_SIZE = 26, /* one letter a column */
    WIN_MIN_LENGTH = 3,

    NAME_MAX_CHARS = 24,
    SECRET_MAX_BYTES = 128, /* a password or a room key */

    COMMAND_MAX_BYTES = 4096,
    SERVER_LINE_MAX_BYTES = 16384, /* what the client accepts; chat adds a name to a command */

    HELD_INPUT_MAX_BYTES = 64 * 1024,    /* the server stops reading beyond this */
    REPLY_BACKLOG_MAX_BYTES = 64 * 1024, /* commands pause while this much is unsent */
    UNREAD_EVENTS_MAX_BYTES = 1024 * 1024,
    COMMANDS_PER_PASS = 64, /* then the other connections have their turn */

    DEFAULT_GRACE_SECONDS = 600,
    HELD_PROBE_MS = 3000,   /* between the lines that find a killed script */
    FLUSH_TIMEOUT_S = 30,   /* for a closing connection to take more of its output */
    LINGER_TIMEOUT_S = 2,   /* for it to close its own side after that */
    SHUTDOWN_TIMEOUT_S = 1, /* for everyone to hear BYE */

    /* A dead peer is found within 60 + 5 * 10 seconds. */
    KEEPALIVE_IDLE_S = 60,
    KEEPALIVE_INTERVAL_S = 10,
    KEEPALIVE_PROBES = 5,

    CONNECT_TIMEOUT_S = 10,
};

#endif
