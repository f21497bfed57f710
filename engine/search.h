/* Alpha-beta below the root. */
#ifndef ENGINE_SEARCH_H
#define ENGINE_SEARCH_H

#include "engine/engine.h"

/* The score for the side to move, which is exact only inside the window. It means nothing once the
 * engine has stopped. A forced win or loss holds against every move near the stones: nothing is
 * pruned while all that has been tried loses. */
int search(struct engine *engine, int alpha, int beta, int depth);

#endif
