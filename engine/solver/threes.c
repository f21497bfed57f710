/* This is depth-first proof-number search (Nagai, 2002). A position's `proof` estimates the work to
 * show that the attacker wins, and its `disproof` the work to show the opposite. */
#include "engine/solver/threes.h"

#include <stdlib.h>

#include "engine/moves.h"

enum {
    SETTLED = 1 << 30,
    GLANCE_NODES = 300, /* for the fours in each position */
    LINE_NODES = 1000 * 1000,
    SHORTEN_NODES = 20 * 1000,

    /* What a move's numbers start from. A gap is how far its prior lies below the best. */
    UNIT = 8,
    THREE_COST = 2 * UNIT,
    QUIET_COST = 4 * UNIT,
    COST_PER_GAP = UNIT / 2,
};

struct numbers {
    int32_t proof, disproof;
};

static const struct numbers won = {0, SETTLED};
static const struct numbers failed = {SETTLED, 0};

struct edge {
    struct numbers numbers; /* of the position that it leads to, when that was last seen */
    int16_t cell;
    int16_t length; /* of the win from there, once that is proved */
};

struct node {
    uint64_t hash;
    struct numbers numbers;
    uint32_t first_edge;
    int16_t edge_count; /* 0 for a position that a look has settled */
    int16_t length;
};

struct prover {
    struct fours *fours;
    struct engine *engine;
    enum attack attack;
    int attacker;
    struct node *nodes; /* a hash table, at most half full */
    size_t node_count, node_capacity;
    struct edge *edges;
    size_t edge_count, edge_capacity;
    bool is_full, is_too_deep;
};

static bool is_attacking(const struct prover *prover)
{
    return prover->engine->position.side == prover->attacker;
}

/* The position's node, or the free slot for it. */
static struct node *find_node(const struct prover *prover)
{
    uint64_t hash = prover->engine->position.now->hash | 1;
    size_t slot = (size_t)((hash >> 1) % prover->node_capacity);

    while (prover->nodes[slot].hash && prover->nodes[slot].hash != hash)
        slot = (slot + 1) % prover->node_capacity;
    return &prover->nodes[slot];
}

static enum shape best_shape(unsigned cross)
{
    enum shape best = SHAPE_DEAD;

    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (cross_shape(cross, direction) > best)
            best = cross_shape(cross, direction);
    return best;
}

static void choose_threats(const struct prover *prover, struct point_set *points)
{
    const struct position *position = &prover->engine->position;
    const enum shape least =
        prover->attack == ATTACK_WITH_THREES ? SHAPE_OPEN_THREE : SHAPE_OPEN_TWO;

    *points = (struct point_set){0};
    for (int row = 0; row < position->size; row++) {
        for (int col = 0; col < position->size; col++) {
            struct point at = {col, row};
            if (position_is_empty_at(position, at) &&
                best_shape(position->spots[cell_of(at)].crosses[position->side]) >= least)
                point_set_add(points, at);
        }
    }
}

/* False if the attacker, given another move, would have no win by fours. */
static bool choose_defences(const struct prover *prover, struct point_set *points)
{
    struct position *position = &prover->engine->position;

    position_pass(position);
    bool is_threat = fours_glance(prover->fours, GLANCE_NODES);
    position_pass(position);
    for (int row = 0; row < BOARD_MAX_SIZE; row++) {
        uint32_t taken = position->board.stones[0].rows[row] | position->board.stones[1].rows[row];
        points->rows[row] = row < position->size ? prover->fours->zone.rows[row] & ~taken &
                                                       ((1U << position->size) - 1)
                                                 : 0;
    }
    return is_threat;
}

/* The network's priors say which moves to try first. */
static struct numbers first_numbers(const struct prover *prover, int cell, int gap)
{
    const struct position *position = &prover->engine->position;
    enum shape shape = best_shape(position->spots[cell].crosses[position->side]);
    int32_t surcharge = gap * COST_PER_GAP / PRIOR_ONE;

    if (!is_attacking(prover))
        return (struct numbers){UNIT, UNIT + surcharge};
    if (shape >= SHAPE_FOUR)
        return (struct numbers){UNIT + surcharge, UNIT};
    return (struct numbers){(shape >= SHAPE_OPEN_THREE ? THREE_COST : QUIET_COST) + surcharge,
                            UNIT};
}

static void add_edges(struct prover *prover, struct node *node, struct move_list *moves)
{
    int best_prior = 0;

    node->first_edge = (uint32_t)prover->edge_count;
    while (moves->count > 0) {
        int32_t entry = moves_take_best(moves);
        int cell = entry_cell(entry);
        if (position_forbids(&prover->engine->position, cell))
            continue;
        if (node->edge_count++ == 0)
            best_prior = entry_prior(entry);
        prover->edges[prover->edge_count++] = (struct edge){
            first_numbers(prover, cell, best_prior - entry_prior(entry)), (int16_t)cell, 0};
    }
    /* A defender with no legal defence has lost, and an attacker with no threat has failed. */
    node->numbers = is_attacking(prover) ? failed : won;
    node->length = 2;
}

static void expand(struct prover *prover, struct node *node)
{
    struct position *position = &prover->engine->position;
    struct point_set points;
    struct move_list moves;

    node->numbers = failed;
    if (position->ply >= MAX_PLY / 2) {
        prover->is_too_deep = true;
        return;
    }
    if (is_attacking(prover) && fours_glance(prover->fours, GLANCE_NODES)) {
        node->numbers = won;
        node->length = (int16_t)prover->fours->win.length;
        return;
    }
    if (position_count(position, position->side, THREAT_FIVE))
        return;
    if (position_count(position, !position->side, THREAT_FIVE)) {
        moves_against_five(position, &moves);
    } else {
        if (is_attacking(prover))
            choose_threats(prover, &points);
        else if (!choose_defences(prover, &points))
            return;
        moves_rate(prover->engine->model, position, &points, &moves);
    }
    add_edges(prover, node, &moves);
}

/* For the player to move: the number that they would bring to zero, and the other. */
static int32_t *own_number(struct numbers *numbers, bool attacks)
{
    return attacks ? &numbers->proof : &numbers->disproof;
}

static int32_t *other_number(struct numbers *numbers, bool attacks)
{
    return own_number(numbers, !attacks);
}

struct survey {
    struct edge *best;
    int32_t second; /* the own number of the next best */
};

/* One move is enough for the player, so their number is the least. The opponent must answer all of
 * them, so theirs is the sum. */
static struct survey survey_edges(const struct prover *prover, struct node *node)
{
    const bool attacks = is_attacking(prover);
    struct edge *edges = &prover->edges[node->first_edge];
    struct survey survey = {edges, SETTLED};
    int64_t sum = 0;
    bool is_settled = false;
    int length = 0;

    for (struct edge *edge = edges; edge < edges + node->edge_count; edge++) {
        int32_t own = *own_number(&edge->numbers, attacks);
        int32_t other = *other_number(&edge->numbers, attacks);
        if (own < *own_number(&survey.best->numbers, attacks)) {
            survey.second = *own_number(&survey.best->numbers, attacks);
            survey.best = edge;
        } else if (edge != survey.best && own < survey.second) {
            survey.second = own;
        }
        sum += other;
        is_settled |= other == SETTLED;
        length = int_max(length, edge->length);
    }
    *own_number(&node->numbers, attacks) = *own_number(&survey.best->numbers, attacks);
    *other_number(&node->numbers, attacks) =
        is_settled ? SETTLED : (int32_t)int64_min(sum, SETTLED - 1);
    node->length = (int16_t)(1 + (attacks ? survey.best->length : length));
    return survey;
}

static bool has_room(struct prover *prover)
{
    prover->is_full |= prover->node_count >= prover->node_capacity / 2 ||
                       prover->edge_count + BOARD_MAX_POINTS > prover->edge_capacity;
    return !prover->is_full;
}

/* Works on the position until one of its numbers reaches its limit. Returns its node, or NULL if
 * the search must end. */
static const struct node *prove(struct prover *prover, struct numbers limits)
{
    const bool attacks = is_attacking(prover);
    struct node *node = find_node(prover);

    if (!node->hash) {
        if (!has_room(prover))
            return NULL;
        node->hash = prover->engine->position.now->hash | 1;
        prover->node_count++;
        expand(prover, node);
    }
    while (node->edge_count > 0 && !prover->engine->stopped) {
        struct survey survey = survey_edges(prover, node);
        if (node->numbers.proof >= limits.proof || node->numbers.disproof >= limits.disproof)
            break;
        struct edge *edge = survey.best;
        struct numbers below;
        /* A quarter more than the next best, so that it does not keep switching between the two. */
        *own_number(&below, attacks) = (int32_t)int64_min(
            *own_number(&limits, attacks), (int64_t)survey.second + survey.second / 4 + 1);
        *other_number(&below, attacks) = *other_number(&limits, attacks) -
                                         *other_number(&node->numbers, attacks) +
                                         *other_number(&edge->numbers, attacks);
        engine_play(prover->engine, edge->cell);
        const struct node *child = prove(prover, below);
        position_take_back(&prover->engine->position);
        if (!child)
            return NULL;
        edge->numbers = child->numbers;
        edge->length = child->length;
    }
    return prover->engine->stopped ? NULL : node;
}

/* The attacker's quickest proved move, or the defence that lasts longest. */
static int main_move(const struct prover *prover, const struct node *node)
{
    const struct edge *edges = &prover->edges[node->first_edge];
    const int sign = is_attacking(prover) ? -1 : 1;
    const struct edge *best = NULL;

    for (const struct edge *edge = edges; edge < edges + node->edge_count; edge++)
        if (edge->numbers.proof == 0 && (!best || sign * edge->length > sign * best->length))
            best = edge;
    return best ? best->cell : NO_CELL;
}

/* For a defender whose every defence is forbidden. NO_CELL if all else is too. */
static int any_legal_move(const struct position *position)
{
    EACH_CELL (cell, &position->now->near, position->size)
        if (!position_forbids(position, cell))
            return cell;
    return NO_CELL;
}

/* Plays the proof's moves, up to where the attacker has a win by fours. */
static void follow_proof(struct prover *prover, struct win *line)
{
    struct position *position = &prover->engine->position;

    for (int cell; (cell = main_move(prover, find_node(prover))) != NO_CELL;) {
        line->cells[line->length++] = (int16_t)cell;
        position_play(position, cell);
    }
    if (is_attacking(prover))
        return;
    int cell = any_legal_move(position);
    line->cells[line->length++] = (int16_t)cell;
    if (cell == NO_CELL)
        position_pass(position);
    else
        position_play(position, cell);
}

static bool spell_out(struct prover *prover)
{
    struct position *position = &prover->engine->position;
    struct fours *fours = prover->fours;
    struct win line = {0};

    prover->engine->deadline = prover->engine->node_limit = NEVER;
    follow_proof(prover, &line);
    bool wins = fours_solve(fours, LINE_NODES) == PROOF_WIN;
    if (wins)
        fours_shorten(fours, SHORTEN_NODES);
    for (int i = line.length - 1; i >= 0; i--) {
        if (line.cells[i] == NO_CELL)
            position_pass(position);
        else
            position_take_back(position);
    }
    for (int i = 0; wins && i < fours->win.length; i++)
        line.cells[line.length++] = fours->win.cells[i];
    fours->win = line;
    return wins;
}

enum proof threes_solve(struct fours *fours, enum attack attack, size_t bytes)
{
    struct prover prover = {.fours = fours,
                            .engine = fours->engine,
                            .attack = attack,
                            .attacker = fours->engine->position.side,
                            .node_capacity = bytes / 3 / sizeof(struct node),
                            .edge_capacity = bytes / 3 * 2 / sizeof(struct edge)};
    const struct node *root = NULL;
    enum proof proof = PROOF_UNKNOWN;

    prover.nodes = calloc(prover.node_capacity, sizeof *prover.nodes);
    prover.edges = calloc(prover.edge_capacity, sizeof *prover.edges);
    if (prover.nodes && prover.edges)
        root = prove(&prover, (struct numbers){SETTLED, SETTLED});
    if (root && root->numbers.proof == 0 && spell_out(&prover))
        proof = PROOF_WIN;
    else if (root && root->numbers.disproof == 0 && !prover.is_too_deep)
        proof = PROOF_NO_WIN;
    free(prover.nodes);
    free(prover.edges);
    return proof;
}
