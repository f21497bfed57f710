/* Analysis of the engine's position: the best few moves, and the play that it expects from each. */
#ifndef ENGINE_ANALYSIS_LINES_H
#define ENGINE_ANALYSIS_LINES_H

#include "engine/think.h"

/* The allowed points that are near the stones, or within `reach` of one. If there is none, all that
 * are allowed. */
struct point_set lines_near_points(const struct position *position, struct point_set allowed,
                                   int reach);
/* The same, but only the answers to a threat if any of those is allowed. */
struct point_set lines_urgent_points(struct position *position, struct point_set allowed,
                                     int reach);

/* Fills in the effort's ranking at full strength, from the effort's `among`. Neither may be NULL.
 */
void lines_rank(struct engine *engine, struct effort effort);
/* The choice and the moves that should follow. Returns how many. A search that is under way goes on
 * unharmed. */
int lines_follow(struct engine *engine, struct choice choice, struct point moves[], int capacity);

#endif
