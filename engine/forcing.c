#include "engine/forcing.h"

#include <stdlib.h>

#include "engine/moves.h"

enum {
    MAX_FOURS = 12,
    THREE_COST = 3, /* in fours */
    MAX_ATTACKS = 12,
};

#define ATTACK_KEY UINT64_C(0xBB67AE8584CAA73B) /* keeps these findings apart from the search's */

typedef int attack(struct engine *engine, int budget, int *cell);

static bool share_a_line(const struct position *position, int a, int b)
{
    int across = abs(cell_point(a).col - cell_point(b).col);
    int up = abs(cell_point(a).row - cell_point(b).row);

    return (across == 0 || up == 0 || across == up) && int_max(across, up) < position->shapes.win;
}

static bool must_give_up(const struct engine *engine, int budget)
{
    return budget <= 0 || engine->stopped || engine->position.ply >= MAX_PLY - 3;
}

/* The attacker's score after the best of the defences, or 0 if one holds. */
static int beat_each(struct engine *engine, struct move_list *defences, attack *go_on, int budget,
                     int undefended)
{
    struct position *position = &engine->position;
    int worst = undefended;
    int unused;

    while (defences->count > 0 && worst > 0) {
        int cell = entry_cell(moves_take_best(defences));
        if (position_forbids(position, cell))
            continue;
        engine_play(engine, cell);
        worst = int_min(worst, go_on(engine, budget, &unused));
        position_take_back(position);
    }
    return worst;
}

/* Plays the threat. Gives 0 if it turns out to be none. */
static int try_threat(struct engine *engine, int cell, attack *go_on, int budget)
{
    struct position *position = &engine->position;
    const int attacker = position->side;
    struct move_list defences;
    struct point_set points;
    int score = 0;

    if (position_forbids(position, cell))
        return 0;
    engine_play(engine, cell);
    if (position_count(position, !attacker, THREAT_FIVE)) {
        score = 0;
    } else if (position_count(position, attacker, THREAT_FIVE)) {
        moves_against_five(position, &defences);
        score = beat_each(engine, &defences, go_on, budget, SCORE_WIN - position->ply - 2);
    } else if (position_count(position, attacker, THREAT_OPEN_FOUR) &&
               !position_count(position, !attacker, THREAT_OPEN_FOUR)) {
        moves_choose_points(position, &points);
        moves_rate(&engine->model, position, &points, &defences);
        score = beat_each(engine, &defences, go_on, budget, SCORE_WIN - position->ply - 4);
    }
    position_take_back(position);
    return score;
}

static int attack_by_fours(struct engine *engine, int budget, int *found)
{
    struct position *position = &engine->position;
    const int side = position->side;
    const int previous = budget == MAX_FOURS ? NO_CELL : position->now->before_last;
    /* White can win with a bare four, if Black may not block it. */
    const enum threat least = position->shapes.rule->bans_black ? THREAT_FOUR : THREAT_FOUR_PLUS;
    int score = forcing_win_at_sight(position);

    if (score || must_give_up(engine, budget) || !position_has_four_to_make(position, side))
        return score;
    if (position_count(position, !side, THREAT_FIVE)) {
        *found = moves_find(position, !side, THREAT_FIVE);
        return position_threat(position, side, *found) >= THREAT_FOUR
                   ? try_threat(engine, *found, attack_by_fours, budget - 1)
                   : 0;
    }
    EACH_CELL (cell, &position->now->fours[side], position->size) {
        enum threat threat = position_threat(position, side, cell);
        if (threat < least || (threat < THREAT_FOUR_THREE && previous != NO_CELL &&
                               !share_a_line(position, previous, cell)))
            continue;
        score = try_threat(engine, cell, attack_by_fours, budget - 1);
        *found = cell;
        if (score)
            return score;
    }
    return 0;
}

int forcing_win_by_fours(struct engine *engine)
{
    int unused;

    return attack_by_fours(engine, MAX_FOURS, &unused);
}

static void list_threats(const struct engine *engine, struct move_list *list)
{
    const struct position *position = &engine->position;
    struct point_set points;
    struct point_set threats = {0};

    moves_choose_points(position, &points);
    EACH_CELL (cell, &points, position->size)
        if (position_threat(position, position->side, cell) >= THREAT_THREE)
            point_set_add(&threats, cell_point(cell));
    moves_rate(&engine->model, position, &threats, list);
}

static int attack_by_threes(struct engine *engine, int budget, int *found);

static int try_each_threat(struct engine *engine, int budget, int *found)
{
    struct position *position = &engine->position;
    struct move_list threats;
    int score = 0;

    if (position_count(position, !position->side, THREAT_FIVE)) {
        /* The block costs no time if the attacker's own three still stands. */
        *found = moves_find(position, !position->side, THREAT_FIVE);
        return try_threat(engine, *found, attack_by_threes, budget);
    }
    list_threats(engine, &threats);
    for (int tried = 0; !score && threats.count > 0 && tried < MAX_ATTACKS; tried++) {
        *found = entry_cell(moves_take_best(&threats));
        score = try_threat(engine, *found, attack_by_threes, budget - THREE_COST - tried / 2);
    }
    return score;
}

static int attack_by_threes(struct engine *engine, int budget, int *found)
{
    const struct position *position = &engine->position;
    const uint64_t hash = position->now->hash ^ ATTACK_KEY;
    int score = attack_by_fours(engine, MAX_FOURS, found);

    if (score || must_give_up(engine, budget))
        return score;
    const struct finding *known = findings_look_up(&engine->findings, hash);
    if (known && (known->score > 0 || known->depth >= budget)) {
        *found = known->cell;
        return known->score > 0 ? known->score - position->ply : 0;
    }
    *found = NO_CELL;
    score = try_each_threat(engine, budget, found);
    if (!engine->stopped)
        findings_store(&engine->findings, hash,
                       (struct finding){.score = (int16_t)(score ? score + position->ply : 0),
                                        .cell = (int16_t)*found,
                                        .depth = (int16_t)budget,
                                        .bound = BOUND_EXACT});
    return score;
}

int forcing_win_by_threes(struct engine *engine, int threes, int *cell)
{
    *cell = NO_CELL;
    return attack_by_threes(engine, threes * THREE_COST, cell);
}
