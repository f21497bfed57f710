/* The best few stones of a position, each with its score and its line, for a study board. */
#ifndef ENGINE_CANDIDATES_H
#define ENGINE_CANDIDATES_H

#include "common/analysis/question.h"
#include "engine/think.h"

/* They are searched together. The first is also the answer's move. The table keeps what
 * has been found, so asking again with more time goes on from there. */
void candidates_list(struct engine *engine, const struct question *question, struct effort effort,
                     struct point_set legal, struct answer *answer);

#endif
