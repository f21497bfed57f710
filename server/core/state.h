/* What the core remembers. Private to server/core. */
#ifndef SERVER_CORE_STATE_H
#define SERVER_CORE_STATE_H

#include "common/base/hash.h"
#include "common/base/lines.h"
#include "common/base/list.h"
#include "common/base/name.h"
#include "common/base/timers.h"
#include "common/game/game.h"
#include "protocol/message.h"
#include "protocol/options.h"
#include "server/core/allowance.h"
#include "server/core/club/state.h"
#include "server/core/core.h"
#include "server/core/cursor.h"
#include "server/core/jobs.h"
#include "server/core/scheduler.h"
#include "server/core/tournament/state.h"

enum { SEAT_COUNT = 2 };

enum awaited {
    AWAIT_NOTHING,
    AWAIT_TIME,   /* the first later pass at or after `until` */
    AWAIT_READER, /* fewer than `until` bytes of its output are unsent */
    AWAIT_TURN,   /* WAIT, as are the rest */
    AWAIT_OVER,   /* WAIT over */
    AWAIT_GAME,   /* WAIT game */
    AWAIT_REVIEW, /* WAIT review */
};

/* What a command may have to wait at, once each. */
enum gate {
    GATE_NONE = 0,
    GATE_COMMIT = 1,
    GATE_GUESS_QUEUE = 2,
    GATE_GUESS = 4,
    GATE_ENTRY = 8,
    GATE_RATE_QUEUE = 16,
    GATE_RATE = 32,
    GATE_HALFWAY = 64, /* of a command that has two parts: the first is done */
};

/* How far the first line of a session's input has come. See suspend.h. */
struct progress {
    enum awaited awaited;
    unsigned gates; /* at which it has had its turn, or is waiting for it */
    int64_t until;
    struct cursor listed, last; /* of a long reply: how far it has come, and where it ends */
    int listed_count;
    int64_t last_arrival; /* LOBBY names the people up to this one */
    struct pruning pruning;
    int next_match; /* of TABLE */
};

/* A room's watchers, or the lobby. Their chat is kept once, and each reads it at their own pace. */
struct audience {
    struct list members;
    int count;
    struct buffer chat;
    int64_t chat_start; /* how many bytes have been dropped from its front */
};

struct session {
    struct core *core;
    void *owner; /* NULL once the driver has let go */
    int64_t id;
    char name[NAME_SIZE];
    struct origin *origin;

    struct room *room;    /* NULL in the lobby */
    struct seat *seat;    /* NULL for a watcher */
    int64_t awaited_game; /* that its latest WAIT game has brought, or 0 */
    bool saw_game_end;    /* a watcher's counterpart of seat.played */
    bool authorised, board_on, input_ended, too_slow, finished;
    bool wants_details;
    bool signed_in;  /* it bears its own claimed name */
    bool knows_code; /* it has given or made that name's code, and not only a seat's token */
    bool is_admin, is_muted;
    bool is_banned;             /* it has not been greeted, and may only log in as the host */
    char (*ignored)[NAME_SIZE]; /* room for IGNORED_MAX, or NULL */
    int ignored_count;
    bool types_numbers; /* its latest point was typed as 8 8 */

    struct lines input;
    struct buffer output;
    size_t held_bytes;         /* of both, as its address has been charged */
    size_t unread_event_bytes; /* at most so much is events since its latest command */
    size_t unoffered_bytes;    /* of those, what has not been offered to the driver yet */

    struct audience *audience; /* NULL for a player */
    int64_t chat_read;         /* its place in the audience's chat */
    int64_t own_chat_at;       /* the latest line that it has said, and heard at once */
    int64_t next_skip_notice;
    struct cursor news;       /* in the core's `news`, while it follows the lobby */
    int64_t newest_room_told; /* no later room has been in a ROOM line for it */
    int64_t arrival;          /* its number among the core's `present`, while it is there */
    struct cursor people;     /* in `present`, while it follows the lobby with DETAILS */
    int64_t newest_arrival_told;
    struct cursor wall;        /* in `wall_news`, after WALL */
    struct review_job *review; /* that it is being sent, or NULL */
    struct list in_review;
    struct allowance invitations; /* that it is sent */

    struct task task;
    struct progress progress;
    struct allowance lines, inherited_lines;
    int64_t probe_due;
    int64_t idle_due; /* 0 until its first pass, which knows the time */
    struct timer timer;

    struct hash_entry by_name;
    struct list in_core, in_changed, in_background, in_audience, in_present;
};

/* An offer that was declined. */
struct rebuff {
    int64_t until;
    uint64_t occasion; /* a digest of the game, its position and any terms */
};

/* A player's place in a room. It outlives a connection, and changes colour at a rematch. */
struct seat {
    struct room *room;
    bool taken, is_bot;
    bool is_kept;            /* free, but only for `name` */
    int64_t invited;         /* the id of the session that has been told so, or 0 */
    struct session *session; /* NULL while away */
    char name[NAME_SIZE];
    bool holds_name;          /* nobody else may take it */
    bool signed_in, is_muted; /* as for its session */
    char token[TOKEN_SIZE];
    struct origin *origin; /* of its latest connection; only a seat with a token has one */
    bool played;           /* in the room's latest game */
    int64_t wins;
    int64_t grace_due;
    struct rebuff rebuffs[OFFER_KIND_COUNT];
    struct allowance returns;
    struct allowance chat; /* of what its player is sent */
    struct hash_entry by_name, by_token, by_invitee;
};

struct offer {
    enum offer_kind kind;
    struct seat *from;
    int keep;                   /* the moves that an undo would leave */
    struct room_options *terms; /* of an OFFER_TERMS, which owns them */
};

/* What the computer in a room knows beyond the game. */
struct bot {
    struct room *room;
    struct job job;   /* its next move */
    int failures;     /* since an answer was last played */
    int score;        /* for itself, at its latest move */
    int score_moves;  /* how many moves there were after that one; -1 once the score is old */
    int allowance_ms; /* the most that this move may cost its clock */
};

struct room {
    struct core *core;
    int64_t id;
    char name[NAME_SIZE];
    struct room_options options;
    char *terms;            /* the public options, as text */
    const char *tournament; /* the name of the one whose game this is, or NULL */
    bool quick;             /* made by a JOIN that named no room */

    enum room_state state;
    struct seat seats[SEAT_COUNT];
    int opener;  /* the seat that plays Black when a game begins */
    bool shared; /* one connection plays both sides, with the first seat's token */
    int64_t draws;

    struct game game;   /* the latest: it stays until the next one starts */
    struct guide guide; /* for the running game's turn; kept, since renju can take milliseconds */
    bool
        has_new_turn; /* a turn has begun or the game has ended, and the computer is yet to learn */
    int64_t game_number;
    struct game_clock clock;
    int64_t return_due; /* after a restart, no away player's clock starts before this */
    struct buffer history;
    int action_count;
    int64_t saved_at; /* the core's entry count when the whole history was last stored */
    struct offer offer;
    struct bot *bot; /* NULL unless the computer has played here */

    struct buffer earlier_chat; /* EARLIER lines, for whoever enters */
    struct audience watchers;
    bool watchers_want_boards; /* perhaps: it is cleared when none is found */
    struct timer timer;

    struct hash_entry by_name;
    struct list in_core, in_pairing, in_unsettled, in_unsaved, in_unannounced, in_news, in_running;
    struct list in_wall_news;
};

struct core {
    struct core_config config;
    struct core_services services;
    void (*on_game_end)(struct room *room); /* how a room calls upward: see results.h */
    int64_t now;
    int64_t started; /* in Unix time */
    int64_t last_game, last_room, last_guest, last_unnamed_room;
    int64_t last_entry, last_session, last_arrival;
    int session_count;
    bool lost_a_fact;
    bool has_wall_news;  /* in this pass */
    bool has_arrivals;   /* in the lobby, in this pass */
    bool game_has_ended; /* in this pass, and so is not stored yet */

    struct scheduler scheduler;
    struct work_share own_work; /* for the built-in server's own client */
    struct session *replying;   /* whose command is running */
    int lagging_audience;       /* the size of one that the command has got well ahead of, or 0 */

    struct hash_table sessions_by_name, rooms_by_name, seats_by_name, seats_by_token;
    struct hash_table seats_by_invitee, origins_by_address;
    struct list sessions, rooms, origins;
    struct audience lobby;
    struct list session_cursors, room_cursors;
    struct list unsettled;           /* rooms that have changed in this step: see room/mark.h */
    struct list unsaved;             /* rooms that have changed in this pass */
    struct list followers;           /* the cursors of those who want the room list kept current */
    struct list unannounced;         /* rooms whose ROOM line has changed in this pass */
    struct list news;                /* rooms by their latest such change */
    struct list present;             /* the named sessions in the lobby, by arrival */
    struct list people_followers;    /* the cursors in that */
    struct list running;             /* rooms with a game, by rising saved_at */
    struct list pairing;             /* unnamed rooms where someone is connected and waits */
    struct list changed, background; /* sessions to offer to the driver, now and later */
    struct list wall_news;           /* rooms with a public game, by their latest change */
    struct list walls;               /* the cursors in that */
    struct list reviews;             /* that are being made */
    struct club club;
    struct tournaments tournaments;
    struct job_queue jobs;
    struct timers timers;    /* of sessions and addresses */
    struct timers deadlines; /* of rooms: a flag falls, or a grace time ends */
    struct buffer scratch;   /* a line on its way to several sessions */
};

static inline bool exceeds(int64_t count, int limit)
{
    return limit > 0 && count > limit;
}

void core_log(const struct core *core, enum log_level level, const char *format, ...)
    PRINTF_LIKE(3, 4);
void core_random(const struct core *core, void *bytes, size_t count);
void core_make_token(const struct core *core, char token[TOKEN_SIZE]);
int64_t core_unix_time(const struct core *core);

#endif
