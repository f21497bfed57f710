/* What both ends know of a tournament: its settings, and the words of its lines. Each list of names
 * is in the order of its enum and ends with NULL. */
#ifndef PROTOCOL_TOURNAMENT_H
#define PROTOCOL_TOURNAMENT_H

#include "common/base/buffer.h"
#include "protocol/refusal.h"

enum tournament_system { SYSTEM_SWISS, SYSTEM_ROUND_ROBIN };
extern const char *const system_names[];

enum tournament_state { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_OVER };
extern const char *const tournament_state_names[];

/* Why a tournament has ended before its last round did. */
enum early_end { EARLY_NOT, EARLY_BY_HOST, EARLY_UNPAIRABLE, EARLY_DESERTED };
extern const char *const early_end_names[];

/* Only a player who is in gets paired. An absent one has missed a game. */
enum attendance { ATTENDANCE_IN, ATTENDANCE_ABSENT, ATTENDANCE_WITHDRAWN };
extern const char *const attendance_names[];

/* The colours are those of the pairing, whatever an opening has swapped. */
enum match_result {
    RESULT_PENDING,
    RESULT_BLACK,
    RESULT_WHITE,
    RESULT_DRAW,
    RESULT_NONE, /* neither came, or the tournament ended first */
    RESULT_BYE,
    RESULT_REST,
};
extern const char *const match_result_names[];

/* Where a result comes from, if not from its game. */
enum result_source { BY_PLAY, BY_FORFEIT, BY_RULING };
extern const char *const result_source_names[];

/* Points are counted in quarters, the smallest part that a tie-break can have. */
enum { DRAW_POINTS = 2, WIN_POINTS = 4 };

enum { PAUSE_MANUAL = -1, LEGS_MAX = 2 };

struct tournament_settings {
    unsigned named; /* a bit for each that was given */
    enum tournament_system system;
    int rounds; /* 0 for as many as it takes */
    int legs;   /* the games that each pair plays */
    int pause_s, noshow_s;
};

struct tournament_settings tournament_default_settings(void);
bool tournament_is_setting(const char *name);
MUST_CHECK bool tournament_try_setting(struct tournament_settings *settings, const char *name,
                                       const char *value, struct refusal *refusal);

/* What the first or the second player of a RESULT line gets. */
int result_points(enum match_result result, bool is_black);

struct points_text {
    char text[24];
};

/* 2, 2.5 or 4.25. */
struct points_text points_text(int64_t quarters);
MUST_CHECK bool points_parse(const char *text, int64_t *quarters);

#endif
