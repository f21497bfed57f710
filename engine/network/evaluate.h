/* What a position is worth to the side to move, without looking ahead. */
#ifndef ENGINE_EVALUATE_H
#define ENGINE_EVALUATE_H

#include "engine/network/weights.h"
#include "engine/position.h"

enum { EVALUATION_MAX = 3000 };

int evaluate(const struct model *model, const struct position *position);

/* Whether this processor has AVX2. The portable code gives the same values. */
bool evaluate_can_use_vectors(void);

#endif
