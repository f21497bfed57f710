#include "engine/levels.h"

#include <math.h>

#include "common/base/random.h"
#include "engine/moves.h"
#include "engine/solver/solve.h"

enum {
    OPENING_STONES = 6, /* up to here even the top level varies its moves */
    OPENING_NOISE = 40,
    WINNING_PRIOR = 40 * PRIOR_ONE,
    URGENT_PRIOR = 10 * PRIOR_ONE,
    FOURS_SHARE = 4,   /* of the top level's effort, at most. It seldom needs a hundredth. */
    SIGHT_NODES = 100, /* for the score, and for the choices of an opening rule */
};

struct level {
    /* At sight: how often, in a hundred, it misses the opponent's open three and four, and how far
     * it strays from the move that looks best. */
    int misses_three, misses_four, wander_percent;
    /* Searching. 0 nodes is as many as the time allows. */
    int nodes, noise;
};

static const struct level levels[LEVEL_COUNT] = {
    {55, 20, 170, SIGHT_NODES, 0}, {21, 4, 112, SIGHT_NODES, 0}, {4, 0, 66, SIGHT_NODES, 0},
    {.nodes = 36, .noise = 300},   {.nodes = 330, .noise = 160}, {.nodes = 1450, .noise = 80},
    {.nodes = 8000, .noise = 30},  {.nodes = 0, .noise = 4},
};

struct effort level_effort(const struct engine *engine, int level, struct effort effort)
{
    const struct position *position = &engine->position;
    const struct level *row = &levels[level - 1];
    int stones = position->size * position->size - position->empty_count;

    if (row->nodes && (!effort.nodes || row->nodes < effort.nodes))
        effort.nodes = row->nodes;
    if (effort.seed)
        effort.noise = int_max(row->noise, stones < OPENING_STONES ? OPENING_NOISE : 0);
    return effort;
}

/* People miss diagonals more often than rows and columns. A direction is missed all over the board
 * for this move, as if the player had not looked that way. */
static struct spot overlook(const struct position *position, const struct level *level,
                            const int attention[DIRECTION_COUNT], struct spot spot)
{
    const int waiter = !position->side;
    unsigned cross = 0;

    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        enum shape shape = cross_shape(spot.crosses[waiter], direction);
        int misses = shape == SHAPE_FIVE ? level->misses_four : level->misses_three;
        bool missed = attention[direction] < misses * (direction >= 2 ? 4 : 2) / 3;
        cross |= (missed && shape > SHAPE_OPEN_ONE ? SHAPE_OPEN_ONE : shape)
                 << (direction * SHAPE_BITS);
    }
    spot.kinds[waiter] = position->kinds[waiter][cross];
    return spot;
}

static int urgency(enum threat own, enum threat other)
{
    if (own == THREAT_FIVE)
        return WINNING_PRIOR;
    if (other == THREAT_FIVE)
        return 3 * URGENT_PRIOR;
    if (own == THREAT_OPEN_FOUR)
        return 2 * URGENT_PRIOR;
    return other == THREAT_OPEN_FOUR ? URGENT_PRIOR : 0;
}

/* The priors never saw the threats that decide a game at once, so a plain four stands in. */
static struct spot without_urgency(const struct position *position, struct spot spot)
{
    for (int side = 0; side < 2; side++)
        if (kind_threat(spot.kinds[side]) >= THREAT_OPEN_FOUR)
            spot.kinds[side] = position->kinds[side][SHAPE_FOUR];
    return spot;
}

static int choose_at_sight(const struct engine *engine, const struct level *level, uint64_t random)
{
    const struct position *position = &engine->position;
    int attention[DIRECTION_COUNT];
    double best = -HUGE_VAL;
    int chosen = NO_CELL;

    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        attention[direction] = random_below(&random, 100);
    EACH_CELL (cell, &position->now->near, position->size) {
        struct spot seen = overlook(position, level, attention, position->spots[cell]);
        /* Adding Gumbel noise and taking the largest draws a move by its odds. */
        double whim =
            -log(-log(random_fraction(&random))) * (double)PRIOR_ONE * level->wander_percent / 100;
        double appeal =
            whim + moves_prior(engine->model, position, cell, without_urgency(position, seen)) +
            urgency(kind_threat(seen.kinds[position->side]),
                    kind_threat(seen.kinds[!position->side]));
        if (appeal > best && !position_forbids(position, cell)) {
            best = appeal;
            chosen = cell;
        }
    }
    return chosen;
}

static int64_t share_of(int64_t limit)
{
    return limit ? int64_max(limit / FOURS_SHARE, 1) : 0;
}

/* The search prunes, and so can't be trusted to see every win by fours. */
static struct choice choose_with_solver(struct engine *engine, struct effort effort)
{
    int64_t began = monotonic_ms();
    struct win win;

    if (solve_for_play(engine, share_of(effort.ms), share_of(effort.nodes), &win) &&
        (!effort.among || point_set_has(effort.among, cell_point(win.cells[0]))))
        return (struct choice){win.cells[0], SCORE_WIN - win.length};
    if (effort.ms)
        effort.ms = int64_max(effort.ms - (monotonic_ms() - began), 1);
    return think(engine, &effort);
}

struct choice level_choose(struct engine *engine, int level, const struct effort *effort)
{
    const struct level *row = &levels[level - 1];
    struct effort narrowed = level_effort(engine, level, *effort);

    if (!row->nodes)
        return choose_with_solver(engine, narrowed);
    engine_forget(engine); /* a deeper search's results would lift the level */
    struct choice choice = think(engine, &narrowed);
    int at_sight = row->wander_percent > 0 && !effort->among
                       ? choose_at_sight(engine, row, effort->seed)
                       : NO_CELL;
    if (at_sight != NO_CELL)
        choice.cell = at_sight;
    return choice;
}
