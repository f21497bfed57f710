#include "engine/forcing.h"

#include <stdlib.h>

#include "engine/moves.h"

enum { MAX_FOURS = 12 };

static int attack(struct engine *engine, int fours_left);

static bool share_a_line(const struct position *position, int a, int b)
{
    int across = abs(cell_point(a).col - cell_point(b).col);
    int up = abs(cell_point(a).row - cell_point(b).row);

    return (across == 0 || up == 0 || across == up) && int_max(across, up) < position->shapes.win;
}

/* The attacker's score after the best block, or 0 if one holds. */
static int try_four(struct engine *engine, int cell, int fours_left)
{
    struct position *position = &engine->position;
    struct move_list blocks;

    if (position_forbids(position, cell))
        return 0;
    engine_play(engine, cell);
    int score =
        position_count(position, position->side, THREAT_FIVE) ? 0 : SCORE_WIN - position->ply - 2;
    moves_against_five(position, &blocks);
    while (blocks.count > 0 && score > 0) {
        int block = entry_cell(moves_take_best(&blocks));
        if (position_forbids(position, block))
            continue;
        engine_play(engine, block);
        score = int_min(score, attack(engine, fours_left - 1));
        position_take_back(position);
    }
    position_take_back(position);
    return score;
}

static int attack(struct engine *engine, int fours_left)
{
    struct position *position = &engine->position;
    const int side = position->side;
    const int previous = fours_left == MAX_FOURS ? NO_CELL : position->now->before_last;
    /* White can win with a bare four, if Black may not block it. */
    const enum threat least = position->shapes.rule->bans_black ? THREAT_FOUR : THREAT_FOUR_PLUS;
    int score = forcing_win_at_sight(position);

    if (score || fours_left == 0 || engine->stopped || position->ply >= MAX_PLY - 3 ||
        !position_has_four_to_make(position, side))
        return score;
    if (position_count(position, !side, THREAT_FIVE)) {
        int block = moves_find(position, !side, THREAT_FIVE);
        return position_threat(position, side, block) >= THREAT_FOUR
                   ? try_four(engine, block, fours_left)
                   : 0;
    }
    EACH_CELL (cell, &position->now->fours[side], position->size) {
        enum threat threat = position_threat(position, side, cell);
        if (threat < least || (threat < THREAT_FOUR_THREE && previous != NO_CELL &&
                               !share_a_line(position, previous, cell)))
            continue;
        score = try_four(engine, cell, fours_left);
        if (score)
            return score;
    }
    return 0;
}

int forcing_win_by_fours(struct engine *engine)
{
    return attack(engine, MAX_FOURS);
}
