/* What a player can do on their turn. */
#ifndef COMMON_GAME_ACTION_H
#define COMMON_GAME_ACTION_H

#include "common/game/point.h"

enum action_kind {
    ACTION_MOVE,
    ACTION_SWAP,
    ACTION_STAY,
    ACTION_EXTEND,
    ACTION_DECLARE,
    ACTION_PROPOSE,
    ACTION_KIND_COUNT,
};

/* By kind, ending with NULL. */
extern const char *const action_names[];

enum { DECLARE_MAX = 8, PROPOSE_MAX = 10 };

struct action {
    enum action_kind kind;
    struct point at; /* of a move; may be POINT_PASS */
    int count;       /* declared, or proposed */
    struct point proposed[PROPOSE_MAX];
};

static inline unsigned action_bit(enum action_kind kind)
{
    return 1U << kind;
}

/* Reads what follows the action's name, and cuts it up. */
MUST_CHECK bool action_parse(enum action_kind kind, char *argument, struct action *action);
/* A move is its point alone. Any other is its name, and after the separator its argument. */
void action_write(struct buffer *out, const struct action *action, char separator);

#endif
