#include "engine/solver/fours.h"

#include <stdlib.h>
#include <string.h>

#include "common/game/renju.h"
#include "engine/moves.h"

enum {
    MIN_REFUTED = 1 << 10,
    MAX_REFUTED = 1 << 22,
    NODES_PER_REFUTED = 4,
    ANY_NUMBER = 1000,
    ANY_WIDTH = 1000,
    WIDTH = 3
};

/* How much of the tree a search may look at. */
struct reach {
    int fours;
    int strays; /* fours that don't use the stone of the one before */
};

struct refuted {
    uint64_t hash;
    int16_t fours, strays; /* with which it was searched */
};

bool fours_init(struct fours *fours, struct engine *engine, int64_t nodes)
{
    size_t count = MIN_REFUTED;

    while (count < MAX_REFUTED && (int64_t)count * NODES_PER_REFUTED < nodes)
        count *= 2;
    *fours = (struct fours){
        .engine = engine, .refuted = calloc(count, sizeof *fours->refuted), .refuted_count = count};
    return fours->refuted != NULL;
}

void fours_free(struct fours *fours)
{
    free(fours->refuted);
}

static void play(struct fours *fours, int cell)
{
    fours->path[fours->engine->position.ply - fours->root_ply] = (int16_t)cell;
    engine_play(fours->engine, cell);
}

static void widen_zone(struct fours *fours, const struct point_set *points)
{
    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        fours->zone.rows[row] |= points->rows[row];
}

static void widen_zone_to_board(struct fours *fours)
{
    memset(&fours->zone, 0xFF, sizeof fours->zone);
}

static void widen_zone_along(struct fours *fours, int cell, int direction)
{
    const struct position *position = &fours->engine->position;

    for (int distance = -position->shapes.win; distance <= position->shapes.win; distance++) {
        struct point at = point_step(cell_point(cell), directions[direction], distance);
        if (point_within(at, position->size))
            point_set_add(&fours->zone, at);
    }
}

static bool makes_four(unsigned cross)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (cross_shape(cross, direction) >= SHAPE_FOUR)
            return true;
    return false;
}

/* With the attacker to move: a stone that the defender had here would have made a four by now. */
static void note_counters(struct fours *fours)
{
    const struct position *position = &fours->engine->position;
    const int defender = !position->side;

    widen_zone(fours, &position->now->fours[defender]);
    /* Black's fours leave out the forbidden points, which may have been legal earlier. */
    if (defender == 0 && position->shapes.rule->bans_black)
        EACH_CELL (cell, &position->now->near, position->size)
            if (makes_four(position->spots[cell].crosses[0]))
                point_set_add(&fours->zone, cell_point(cell));
}

/* With the defender to move: a stone on a five's point would spoil it, and in caro one beyond it.
 */
static void note_fives(struct fours *fours)
{
    const struct position *position = &fours->engine->position;
    const int attacker = !position->side;

    EACH_CELL (cell, &position->now->fours[attacker], position->size) {
        if (position_threat(position, attacker, cell) != THREAT_FIVE)
            continue;
        point_set_add(&fours->zone, cell_point(cell));
        for (int i = 0; position->shapes.rule->blocks_count && i < DIRECTION_COUNT; i++)
            if (cross_shape(position->spots[cell].crosses[attacker], i) == SHAPE_FIVE)
                widen_zone_along(fours, cell, i);
    }
}

/* Whether a three is real can hang on stones anywhere. Fours and overlines lie on the point's
 * lines.
 */
static void note_ban(struct fours *fours, int cell)
{
    if (renju_ban(&fours->engine->position.board, cell_point(cell)) == BAN_DOUBLE_THREE)
        widen_zone_to_board(fours);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        widen_zone_along(fours, cell, direction);
}

static void keep_win(struct fours *fours, int five)
{
    int length = fours->engine->position.ply - fours->root_ply;

    memcpy(fours->win.cells, fours->path, (size_t)length * sizeof *fours->path);
    fours->win.cells[length] = (int16_t)five;
    fours->win.length = length + 1;
}

/* Something legal for a defender who has no defence: one of the fives, or a point near. */
static int find_last_stand(const struct position *position)
{
    const struct point_set *sets[] = {&position->now->fours[!position->side], &position->now->near};

    for (int pass = 0; pass < 3; pass++)
        EACH_CELL (cell, sets[pass == 2], position->size)
            if ((pass > 0 || position_threat(position, !position->side, cell) == THREAT_FIVE) &&
                !position_forbids(position, cell))
                return cell;
    return NO_CELL;
}

static void finish_line(struct fours *fours)
{
    struct position *position = &fours->engine->position;
    const int attacker = !position->side;
    int stand = find_last_stand(position);
    int length = position->ply - fours->root_ply;

    if (stand == NO_CELL) {
        keep_win(fours, NO_CELL);
        fours->win.cells[length + 1] = (int16_t)moves_find(position, attacker, THREAT_FIVE);
        fours->win.length++;
        return;
    }
    play(fours, stand);
    keep_win(fours, moves_find(position, attacker, THREAT_FIVE));
    position_take_back(position);
}

static bool attack(struct fours *fours, struct reach reach);

/* The defender faces a five, and has none to make. */
static bool beats_every_block(struct fours *fours, struct reach reach)
{
    struct position *position = &fours->engine->position;
    struct move_list blocks;
    bool has_block = false;

    moves_against_five(position, &blocks);
    for (int i = 0; i < blocks.count; i++) {
        int block = entry_cell(blocks.entries[i]);
        if (position_forbids(position, block)) {
            note_ban(fours, block);
            continue;
        }
        has_block = true;
        play(fours, block);
        bool wins = attack(fours, reach);
        position_take_back(position);
        if (!wins)
            return false;
    }
    if (!has_block)
        finish_line(fours);
    note_fives(fours);
    return true;
}

static bool try_four(struct fours *fours, int cell, struct reach reach)
{
    struct position *position = &fours->engine->position;
    const int attacker = position->side;

    if (position_forbids(position, cell))
        return false;
    play(fours, cell);
    bool wins = position_count(position, attacker, THREAT_FIVE) &&
                !position_count(position, !attacker, THREAT_FIVE) &&
                beats_every_block(fours, reach);
    position_take_back(position);
    if (!wins)
        return false;
    point_set_add(&fours->zone, cell_point(cell));
    /* A white stone far away could make its false three a real one. */
    if (attacker == 0 && position->shapes.rule->bans_black &&
        cross_looks_forbidden(position->spots[cell].crosses[0]))
        widen_zone_to_board(fours);
    return true;
}

/* Whether the four at `cell` lies on a line with the attacker's last stone. */
static bool follows_on(const struct fours *fours, int cell)
{
    const struct position *position = &fours->engine->position;

    if (position->ply == fours->root_ply)
        return true;
    struct point last = cell_point(position->now->before_last);
    struct point at = cell_point(cell);
    int across = at.col - last.col;
    int up = at.row - last.row;
    if (int_max(abs(across), abs(up)) >= position->shapes.win)
        return false;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (across * directions[i].row == up * directions[i].col)
            return cross_shape(position->spots[cell].crosses[position->side], i) >= SHAPE_FOUR;
    return false;
}

static void list_fours(const struct fours *fours, struct move_list *list)
{
    const struct position *position = &fours->engine->position;
    const int side = position->side;
    const bool must_block = position_count(position, !side, THREAT_FIVE) > 0;
    const bool ends_count = position->shapes.rule->blocks_count;

    list->count = 0;
    EACH_CELL (cell, &position->now->fours[side], position->size) {
        if (must_block && !ends_count && position_threat(position, !side, cell) != THREAT_FIVE)
            continue;
        int prior = (int)position_threat(position, side, cell) * 4 * PRIOR_ONE +
                    moves_prior(fours->engine->model, position, cell, position->spots[cell]);
        list->entries[list->count++] = prior * ENTRY_CELLS + cell;
    }
}

static bool try_fours(struct fours *fours, struct reach reach)
{
    const struct position *position = &fours->engine->position;
    const bool must_block = position_count(position, !position->side, THREAT_FIVE) > 0;
    struct move_list list;

    list_fours(fours, &list);
    while (list.count > 0) {
        int cell = entry_cell(moves_take_best(&list));
        bool is_free = must_block || follows_on(fours, cell) ||
                       position_threat(position, position->side, cell) >= THREAT_OPEN_FOUR;
        struct reach rest = {reach.fours - (reach.fours < ANY_NUMBER),
                             reach.strays - (!is_free && reach.strays < ANY_WIDTH)};
        if (rest.fours < 0 || rest.strays < 0)
            fours->was_cut = true;
        else if (try_four(fours, cell, rest))
            return true;
    }
    return false;
}

static bool is_out_of_nodes(const struct fours *fours)
{
    return fours->engine->stopped || fours->engine->nodes >= fours->node_limit;
}

static bool attack(struct fours *fours, struct reach reach)
{
    const struct position *position = &fours->engine->position;
    const uint64_t hash = position->now->hash;
    struct refuted *known = &fours->refuted[hash & (fours->refuted_count - 1)];

    if (position_count(position, position->side, THREAT_FIVE)) {
        keep_win(fours, moves_find(position, position->side, THREAT_FIVE));
        return true;
    }
    if (!position_has_four_to_make(position, position->side))
        return false;
    if (known->hash == hash && known->fours >= reach.fours && known->strays >= reach.strays) {
        fours->was_cut |= known->fours < ANY_NUMBER || known->strays < ANY_WIDTH;
        return false;
    }
    if (position->ply >= MAX_PLY - 4 ||
        (position->ply > fours->root_ply && is_out_of_nodes(fours))) {
        fours->was_cut = true;
        return false;
    }

    bool was_cut = fours->was_cut;
    fours->was_cut = false;
    if (try_fours(fours, reach)) {
        note_counters(fours);
        return true;
    }
    if (!fours->was_cut)
        *known = (struct refuted){hash, ANY_NUMBER, ANY_WIDTH};
    else if (!is_out_of_nodes(fours) && (reach.fours < ANY_NUMBER || reach.strays < ANY_WIDTH))
        *known = (struct refuted){hash, (int16_t)reach.fours, (int16_t)reach.strays};
    fours->was_cut |= was_cut;
    return false;
}

static enum proof search_within(struct fours *fours, struct reach reach)
{
    fours->root_ply = fours->engine->position.ply;
    fours->was_cut = false;
    fours->zone = (struct point_set){0};
    if (attack(fours, reach))
        return PROOF_WIN;
    return fours->was_cut ? PROOF_UNKNOWN : PROOF_NO_WIN;
}

static void allow(struct fours *fours, int64_t nodes)
{
    fours->node_limit = nodes == NEVER ? NEVER : fours->engine->nodes + nodes;
}

/* Most wins are a few chains of fours, each of which builds on the last. So the narrow searches
 * find them first, where a wide one would lose itself among the fours that lead nowhere. */
static enum proof widen(struct fours *fours, int last_width)
{
    enum proof proof = search_within(fours, (struct reach){1, ANY_WIDTH});

    for (int width = 0; proof == PROOF_UNKNOWN && width <= last_width && !is_out_of_nodes(fours);
         width++)
        proof = search_within(fours, (struct reach){ANY_NUMBER, width});
    return proof;
}

enum proof fours_solve(struct fours *fours, int64_t nodes)
{
    allow(fours, nodes);
    enum proof proof = widen(fours, WIDTH);
    return proof == PROOF_UNKNOWN ? search_within(fours, (struct reach){ANY_NUMBER, ANY_WIDTH})
                                  : proof;
}

bool fours_glance(struct fours *fours, int64_t nodes)
{
    allow(fours, nodes);
    return widen(fours, 1) == PROOF_WIN;
}

void fours_shorten(struct fours *fours, int64_t nodes)
{
    struct win best = fours->win;

    allow(fours, nodes);
    for (int count = 2; 2 * count + 1 < best.length && !is_out_of_nodes(fours); count++)
        if (search_within(fours, (struct reach){count, ANY_WIDTH}) == PROOF_WIN)
            best = fours->win;
    fours->win = best;
}
