/* Every option gets a shallow search. Each later round searches fewer of them more deeply: those
 * that look nearest at the time, so one that was dropped comes back if the leaders drift away. */
#include "engine/analysis/balance.h"

#include <stdlib.h>

enum {
    MAX_OPTIONS = 2048,
    FEWEST_OPTIONS = 8,   /* in a round */
    NEW_NEAR_POINTS = 32, /* that one more stone can add */
    DEPTH_STEP = 2,       /* scores swing between odd and even depths */
    TEAM_MIN_DEPTH = 10,  /* a shallower search is over before helpers have started */
};

struct option {
    int cells[2];
    int score, miss;
};

struct weighing {
    struct engine *engine;
    const struct effort *effort;
    const struct balance_wish *wish;
    struct board board;
    enum color mover;
    int last, before_last;
    int64_t deadline, nodes;
    int count;
    struct option options[MAX_OPTIONS];
};

/* `first` is a move to make, or NO_CELL for the position as it was. */
static void go_to(const struct weighing *weighing, int first)
{
    struct position *position = &weighing->engine->position;
    struct board board = weighing->board;

    if (first == NO_CELL) {
        position_set(position, &board, weighing->mover, weighing->last, weighing->before_last);
        return;
    }
    board_put(&board, cell_point(first), weighing->mover);
    position_set(position, &board, color_other(weighing->mover), first, weighing->last);
}

static void add_option(struct weighing *weighing, int first, int second)
{
    if (weighing->count < MAX_OPTIONS)
        weighing->options[weighing->count++] = (struct option){.cells = {first, second}};
}

static int count_points(const struct point_set *set)
{
    int count = 0;

    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        count += __builtin_popcount(set->rows[row]);
    return count;
}

/* Pairs can be too many to search, so it takes an even sample of them: one in `stride`. */
static void add_pairs(struct weighing *weighing, int first, int stride, int *seen)
{
    struct position *position = &weighing->engine->position;

    position_play(position, first);
    EACH_CELL (second, &position->now->near, position->size)
        if (!position_forbids(position, second) && (*seen)++ % stride == 0)
            add_option(weighing, first, second);
    position_take_back(position);
}

static void list_options(struct weighing *weighing)
{
    const struct position *position = &weighing->engine->position;
    const struct point_set *firsts = weighing->effort->among;
    const int pairs = count_points(firsts) * (count_points(&position->now->near) + NEW_NEAR_POINTS);
    int seen = 0;

    EACH_CELL (first, firsts, position->size) {
        if (weighing->wish->moves == 1)
            add_option(weighing, first, NO_CELL);
        else if (position_threat(position, position->side, first) != THREAT_FIVE)
            add_pairs(weighing, first, pairs / MAX_OPTIONS + 1, &seen);
    }
}

/* False if the effort ran out first. */
static bool weigh(struct weighing *weighing, struct option *option, int depth)
{
    struct engine *engine = weighing->engine;
    const struct effort *whole = weighing->effort;
    const bool is_pair = option->cells[1] != NO_CELL;
    struct point_set only = {0};
    struct effort effort = {.ms = whole->ms ? int64_max(weighing->deadline - monotonic_ms(), 1) : 0,
                            .nodes =
                                whole->nodes ? int64_max(whole->nodes - weighing->nodes, 1) : 0,
                            .depth = depth,
                            .needs_score = true,
                            .among = &only,
                            .threads = depth >= TEAM_MIN_DEPTH ? whole->threads : 1};

    go_to(weighing, is_pair ? option->cells[0] : NO_CELL);
    point_set_add(&only, cell_point(option->cells[is_pair]));
    int score = think(engine, &effort).score;
    weighing->nodes += int64_max(engine->nodes, 1);
    option->score = is_pair ? -score : score;
    option->miss = abs(option->score - weighing->wish->score);
    /* A shallow search ends before the engine looks at its limits, so they are looked at here. */
    return !engine->stopped && !(whole->ms && monotonic_ms() >= weighing->deadline) &&
           !(depth > DEPTH_STEP && engine_is_interrupted(engine));
}

static int compare_misses(const void *first, const void *second)
{
    const struct option *a = first;
    const struct option *b = second;

    if (a->miss != b->miss)
        return a->miss - b->miss;
    return a->cells[0] != b->cells[0] ? a->cells[0] - b->cells[0] : a->cells[1] - b->cells[1];
}

/* An unfinished round counts only if it is the first. */
static bool run_round(struct weighing *weighing, int width, int depth, struct balance *best)
{
    const struct option *nearest = weighing->options;
    int done = 0;

    for (; done < width && weigh(weighing, &weighing->options[done], depth); done++)
        if (weighing->options[done].miss < nearest->miss)
            nearest = &weighing->options[done];
    if (done == width || best->cells[0] == NO_CELL)
        *best = (struct balance){
            {nearest->cells[0], nearest->cells[1]}, nearest->score, depth, weighing->nodes};
    return done == width;
}

static void run_rounds(struct weighing *weighing, struct balance *best)
{
    const int last = weighing->effort->depth ? weighing->effort->depth : MAX_DEPTH;
    int width = weighing->count;

    for (int depth = DEPTH_STEP; width > 0 && depth < last + DEPTH_STEP; depth += DEPTH_STEP) {
        if (!run_round(weighing, width, int_min(depth, last), best))
            return;
        if (weighing->wish->deepened)
            weighing->wish->deepened(weighing->wish->context, best);
        qsort(weighing->options, (size_t)weighing->count, sizeof *weighing->options,
              compare_misses);
        width = int_max(width / 3, int_min(weighing->count, FEWEST_OPTIONS));
    }
}

bool balance_find(struct engine *engine, const struct effort *effort,
                  const struct balance_wish *wish, struct balance *best)
{
    const struct position *position = &engine->position;
    struct weighing *weighing = malloc(sizeof *weighing);

    if (!weighing)
        return false;
    *weighing = (struct weighing){.engine = engine,
                                  .effort = effort,
                                  .wish = wish,
                                  .board = position->board,
                                  .mover = position_color_to_move(position),
                                  .last = position->now->last,
                                  .before_last = position->now->before_last,
                                  .deadline = monotonic_ms() + effort->ms};
    *best = (struct balance){.cells = {NO_CELL, NO_CELL}};
    list_options(weighing);
    run_rounds(weighing, best);
    go_to(weighing, NO_CELL);
    free(weighing);
    return true;
}
