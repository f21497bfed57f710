/* The numbers that are fitted to self-play, and the tables that the search makes of them.
 *
 * The value of a position comes from a small network. Each point near the stones gives FEATURES
 * numbers, from the two sides' blends there. Their sums and their maxima over the board feed one
 * hidden layer. A move's prior, which orders and prunes, is a sum of table entries.
 *
 * Only the parts of blends are fitted, so that rare blends learn from common ones. All is in whole
 * numbers, so that every machine searches the same nodes. */
#ifndef ENGINE_WEIGHTS_H
#define ENGINE_WEIGHTS_H

#include "common/analysis/score.h"
#include "engine/threat.h"

enum {
    FEATURES = 32,
    POOLED = 2 * FEATURES,
    HIDDEN = 16,
    OFFSET_REACH = 5,
    OFFSET_COUNT = (OFFSET_REACH + 1) * (OFFSET_REACH + 2) / 2,

    /* What stands for 1.0. */
    FEATURE_ONE = 256,
    LAYER_ONE = 512,
    PRIOR_ONE = 64, /* in the natural logarithm of a move's odds */

    /* These keep every sum within its type. */
    FEATURE_MAX = 4 * FEATURE_ONE - 1,
    SUM_DIVISOR = 8,
    POOLED_MAX = 32 * FEATURE_ONE - 1,
    LAYER_WEIGHT_MAX = 4 * LAYER_ONE,
};

enum { MOVER, WAITER, ROLES };

/* The worst that the waiting side threatens. Each has priors of its own. */
enum pressure {
    PRESSURE_NONE,
    PRESSURE_DOUBLE_THREE,
    PRESSURE_FOUR_THREE,
    PRESSURE_OPEN_FOUR,
    PRESSURES
};

/* One declaration serves the engine's whole numbers and the tuner's fractions. */
#define WEIGHT_FIELDS(type)                                                                        \
    type part_features[ROLES][PART_COUNT][FEATURES];                                               \
    type hidden[HIDDEN][POOLED];                                                                   \
    type hidden_bias[HIDDEN];                                                                      \
    type output[HIDDEN];                                                                           \
    type output_bias[1];                                                                           \
    type part_priors[PRESSURES][ROLES][PART_COUNT];                                                \
    type threat_priors[PRESSURES][THREAT_COUNT][THREAT_COUNT]; /* the mover's, the waiter's */     \
    type offset_priors[PRESSURES][ROLES][THREAT_COUNT][OFFSET_COUNT] /* from a side's last move */

struct weights {
    WEIGHT_FIELDS(int16_t);
};

enum { WEIGHT_COUNT = sizeof(struct weights) / sizeof(int16_t) };

union flat_weights {
    struct weights named;
    int16_t all[WEIGHT_COUNT];
};

extern const union flat_weights fitted;

struct model {
    _Alignas(64) int16_t features[ROLES][BLEND_COUNT][FEATURES];
    int16_t priors[PRESSURES][ROLES][BLEND_COUNT];
    const struct weights *weights;
    bool uses_vectors;
};

void model_init(struct model *model, const struct weights *weights);

#endif
