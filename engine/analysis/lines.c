#include "engine/analysis/lines.h"

#include <string.h>

#include "engine/moves.h"
#include "engine/solver/solve.h"

enum {
    FOURS_SHARE = 4,    /* of the effort, at most */
    FOLLOW_NODES = 2000 /* for the solver, at each move of a line that is decided */
};

/* Leaves the set as it is, and returns false, if that would empty it. */
static bool narrow(struct point_set *set, const struct point_set *to)
{
    struct point_set both;

    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        both.rows[row] = set->rows[row] & to->rows[row];
    if (point_set_is_empty(&both))
        return false;
    *set = both;
    return true;
}

struct point_set lines_near_points(const struct position *position, struct point_set allowed,
                                   int reach)
{
    struct point_set near = position->now->near;

    for (int row = 0; row < position->size; row++) {
        uint32_t band = position->board.stones[0].rows[row] | position->board.stones[1].rows[row];
        for (int step = 0; step < reach; step++)
            band |= band << 1 | band >> 1;
        for (int to = int_max(row - reach, 0); to <= row + reach && to < position->size; to++)
            near.rows[to] |= band;
    }
    narrow(&allowed, &near);
    return allowed;
}

struct point_set lines_urgent_points(struct position *position, struct point_set allowed, int reach)
{
    struct point_set urgent;

    think_find_urgent_points(position, &urgent);
    bool is_quiet = memcmp(&urgent, &position->now->near, sizeof urgent) == 0;
    return !is_quiet && narrow(&allowed, &urgent) ? allowed
                                                  : lines_near_points(position, allowed, reach);
}

void lines_rank(struct engine *engine, struct effort effort)
{
    int64_t began = monotonic_ms();
    struct choice proved;
    struct win win;

    if (solve_for_play(engine, effort.ms ? effort.ms / FOURS_SHARE + 1 : 0,
                       effort.nodes ? effort.nodes / FOURS_SHARE + 1 : 0, &win) &&
        point_set_has(effort.among, cell_point(win.cells[0]))) {
        proved = (struct choice){win.cells[0], SCORE_WIN - win.length};
        effort.proved = &proved;
    }
    if (effort.ms)
        effort.ms = int64_max(effort.ms - (monotonic_ms() - began), 1);
    effort.needs_score = true;
    think(engine, &effort);
}

/* The table has no entry where a five is made or blocked. */
static int expected_move(struct engine *engine)
{
    struct position *position = &engine->position;
    struct table_entry known;
    int cell = moves_find(position, position->side, THREAT_FIVE);

    if (cell == NO_CELL)
        cell = moves_find(position, !position->side, THREAT_FIVE);
    if (cell == NO_CELL && table_look_up(&engine->table, position->now->hash, &known))
        cell = known.cell;
    return cell != NO_CELL && position_is_empty_at(position, cell_point(cell)) &&
                   !position_forbids(position, cell)
               ? cell
               : NO_CELL;
}

/* The solver sets limits of its own, so those of the search are put back afterwards. */
static int first_of_fours(struct engine *engine)
{
    const int64_t nodes = engine->nodes;
    const int64_t node_limit = engine->node_limit;
    const int64_t deadline = engine->deadline;
    const int deepest_ply = engine->deepest_ply;
    const bool stopped = engine->stopped;
    struct signals *signals = engine->signals;
    struct win win;

    engine->signals = NULL;
    bool wins = solve_by_fours(engine, 0, FOLLOW_NODES, &win) == PROOF_WIN;
    engine->nodes = nodes;
    engine->node_limit = node_limit;
    engine->deadline = deadline;
    engine->deepest_ply = deepest_ply;
    engine->stopped = stopped;
    engine->signals = signals;
    return wins ? win.cells[0] : NO_CELL;
}

int lines_follow(struct engine *engine, struct choice choice, struct point moves[], int capacity)
{
    struct position *position = &engine->position;
    int length = 0;

    for (int cell = choice.cell; cell != NO_CELL && length < capacity;) {
        bool ends = position_threat(position, position->side, cell) == THREAT_FIVE;
        moves[length++] = cell_point(cell);
        position_play(position, cell);
        if (ends)
            break;
        cell = score_is_decided(choice.score) ? first_of_fours(engine) : NO_CELL;
        if (cell == NO_CELL)
            cell = expected_move(engine);
    }
    for (int i = 0; i < length; i++)
        position_take_back(position);
    return length;
}
