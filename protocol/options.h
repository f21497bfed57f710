/* Room options. One table serves JOIN, ROOM, HELP and the client's flags. */
#ifndef PROTOCOL_OPTIONS_H
#define PROTOCOL_OPTIONS_H

#include "common/base/buffer.h"
#include "common/base/i18n.h"
#include "common/base/name.h"
#include "common/base/problem.h"
#include "common/game/clock.h"
#include "common/game/game.h"
#include "protocol/refusal.h"

enum undo_policy { UNDO_ASK, UNDO_FREE, UNDO_OFF };

enum seat_wish { WISH_ANY, WISH_BLACK, WISH_WHITE, WISH_RANDOM, WISH_BOTH };

/* In the order of a ROOM line. */
enum option_id {
    OPTION_SIZE,
    OPTION_WIN,
    OPTION_RULE,
    OPTION_OPENING,
    OPTION_TIME,
    OPTION_UNDO,
    OPTION_FOUL,
    OPTION_BLACK_STONES,
    OPTION_WHITE_STONES,
    OPTION_FIRST,
    OPTION_BOT,
    OPTION_RATED,
    OPTION_COLOR,
    OPTION_PARTNER,
    OPTION_KEY,
    OPTION_COUNT,
};

struct room_options {
    unsigned named; /* a bit for each option that was given */
    struct game_options game;
    struct time_control time;
    enum undo_policy undo;
    int bot; /* the level of the computer in the other seat, or 0 */
    bool rated;
    enum seat_wish color;
    char partner[NAME_SIZE];
    char key[SECRET_MAX_BYTES + 1];
};

enum option_showing { SHOWN_ALWAYS, SHOWN_WHEN_SET, SHOWN_NEVER };

struct room_option {
    const char *name;
    const char *label; /* in the new-game form */
    const char *values;
    const char *help;
    enum option_showing shown;
    bool (*read)(struct room_options *options, const char *value, struct refusal *refusal);
    void (*write)(const struct room_options *options, struct buffer *out);
};

_Static_assert(OPTION_COUNT <= 32, "`named` has a bit for each option");

extern const struct room_option room_option_table[OPTION_COUNT];

struct room_options options_default(void);
/* An enum option_id, or -1. */
int options_find(const char *name);

static inline int options_usual_win(int size)
{
    return size < 5 ? 3 : 5;
}

static inline bool options_named(const struct room_options *options, enum option_id id)
{
    return options->named >> id & 1U;
}

MUST_CHECK bool options_try_set(struct room_options *options, enum option_id id, const char *value,
                                struct refusal *refusal);
/* Sets the option of that name. `value` is NULL for a word that had no '='. */
MUST_CHECK bool options_try_pair(struct room_options *options, const char *name, const char *value,
                                 struct refusal *refusal);
/* Judges the options together. Unless they make a new room, those left out are still unknown. */
MUST_CHECK bool options_try_check(const struct room_options *options, bool new_room,
                                  struct refusal *refusal);
/* Says whether every public option that `wanted` names has the room's value. */
MUST_CHECK bool options_try_agree(const struct room_options *room,
                                  const struct room_options *wanted, struct refusal *refusal);
/* Whether all public options have the same values, named or not. */
bool options_are_alike(const struct room_options *first, const struct room_options *second);
/* For a rematch: completes `changes` with the room's other options, and judges the whole. */
MUST_CHECK bool options_amend(const struct room_options *room, struct room_options *changes,
                              struct refusal *refusal);

/* For a new room: gives each option that was left out the house's value, where that is not the
 * usual one and fits the rest. */
void options_follow_house(struct room_options *options, const struct room_options *house);

/* The same checks with the refusal as a sentence, for flags and files. */
MUST_CHECK bool options_set(struct room_options *options, enum option_id id, const char *value,
                            struct problem *problem);
MUST_CHECK bool options_check(const struct room_options *options, bool new_room,
                              struct problem *problem);
MUST_CHECK bool options_agree(const struct room_options *room, const struct room_options *wanted,
                              struct problem *problem);
MUST_CHECK bool game_check_options(const struct game_options *options, struct problem *problem);

/* Both put a space before each `name=value`. */
void options_write_public(struct buffer *out, const struct room_options *options);
void options_write_named(struct buffer *out, const struct room_options *options);
/* What options_write_public writes, for the caller to free. NULL without memory. */
char *options_public_text(const struct room_options *options);
/* Reads what options_write_public wrote. */
MUST_CHECK bool options_read_public(struct room_options *options, const char *text,
                                    struct problem *problem);

#endif
