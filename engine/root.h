/* The first moves of one thread's search, the best first, and what it has found out about them. */
#ifndef ENGINE_ROOT_H
#define ENGINE_ROOT_H

#include "engine/engine.h"

struct onlooker;

struct root_move {
    int cell, gap, bonus;
    int score; /* from the latest search of it, which may be only a bound */
    int64_t nodes;
};

struct root {
    struct engine *engine;
    struct root_move *moves;
    int count;
    struct choice choice;
    struct choice best_win; /* NO_CELL until one is proved */
    int progress;           /* twice the depth of the choice, less one until that is finished */
    int thread;             /* 0 for the one that called */
    const struct onlooker *onlooker;
};

static inline int score_shifted(int score, int by)
{
    return score_is_decided(score) ? score : score + by;
}

/* The move, and its score without the bonus. */
struct choice root_choice_of(const struct root_move *move);
/* The cell must be one of the moves. */
int root_index_of(const struct root *root, int cell);
/* Puts the move first, and makes it the choice. */
void root_promote(struct root *root, int index);
void root_keep_win(struct root *root, struct choice choice);
/* The helper has searched the same moves. */
void root_learn_from(struct root *root, const struct root *helper, bool may_choose);

#endif
