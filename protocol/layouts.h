/* The fields of each line that the server sends. Private to protocol/message.c. */
#ifndef PROTOCOL_LAYOUTS_H
#define PROTOCOL_LAYOUTS_H

#include "protocol/message.h"

enum field_type {
    FIELD_END,
    FIELD_WORD,       /* const char *, never NULL */
    FIELD_MAYBE_WORD, /* const char *, "-" for NULL */
    FIELD_EXTRA_WORD, /* const char *, left out for NULL */
    FIELD_TEXT,       /* const char *, the rest of the line */
    FIELD_EXTRA_TEXT, /* that, left out when empty */
    FIELD_NUMBER,
    FIELD_SIGNED_NUMBER,
    FIELD_EXTRA_NUMBER,
    FIELD_POINTS, /* int64_t, in quarters */
    FIELD_FLAG,   /* bool: yes, or left out */
    FIELD_KEYWORD,
    FIELD_EXTRA_KEYWORD, /* left out when it is the first of its enum */
    FIELD_POINT,
    FIELD_RUN, /* left out when empty */
    FIELD_OPTIONS,
    FIELD_SMALL_NUMBER, /* int, left out when 0 */
    FIELD_ACTIONS,      /* left out when empty */
    FIELD_SET,          /* left out when empty */
    FIELD_FORBIDDEN,    /* struct guide, left out when it has no bans */
};

struct field {
    const char *key; /* NULL for a field that its place names */
    enum field_type type;
    size_t offset;
    const char *const *keywords;
};

enum { MAX_FIELDS = 20 };

struct layout {
    const char *word;
    struct field fields[MAX_FIELDS];
};

/* clang-format off */
#define FIELD(key, type, member) {key, FIELD_##type, offsetof(struct message, member), NULL}
#define ONE_OF(key, type, member, names) {key, FIELD_##type, offsetof(struct message, member), names}
#define CLOCKS FIELD("black_ms", EXTRA_NUMBER, clock_ms[COLOR_BLACK]), \
               FIELD("white_ms", EXTRA_NUMBER, clock_ms[COLOR_WHITE])
#define ROOM_FIELDS \
        FIELD(NULL, WORD, room), ONE_OF("state", KEYWORD, state, room_state_names), \
        FIELD("", OPTIONS, options), FIELD("black", MAYBE_WORD, black), \
        FIELD("white", MAYBE_WORD, white), FIELD("away", EXTRA_WORD, away), \
        FIELD("grace", EXTRA_NUMBER, grace), FIELD("watchers", EXTRA_NUMBER, watchers), \
        FIELD("pairing", EXTRA_WORD, pairing), FIELD("for", EXTRA_WORD, name), \
        FIELD("claimed", EXTRA_WORD, claimed), FIELD("private", FLAG, is_private), \
        FIELD("tournament", EXTRA_WORD, tournament)
#define EARLY_END ONE_OF("early", EXTRA_KEYWORD, summary.early_end, early_end_names)
#define TOURNAMENT_FIELDS \
        FIELD(NULL, WORD, tournament), \
        ONE_OF("state", KEYWORD, summary.state, tournament_state_names), \
        ONE_OF("system", KEYWORD, summary.system, system_names), \
        FIELD("round", NUMBER, summary.round), FIELD("rounds", NUMBER, summary.rounds), \
        FIELD("players", NUMBER, summary.players), FIELD("games", NUMBER, summary.legs), \
        FIELD("pause", WORD, summary.pause), FIELD("noshow", NUMBER, summary.noshow_s), \
        FIELD("", OPTIONS, options), FIELD("playing", EXTRA_NUMBER, summary.playing), \
        FIELD("next_ms", EXTRA_NUMBER, summary.next_ms), FIELD("winner", EXTRA_WORD, name), EARLY_END
#define IN_ROUND FIELD(NULL, WORD, tournament), FIELD("round", NUMBER, match.round)
#define LEG FIELD("leg", SMALL_NUMBER, match.leg)
#define SOURCE ONE_OF("by", EXTRA_KEYWORD, match.source, result_source_names)
#define CLAIMED FIELD("claimed", FLAG, is_claimed)
#define RESULTS FIELD("wins", NUMBER, wins[0]), FIELD("losses", NUMBER, losses), \
                FIELD("draws", NUMBER, draws)

static const struct layout layouts[MSG_KIND_COUNT] = {
    [MSG_OK] = {"OK", {
        FIELD(NULL, WORD, word), FIELD(NULL, EXTRA_WORD, argument),
        ONE_OF("color", EXTRA_KEYWORD, role, role_names), FIELD("token", EXTRA_WORD, token),
        FIELD("name", EXTRA_WORD, name), FIELD("next", EXTRA_NUMBER, next),
        FIELD("code", EXTRA_WORD, code), FIELD("room", EXTRA_WORD, room),
        FIELD("games", EXTRA_NUMBER, games), FIELD("club", FLAG, has_club), CLAIMED,
        FIELD("tournament", EXTRA_WORD, tournament)}},
    [MSG_ERR] = {"ERR", {FIELD(NULL, WORD, word), FIELD(NULL, TEXT, text)}},
    [MSG_NOTE] = {"#", {FIELD(NULL, TEXT, text)}},
    [MSG_HELLO] = {"HELLO", {
        FIELD(NULL, WORD, word), FIELD(NULL, NUMBER, number), FIELD("name", WORD, name),
        FIELD("auth", EXTRA_WORD, auth), FIELD("admin", FLAG, is_admin)}},
    [MSG_ROOM] = {"ROOM", {ROOM_FIELDS}},
    [MSG_LISTED] = {"LISTED", {ROOM_FIELDS}},
    [MSG_PLAYER] = {"PLAYER", {
        FIELD(NULL, WORD, name), FIELD("room", MAYBE_WORD, room),
        FIELD("address", EXTRA_WORD, address), CLAIMED, FIELD("muted", FLAG, is_muted),
        FIELD("admin", FLAG, is_admin), FIELD("away", EXTRA_WORD, away)}},
    [MSG_JOINED] = {"JOINED", {
        FIELD(NULL, WORD, name), ONE_OF(NULL, KEYWORD, role, role_names), CLAIMED}},
    [MSG_LEFT] = {"LEFT", {
        FIELD(NULL, WORD, name), ONE_OF("role", EXTRA_KEYWORD, role, role_names)}},
    [MSG_AWAY] = {"AWAY", {FIELD(NULL, WORD, name), FIELD("grace", EXTRA_NUMBER, grace)}},
    [MSG_BACK] = {"BACK", {FIELD(NULL, WORD, name)}},
    [MSG_START] = {"START", {
        FIELD(NULL, NUMBER, number), FIELD("black", WORD, black), FIELD("white", WORD, white)}},
    [MSG_TURN] = {"TURN", {
        FIELD(NULL, WORD, name), ONE_OF(NULL, KEYWORD, color, color_names), CLOCKS,
        FIELD("grace_ms", EXTRA_NUMBER, grace_ms), FIELD("can", ACTIONS, guide.can),
        FIELD("inside", SMALL_NUMBER, guide.zone.inside),
        FIELD("outside", SMALL_NUMBER, guide.zone.outside),
        FIELD("count", SMALL_NUMBER, guide.proposals), FIELD("choices", SET, guide.choices),
        FIELD("forbidden", FORBIDDEN, guide)}},
    [MSG_MOVED] = {"MOVED", {
        FIELD(NULL, NUMBER, number), ONE_OF(NULL, KEYWORD, color, color_names),
        FIELD(NULL, POINT, at)}},
    [MSG_OFFER] = {"OFFER", {
        ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name),
        FIELD("to", EXTRA_NUMBER, undo_to), FIELD("", OPTIONS, options)}},
    [MSG_DECLINED] = {"DECLINED", {
        ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name)}},
    [MSG_UNDONE] = {"UNDONE", {FIELD(NULL, NUMBER, number)}},
    [MSG_OVER] = {"OVER", {
        ONE_OF(NULL, KEYWORD, color, winner_names), FIELD(NULL, WORD, word),
        FIELD("game", NUMBER, number), FIELD("winner", MAYBE_WORD, name),
        FIELD("line", RUN, line), ONE_OF("ban", EXTRA_KEYWORD, ban, ban_names), CLOCKS}},
    [MSG_SCORE] = {"SCORE", {
        FIELD(NULL, WORD, scorers[0]), FIELD(NULL, NUMBER, wins[0]),
        FIELD(NULL, WORD, scorers[1]), FIELD(NULL, NUMBER, wins[1]),
        FIELD("draws", NUMBER, draws)}},
    [MSG_CLOSED] = {"CLOSED", {FIELD(NULL, WORD, room)}},
    [MSG_CHAT] = {"CHAT", {FIELD(NULL, WORD, name), FIELD(NULL, TEXT, text)}},
    [MSG_BYE] = {"BYE", {FIELD(NULL, WORD, word), FIELD("until", EXTRA_NUMBER, until)}},
    [MSG_SWAPPED] = {"SWAPPED", {FIELD("black", WORD, black), FIELD("white", WORD, white)}},
    [MSG_DECLARED] = {"DECLARED", {FIELD(NULL, NUMBER, number)}},
    [MSG_PROPOSED] = {"PROPOSED", {FIELD(NULL, SET, guide.choices)}},
    [MSG_GAME] = {"GAME", {
        FIELD(NULL, NUMBER, number), FIELD("black", WORD, black), FIELD("white", WORD, white),
        ONE_OF("result", KEYWORD, color, winner_names), FIELD("reason", WORD, word),
        FIELD("moves", NUMBER, moves), FIELD("ended", NUMBER, ended), FIELD("room", WORD, room),
        FIELD("", OPTIONS, options)}},
    [MSG_MOVES] = {"MOVES", {FIELD(NULL, MAYBE_WORD, argument)}},
    [MSG_GONE] = {"GONE", {FIELD(NULL, WORD, room)}},
    [MSG_SKIPPED] = {"SKIPPED", {FIELD(NULL, WORD, word)}},
    [MSG_SERVER] = {"SERVER", {
        FIELD(NULL, WORD, word), FIELD("port", NUMBER, number), FIELD("name", WORD, name),
        FIELD("auth", EXTRA_WORD, auth)}},
    [MSG_STANDING] = {"STANDING", {FIELD(NULL, WORD, name), RESULTS, CLAIMED}},
    [MSG_INVITED] = {"INVITED", {
        FIELD(NULL, WORD, room), FIELD("from", WORD, name), FIELD("", OPTIONS, options), CLAIMED}},
    [MSG_SEAT] = {"SEAT", {
        FIELD(NULL, WORD, room), FIELD("token", WORD, token),
        ONE_OF("state", KEYWORD, state, room_state_names)}},
    [MSG_RATED] = {"RATED", {
        FIELD(NULL, WORD, name), FIELD("rating", SIGNED_NUMBER, rating),
        FIELD("change", SIGNED_NUMBER, change), FIELD("provisional", FLAG, is_provisional)}},
    [MSG_RATING] = {"RATING", {
        FIELD(NULL, WORD, name), FIELD("rule", WORD, word), FIELD("rating", SIGNED_NUMBER, rating),
        FIELD("deviation", NUMBER, deviation), FIELD("games", EXTRA_NUMBER, games),
        FIELD("provisional", FLAG, is_provisional)}},
    [MSG_TREND] = {"TREND", {
        FIELD(NULL, WORD, name), FIELD("rule", WORD, word), FIELD("ratings", WORD, argument)}},
    [MSG_VERSUS] = {"VERSUS", {FIELD(NULL, WORD, name), FIELD("opponent", WORD, argument), RESULTS}},
    [MSG_NOTICE] = {"NOTICE", {FIELD(NULL, TEXT, text)}},
    [MSG_HOST] = {"HOST", {ONE_OF(NULL, KEYWORD, deed, deed_names)}},
    [MSG_HOUSE] = {"HOUSE", {FIELD("", OPTIONS, options)}},
    [MSG_BANNED] = {"BANNED", {
        FIELD(NULL, WORD, address), FIELD("name", EXTRA_WORD, name),
        FIELD("until", EXTRA_NUMBER, until)}},
    [MSG_STATUS] = {"STATUS", {
        FIELD("clients", NUMBER, status.clients), FIELD("rooms", NUMBER, status.rooms),
        FIELD("playing", NUMBER, status.playing), FIELD("games", NUMBER, status.games),
        FIELD("claims", NUMBER, status.claims), FIELD("bans", NUMBER, status.bans),
        FIELD("uptime", NUMBER, status.uptime)}},
    [MSG_TOURNAMENT] = {"TOURNAMENT", {TOURNAMENT_FIELDS}},
    [MSG_PROGRESS] = {"PROGRESS", {TOURNAMENT_FIELDS}},
    [MSG_PLACE] = {"PLACE", {
        FIELD(NULL, NUMBER, number), FIELD(NULL, WORD, name), FIELD("points", POINTS, place.points),
        FIELD("buchholz", POINTS, place.buchholz), FIELD("berger", POINTS, place.berger),
        FIELD("wins", NUMBER, place.wins), CLAIMED,
        ONE_OF("state", EXTRA_KEYWORD, attendance, attendance_names)}},
    [MSG_RESULT] = {"RESULT", {
        FIELD(NULL, NUMBER, match.round), FIELD("black", WORD, black),
        FIELD("white", MAYBE_WORD, white),
        ONE_OF("result", KEYWORD, match.result, match_result_names),
        FIELD("game", EXTRA_NUMBER, match.game), FIELD("room", EXTRA_WORD, room), LEG, SOURCE}},
    [MSG_ENTERED] = {"ENTERED", {
        FIELD(NULL, WORD, tournament), ONE_OF("state", KEYWORD, attendance, attendance_names),
        FIELD("token", WORD, token)}},
    [MSG_CALLED] = {"CALLED", {
        IN_ROUND, FIELD("opponent", WORD, name), FIELD("wait_ms", EXTRA_NUMBER, grace_ms), LEG}},
    [MSG_PAIRED] = {"PAIRED", {
        IN_ROUND, FIELD("room", EXTRA_WORD, room), ONE_OF("color", EXTRA_KEYWORD, role, role_names),
        FIELD("opponent", MAYBE_WORD, name), LEG}},
    [MSG_AWARDED] = {"AWARDED", {
        IN_ROUND, FIELD("opponent", WORD, name), FIELD("points", POINTS, place.points), LEG, SOURCE}},
    [MSG_FINISHED] = {"FINISHED", {
        FIELD(NULL, WORD, tournament), FIELD("winner", MAYBE_WORD, name), EARLY_END}},
    [MSG_POSITION] = {"POSITION", {
        FIELD(NULL, WORD, room), FIELD("game", NUMBER, number), FIELD("", OPTIONS, options),
        FIELD("black", WORD, black), FIELD("white", WORD, white), FIELD("away", EXTRA_WORD, away),
        FIELD("claimed", EXTRA_WORD, claimed), FIELD("tournament", EXTRA_WORD, tournament),
        ONE_OF("turn", EXTRA_KEYWORD, role, role_names), CLOCKS,
        ONE_OF("won", EXTRA_KEYWORD, color, winner_names), FIELD("reason", EXTRA_WORD, word),
        FIELD("line", RUN, line), FIELD("moves", MAYBE_WORD, argument)}},
    [MSG_CLEARED] = {"CLEARED", {FIELD(NULL, WORD, room)}},
    [MSG_JUDGED] = {"JUDGED", {
        FIELD(NULL, NUMBER, number), FIELD("after", NUMBER, moves),
        FIELD("chances", NUMBER, judgement.chances), FIELD("best", POINT, at),
        ONE_OF("fault", EXTRA_KEYWORD, judgement.fault, fault_names),
        FIELD("win", EXTRA_WORD, argument)}},
    [MSG_REVIEWED] = {"REVIEWED", {
        FIELD(NULL, NUMBER, number), ONE_OF("loser", EXTRA_KEYWORD, color, color_names),
        FIELD("losing_move", SMALL_NUMBER, judgement.losing_move),
        FIELD("larger_mistake", SMALL_NUMBER, judgement.larger_mistake),
        FIELD("stopped", EXTRA_WORD, word)}},
    [MSG_WHY] = {"WHY", {FIELD(NULL, WORD, word), FIELD(NULL, EXTRA_TEXT, text)}},
    [MSG_LAPSED] = {"LAPSED", {ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name)}},
    [MSG_PEEKING] = {"PEEKING", {FIELD(NULL, WORD, room)}},
    [MSG_PRESENT] = {"PRESENT", {FIELD(NULL, WORD, name), CLAIMED}},
    [MSG_ABSENT] = {"ABSENT", {FIELD(NULL, WORD, name)}},
    [MSG_EARLIER] = {"EARLIER", {FIELD(NULL, WORD, name), FIELD(NULL, TEXT, text)}},
    [MSG_UNINVITED] = {"UNINVITED", {FIELD(NULL, WORD, room)}},
    [MSG_CLAIMED] = {"CLAIMED", {FIELD(NULL, WORD, name)}},
};
/* clang-format on */

#endif
