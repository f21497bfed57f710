/* Which moves are worth trying, and in what order. Forbidden points are left in: asking about each
 * is dear, and most are never reached. */
#ifndef ENGINE_MOVES_H
#define ENGINE_MOVES_H

#include "engine/network/model.h"

/* Each is a prior and a cell in one number, so that the largest is the best. */
struct move_list {
    int32_t entries[BOARD_MAX_POINTS];
    int count;
};

enum { ENTRY_CELLS = 1024 };

static inline int entry_cell(int32_t entry)
{
    return (int)((uint32_t)entry % ENTRY_CELLS);
}

static inline int entry_prior(int32_t entry)
{
    return (entry - entry_cell(entry)) / ENTRY_CELLS;
}

enum pressure moves_pressure(const struct position *position);
/* The class of the distance between two cells. `from` may be NO_CELL. */
int moves_offset(int from, int to);
/* The prior of a move if its point were `spot`, and nothing were threatened. */
int moves_prior(const struct model *model, const struct position *position, int cell,
                struct spot spot);

/* The first point with that threat, from THREAT_FOUR up, or NO_CELL. */
int moves_find(const struct position *position, int side, enum threat threat);
/* Every move that may stop the waiting side's five. */
void moves_against_five(struct position *position, struct move_list *list);
/* With no five threatened: the points near the stones or, against an open three, only the blocks
 * and the mover's fours. */
void moves_choose_points(const struct position *position, struct point_set *points);
void moves_rate(const struct model *model, const struct position *position,
                const struct point_set *points, struct move_list *list);
/* Removes the best of a list that is not empty. */
int32_t moves_take_best(struct move_list *list);

#endif
