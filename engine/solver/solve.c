#include "engine/solver/solve.h"

#include "engine/solver/threes.h"

enum {
    SHORTEN_NODES = 20 * 1000,
    FOURS_SHARE = 4,     /* of the time, before the threes */
    THREES_SHARE = 4,    /* of what is then left, before the quieter threats */
    NODES_PER_MS = 1000, /* roughly */
    BYTES_PER_MS = 12 * 1024,
    MIN_BYTES = 4 << 20,
    MAX_BYTES = 1 << 30,
};

static enum proof find_fours(struct fours *fours)
{
    enum proof proof = fours_solve(fours, NEVER);

    if (proof == PROOF_WIN)
        fours_shorten(fours, SHORTEN_NODES);
    return proof;
}

enum proof solve_by_fours(struct engine *engine, int64_t ms, int64_t nodes, struct win *win)
{
    struct fours fours;

    engine_set_limits(engine, ms, nodes);
    enum proof proof = fours_init(&fours, engine, nodes ? nodes : ms * NODES_PER_MS)
                           ? find_fours(&fours)
                           : PROOF_UNKNOWN;
    *win = fours.win;
    fours_free(&fours);
    return proof;
}

static enum proof attack_until(struct fours *fours, enum attack attack, int64_t end, int share)
{
    int64_t ms = int64_max((end - monotonic_ms()) / share, 1);

    engine_set_limits(fours->engine, ms, 0);
    return threes_solve(fours, attack,
                        (size_t)int64_min(int64_max(ms * BYTES_PER_MS, MIN_BYTES), MAX_BYTES));
}

/* Plain threes come first: their wins are the easier to follow, and theirs is the search that can
 * usually be finished. */
static enum proof find_threes(struct fours *fours, int64_t ms)
{
    int64_t end = monotonic_ms() + ms;

    engine_set_limits(fours->engine, int64_max(ms / FOURS_SHARE, 1), 0);
    if (find_fours(fours) == PROOF_WIN)
        return PROOF_WIN;
    enum proof by_threes = attack_until(fours, ATTACK_WITH_THREES, end, THREES_SHARE);
    if (by_threes == PROOF_WIN)
        return PROOF_WIN;
    enum proof by_threats = attack_until(fours, ATTACK_WITH_ANY_THREATS, end, 1);
    return by_threats == PROOF_UNKNOWN ? by_threes : by_threats;
}

enum proof solve_by_threes(struct engine *engine, int64_t ms, struct win *win)
{
    struct fours fours;
    enum proof proof = fours_init(&fours, engine, ms * NODES_PER_MS / FOURS_SHARE)
                           ? find_threes(&fours, ms)
                           : PROOF_UNKNOWN;

    *win = fours.win;
    fours_free(&fours);
    return proof;
}

static void keep_plan(struct engine *engine, const struct win *win)
{
    struct position *position = &engine->position;
    int played = 0;

    engine->plan = *win;
    for (; played < win->length && win->cells[played] != NO_CELL; played++) {
        engine->plan_hashes[played] = position->now->hash;
        position_play(position, win->cells[played]);
    }
    for (int i = played; i < win->length; i++)
        engine->plan_hashes[i] = 0;
    while (played-- > 0)
        position_take_back(position);
}

/* The length is 0 if the position is not on the plan. */
static struct win rest_of_plan(const struct engine *engine)
{
    struct win rest = {0};
    int start = 0;

    while (start < engine->plan.length && engine->plan_hashes[start] != engine->position.now->hash)
        start += 2;
    for (int i = start; i < engine->plan.length; i++)
        rest.cells[rest.length++] = engine->plan.cells[i];
    return rest;
}

bool solve_for_play(struct engine *engine, int64_t ms, int64_t nodes, struct win *win)
{
    struct win rest = rest_of_plan(engine);
    bool is_found = solve_by_fours(engine, ms, nodes, win) == PROOF_WIN;

    if (is_found && (rest.length == 0 || win->length < rest.length)) {
        keep_plan(engine, win);
        return true;
    }
    *win = rest;
    return rest.length > 0;
}
