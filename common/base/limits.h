/* Every limit of the product. docs/hosting.md says what happens at each. */
#ifndef COMMON_BASE_LIMITS_H
#define COMMON_BASE_LIMITS_H

enum {
    BOARD_MIN_SIZE = 3,
    BOARD_MAX_SIZE = 26, /* one letter a column */
    WIN_MIN_LENGTH = 3,
    RENJU_MAX_TESTS = 256, /* of threes, to judge one point */

    LEVEL_COUNT = 8, /* of the computer */
    ENGINE_LINE_MAX_BYTES = 8192,
    BOT_MOVE_MS = 1500,        /* at most: only the top level needs so long */
    ENGINE_PATIENCE_MS = 2000, /* beyond its time, an engine counts as hung */
    ENGINE_TRIES = 3,          /* for one move, each with a fresh process */
    ENGINE_IDLE_S = 60,        /* then its process is ended */
    THINK_MAX_MS = 60 * 60 * 1000,
    DEFAULT_MAX_ENGINES = 4,
    MAX_ENGINES = 64,

    NAME_MAX_CHARS = 24,
    SECRET_MAX_BYTES = 128, /* a password or a room key */

    COMMAND_MAX_BYTES = 4096,
    SERVER_LINE_MAX_BYTES = 16384, /* what the client accepts; chat adds a name to a command */

    HELD_INPUT_MAX_BYTES = 64 * 1024,    /* the server stops reading beyond this */
    REPLY_BACKLOG_MAX_BYTES = 64 * 1024, /* commands pause while this much is unsent */
    OUTPUT_PIECE_BYTES = 10 * 1024,      /* of a long reply, made once the last has been sent */
    KERNEL_UNSENT_MAX_BYTES = 16 * 1024,
    UNREAD_EVENTS_MAX_BYTES = 1024 * 1024,

    /* The memory for all input and output of one address, at the default --max-per-address. Beyond
     * it, each of its connections has the reduced limits. */
    ADDRESS_MAX_BYTES = 8 * 1024 * 1024,
    /* While the address holds less than half of that, a script may run further ahead. */
    RAISED_INPUT_MAX_BYTES = 1024 * 1024,
    RAISED_REPLIES_MAX_BYTES = 2 * 1024 * 1024,
    REDUCED_MAX_BYTES = 8 * 1024, /* of input, and of chat for a player */
    REDUCED_REPLIES_MAX_BYTES = 16 * 1024,
    REDUCED_EVENTS_MAX_BYTES = 32 * 1024,

    /* Chat beyond these is skipped, for the reader whom it would hold up. */
    CHAT_KEPT_MAX_BYTES = 1024 * 1024, /* for a room's watchers, or the lobby */
    CHAT_KEPT_BYTES_PER_READER = 32 * 1024,
    PLAYER_CHAT_BYTES_PER_SECOND = 16 * 1024,
    PLAYER_CHAT_BURST_BYTES = 32 * 1024, /* of which watchers may use half */
    SKIP_NOTICE_REPEAT_MS = 10 * 1000,

    /* What a room keeps of its chat for those who come later. */
    EARLIER_CHAT_MAX_LINES = 20,
    EARLIER_CHAT_MAX_BYTES = 2000,

    INVITATIONS_MAX = 20,      /* open for one name, and sent to one connection in a burst */
    INVITATION_COST_MS = 1000, /* between them after that burst */

    CLAIMS_MAX = 200000,
    IGNORED_MAX = 20, /* names, for one connection */
    BANS_MAX = 1000,
    BANNED_LOGIN_MS = 300, /* in which a banned address can still prove to be the host's */
    DECLINED_OFFER_WAIT_S = 30,
    RATED_MIN_SIZE = 15,
    PROVISIONAL_DEVIATION = 110, /* a rating that is less sure than this is provisional */

    LIVE_TOURNAMENTS_MAX = 32, /* that are open or running */
    SWISS_MAX_PLAYERS = 500,
    ROUND_ROBIN_MAX_PLAYERS = 50,
    TOURNAMENT_MAX_ROUNDS = 50,
    TOURNAMENT_WAIT_MAX_S = 24 * 60 * 60, /* for pause= and noshow= */
    DEFAULT_PAUSE_S = 30,
    DEFAULT_NOSHOW_S = 120,
    LEG_PAUSE_MAX_S = 5, /* between the two games of a pair */
    WALLS_PER_ADDRESS = 8,
    REVIEWS_PER_ADDRESS = 16, /* that are being made at a time */

    PASS_ACCEPTS = 16,            /* new connections on each port */
    PASS_READ_BYTES = 64 * 1024,  /* then each connection is read only a little */
    PASS_WORK_US = 1500,          /* of commands; then the pass stores and sends what it has */
    PASS_DEADLINES_US = 500,      /* and of flags that fall and grace times that end */
    PASS_BACKGROUND_US = 500,     /* and of sending to watchers and the lobby */
    DEADLINE_DELAY_MAX_MS = 1000, /* while commands that have arrived wait for their turn */

    /* Flags change these, and 0 lifts them. */
    DEFAULT_MAX_CLIENTS = 10000,
    DEFAULT_MAX_PER_ADDRESS = 256, /* a class behind one router, or one SSH tunnel */
    DEFAULT_MAX_ROOMS = 20000,
    DEFAULT_MAX_WATCHERS = 8000,
    DEFAULT_MAX_ACTIONS = 4000,
    DEFAULT_LINES_PER_SECOND = 100,
    DEFAULT_GRACE_SECONDS = 600,
    DEFAULT_MAX_CLAIMS = 250, /* by one address in a day */

    LINE_BURST = 1000,
    CLOCK_RESERVE_LINES = 20000, /* a further burst, for an address's players whose clocks run */
    /* All of an address's connections together get the --rate of one, for these: */
    ENTRY_COST_LINES = 2,        /* a JOIN, a WATCH, an offer of terms, or a rematch */
    STORED_BYTES_PER_LINE = 512, /* of a finished game, or of offered terms */
    RETURNS_PER_SECOND = 10,     /* to one seat, since the room hears of each */
    RETURN_BURST = 20,
    FREE_GUESSES = 5, /* wrong passwords and keys from one address */
    GUESS_COST_MS = 1000,
    GUESS_QUEUE_MAX_MS = 60 * 1000,
    FIRST_COMMAND_TIMEOUT_MS = 10 * 60 * 1000,

    CLOCK_MAX_MINUTES = 7 * 24 * 60,
    CLOCK_MAX_INCREMENT_S = 24 * 60 * 60,
    LAG_MARGIN_MS = 500,
    HEARTBEAT_MS = 100,         /* between passes at most, while any clock or grace time runs */
    STALL_MIN_MS = 100,         /* a pass that comes so late shows that the server has stalled */
    RETURN_ALLOWANCE_MS = 5000, /* for a client to find that the server is back */

    GAMES_PER_PAGE = 20,
    STANDINGS_PER_PAGE = 100,
    STANDINGS_MAX_PAGES = 100,
    STANDINGS_PERIOD_NAMES = 2000, /* since= ranks only so many, those who played last */

    RECORD_FILE_MAX_BYTES = 16 * 1024 * 1024,
    SGF_MAX_DEPTH = 2000,
    LEFT_GAME_COUNTS_MAX_S = 10 * 60, /* so long a game without its client keeps help away */

    WEB_HEADERS_MAX_BYTES = 16 * 1024, /* other programs on the same host may have set cookies */
    WEB_BODY_MAX_BYTES = 16 * 1024,
    WEB_REQUEST_TIMEOUT_S = 15,  /* for a whole request, however it trickles, and its reply */
    WEB_SOCKETS_PER_CLIENT = 2,  /* times --max-clients and --max-per-address, and then: */
    WEB_LOADING_VISITORS = 40,   /* who may load the page at once, to learn that it is full */
    WEB_SPARE_SOCKETS = 6,       /* what one browser opens to load the page */
    WEB_STREAMS_PER_BROWSER = 4, /* which leaves two of its six connections for commands */
    WEB_POLL_MS = 500,           /* for its further tabs */
    WEB_POLL_TIMEOUT_S = 10,
    WEB_MAX_HOSTS = 8,

    DISCOVERY_ANSWERS_PER_SECOND = 100,

    JOURNAL_ENTRIES_PER_ROOM = 100, /* more than most games have moves */
    GAMES_KEPT_IN_MEMORY = 10000,   /* with --db none */
    FAMILY_MAX_FILES = 64, /* local or hosted games running at once, each with a database */
    COMMIT_RETRY_MS = 250,
    FILE_CHECK_INTERVAL_S = 2, /* in which an idle server notices that its database is lost */
    RESCUE_MAX_FILES = 9,      /* copies that wait beside the database */
    SAVED_SEAT_MAX_DAYS = 90,  /* for a seat on another machine's server */

    HELD_PROBE_MS = 3000,   /* between the lines that find a killed script */
    FLUSH_TIMEOUT_S = 30,   /* for a closing connection to take more of its output */
    LINGER_TIMEOUT_S = 2,   /* for it to close its own side after that */
    SHUTDOWN_TIMEOUT_S = 1, /* for everyone to hear BYE */

    /* A dead peer is found within 60 + 5 * 10 seconds. */
    KEEPALIVE_IDLE_S = 60,
    KEEPALIVE_INTERVAL_S = 10,
    KEEPALIVE_PROBES = 5,
    PEER_SILENCE_MAX_S = KEEPALIVE_IDLE_S + KEEPALIVE_PROBES * KEEPALIVE_INTERVAL_S,

    /* The client finds a dead link within 4 + 8 seconds. */
    QUIET_BEFORE_PING_S = 4,
    REPLY_TIMEOUT_S = 8,
    RECONNECT_MAX_DELAY_MS = 1000,
    SCRIPT_RECONNECT_LIMIT_MS = 10 * 60 * 1000, /* a person can quit; a script can't */
};

#endif
