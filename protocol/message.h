/* The lines that a server sends, as typed messages. One table writes and reads them all. */
#ifndef PROTOCOL_MESSAGE_H
#define PROTOCOL_MESSAGE_H

#include "common/analysis/review.h"
#include "common/base/buffer.h"
#include "common/game/board.h"
#include "protocol/options.h"
#include "protocol/tournament.h"
#include "protocol/words.h"

/* With the fields that each kind uses. */
enum message_kind {
    MSG_OK,  /* word: the command; argument, role, token, name, next; code, room, games, is_claimed,
has_club, tournament */
    MSG_ERR, /* word: the code; text. A client adds its WHY line as `detail` and `argument` */
    MSG_NOTE,     /* text */
    MSG_HELLO,    /* word: "gomoku"; number: the version; name, auth, is_admin */
    MSG_ROOM,     /* room, state, options, black, white, away, grace, watchers, pairing;
                     name: whom the free seat is kept for; claimed, is_private, tournament */
    MSG_PLAYER,   /* name, room, is_claimed; for the host: address, is_muted, is_admin, away */
    MSG_JOINED,   /* name, role, is_claimed */
    MSG_LEFT,     /* name, role: only for a watcher who bears a seat's name */
    MSG_AWAY,     /* name, grace */
    MSG_BACK,     /* name */
    MSG_START,    /* number: the game; black, white */
    MSG_TURN,     /* name, color, clock_ms, grace_ms, guide */
    MSG_MOVED,    /* number, color, at */
    MSG_OFFER,    /* offer, name, undo_to; options: only for OFFER_TERMS */
    MSG_DECLINED, /* offer, name */
    MSG_UNDONE,   /* number: the moves that remain */
    MSG_OVER, /* color: the winner; word: the reason; number: the game; name, line, ban, clock_ms */
    MSG_SCORE,      /* scorers, wins, draws */
    MSG_CLOSED,     /* room */
    MSG_CHAT,       /* name, text */
    MSG_BYE,        /* word: the reason; until */
    MSG_SWAPPED,    /* black, white */
    MSG_DECLARED,   /* number */
    MSG_PROPOSED,   /* guide.choices */
    MSG_GAME,       /* number, room, options, black, white, color: the winner; word, moves, ended */
    MSG_MOVES,      /* argument: the points */
    MSG_STANDING,   /* name, wins[0], losses, draws, is_claimed */
    MSG_GONE,       /* room */
    MSG_SKIPPED,    /* word: what */
    MSG_SERVER,     /* in a discovery answer. word: an id; number: the port; name, auth */
    MSG_INVITED,    /* room, name: who invites; options, is_claimed */
    MSG_SEAT,       /* room, token, state */
    MSG_RATED,      /* name, rating, change, is_provisional */
    MSG_RATING,     /* name, word: the rule; rating, deviation, games, is_provisional */
    MSG_TREND,      /* name, word: the rule; argument: the ratings */
    MSG_VERSUS,     /* name, argument: the opponent; wins[0], losses, draws */
    MSG_NOTICE,     /* text */
    MSG_HOST,       /* deed */
    MSG_HOUSE,      /* options */
    MSG_BANNED,     /* address, name, until */
    MSG_STATUS,     /* status */
    MSG_TOURNAMENT, /* tournament, summary, options; name: the winners */
    MSG_PLACE,      /* number: the rank; name, place, is_claimed, attendance */
    MSG_RESULT,     /* match, black, white, room: while the game runs */
    MSG_ENTERED,    /* tournament, attendance, token */
    MSG_CALLED,     /* tournament, match, name: the opponent; grace_ms: until the forfeit */
    MSG_PAIRED,     /* tournament, match, room, role, name: the opponent */
    MSG_AWARDED,    /* tournament, match, name: the opponent; place.points */
    MSG_FINISHED,   /* tournament, name: the winners; summary.early_end */
    MSG_POSITION,   /* as ROOM, and number: the game; argument: the moves; while it runs, role: to
                       act, clock_ms; then color: the winner; word: the reason; line */
    MSG_CLEARED,    /* room */
    MSG_JUDGED,     /* number: the game; moves, judgement; at: the best move; argument: the line */
    MSG_REVIEWED,   /* number: the game; judgement, color: the loser; word: why it has stopped short
                     */

    /* Only after DETAILS. */
    MSG_WHY,       /* word: the detail of the ERR that follows; text: its key=value words */
    MSG_LAPSED,    /* offer, name */
    MSG_LISTED,    /* as ROOM, for a line of LIST or LOBBY */
    MSG_PEEKING,   /* room: the lines up to the closing one describe it */
    MSG_PRESENT,   /* name, is_claimed */
    MSG_ABSENT,    /* name */
    MSG_EARLIER,   /* name, text: chat from before the reader came */
    MSG_UNINVITED, /* room */
    MSG_CLAIMED,   /* name */
    MSG_PROGRESS,  /* as TOURNAMENT, when that or its table has changed */
    MSG_KIND_COUNT,
};

struct optional_number {
    bool present;
    int64_t value;
};

struct server_status {
    int64_t clients, rooms, playing, games, claims, bans, uptime; /* the last in seconds */
};

struct tournament_summary {
    enum tournament_state state;
    enum tournament_system system;
    enum early_end early_end;
    int64_t round, rounds, players, legs, noshow_s;
    const char *pause;
    struct optional_number playing; /* the games that the round waits for */
    struct optional_number next_ms; /* until the next round, if that starts by itself */
};

/* In quarters of a point, but for the wins. */
struct place_scores {
    int64_t points, buchholz, berger, wins;
};

struct match_summary {
    int64_t round;
    int leg; /* 1 or 2, and 0 where each pair plays once */
    enum match_result result;
    enum result_source source;
    struct optional_number game;
};

struct judgement {
    int64_t chances; /* Black's, in per cent */
    enum fault fault;
    int losing_move, larger_mistake;
};

/* A string is NULL where the line has "-" or leaves it out. */
struct message {
    enum message_kind kind;
    const char *word, *argument, *text, *detail;
    const char *name, *room, *token, *auth, *pairing;
    const char *black, *white, *away, *claimed;
    const char *code, *address, *tournament;
    const char *scorers[2];
    int64_t number, wins[2], losses, draws, moves, ended;
    int64_t rating, change, deviation;
    struct optional_number watchers, undo_to, next, grace, grace_ms, games, until;
    struct optional_number clock_ms[3]; /* by enum color */
    bool is_claimed, is_muted, is_admin, is_private, is_provisional, has_club;
    struct server_status status;
    struct tournament_summary summary;
    struct match_summary match;
    struct place_scores place;
    struct judgement judgement;
    enum attendance attendance;
    enum deed deed;
    enum room_state state;
    enum role role;
    enum color color;
    enum offer_kind offer;
    struct point at;
    struct run line;
    enum ban ban;
    struct guide guide;
    const struct room_options *options;
    const char *written_options; /* if set, the writer takes this text for `options` */
};

static inline struct optional_number some_number(int64_t value)
{
    return (struct optional_number){true, value};
}

static inline bool message_needs_details(enum message_kind kind)
{
    return kind >= MSG_WHY;
}

/* The first word of such a line. */
const char *message_word(enum message_kind kind);

/* Adds the message and its line end. */
void message_write(struct buffer *out, const struct message *message);

/* The value of can=. */
void message_write_actions(struct buffer *out, unsigned actions);

/* Cuts the line up; the message then points into it, and to `options` if it has any.
 * Unknown keys are skipped. Returns false for a line to skip: an unknown event, or a damaged one.
 */
MUST_CHECK bool message_read(char *line, struct message *message, struct room_options *options);

typedef void message_taker(void *context, const struct message *message);

/* Reads each whole line of the text, sanitized. */
void message_read_each(const char *text, message_taker *take, void *context);

#endif
