/* The numbers that are fitted to self-play.
 *
 * The network looks at each empty point where either side would make an open two or better.
 *  1. The two sides' blends there, and the stones on its eight rays, give it two sets of CHANNELS
 *     features: what it says, and the start of what it concludes.
 *  2. What it says goes to the other points of its four lines, through gates that depend on the
 *     shapes along each line, and to its eight neighbours. What it hears completes its conclusion.
 *  3. The sums and the maxima of all features feed two hidden layers, which give the value, and
 *     the doubt: how far from it a search is likely to come out.
 *  4. The first of those layers also decides what is wanted of a move. How well a point's features
 *     match that is added to its prior.
 *
 * A prior starts as a sum of table entries, which is all that the solver and the lowest levels use.
 *
 * Only the parts of blends are fitted, so that rare blends learn from common ones. All is in whole
 * numbers, so that every machine searches the same nodes. */
#ifndef ENGINE_NETWORK_WEIGHTS_H
#define ENGINE_NETWORK_WEIGHTS_H

#include "engine/position.h"

enum {
    CHANNELS = 16,
    FEATURES = 2 * CHANNELS,
    POOLED = 2 * FEATURES,
    FIRST_UNITS = 32,
    SECOND_UNITS = 16,
    SHAPE_PAIRS = 1 << 2 * SHAPE_BITS,
    OFFSET_REACH = 5,
    OFFSET_COUNT = (OFFSET_REACH + 1) * (OFFSET_REACH + 2) / 2,

    /* What stands for 1.0. */
    FEATURE_ONE = 256, /* also in what is pooled, and in the hidden units */
    LAYER_ONE = 512,
    GATE_ONE = 1 << 15,
    PRIOR_ONE = 64, /* in the natural logarithm of a move's odds */

    /* These keep the layers' sums within their types. A pooled sum stops at UINT16_MAX, which many
     * scattered stones can reach. What a point hears is kept small only by the fitted gates. */
    FEATURE_MAX = 4 * FEATURE_ONE - 1,
    UNIT_MAX = 32 * FEATURE_ONE - 1,
    LAYER_WEIGHT_MAX = 4 * LAYER_ONE,
    SUM_SHIFT = 4,

    HEARD_GAIN = 2, /* since no gate can be above 1 */
};

enum { MOVER, WAITER, ROLES };
enum { SAID, CONCLUDED };
enum { VALUE, DOUBT, OUTPUTS };
enum { STRAIGHT, DIAGONAL, SLANTS };

/* How the rules treat the side to move. */
enum stance { STANCE_FREESTYLE, STANCE_EXACT, STANCE_RENJU_BLACK, STANCE_RENJU_WHITE, STANCES };

/* The worst that the waiting side threatens. Each has priors of its own. */
enum pressure {
    PRESSURE_NONE,
    PRESSURE_DOUBLE_THREE,
    PRESSURE_FOUR_THREE,
    PRESSURE_OPEN_FOUR,
    PRESSURES
};

/* One declaration serves the engine's whole numbers and the tuner's fractions. The parts of any
 * other stance are added to those of freestyle. Pairs and rays have the mover in their low bits. */
#define WEIGHT_FIELDS(type)                                                                        \
    type part_features[STANCES][ROLES][PART_COUNT][FEATURES];                                      \
    type ray_features[SLANTS][RAY_COUNT][FEATURES];                                                \
    type first_bias[STANCES][FIRST_UNITS];                                                         \
    type second_bias[SECOND_UNITS];                                                                \
    type wish_bias[PRESSURES][FEATURES];                                                           \
    type gates[SLANTS][SHAPE_PAIRS][FEATURES]; /* for saying, and for hearing */                   \
    type neighbour_gates[SLANTS][CHANNELS];                                                        \
    type first[FIRST_UNITS][POOLED];                                                               \
    type second[SECOND_UNITS][FIRST_UNITS];                                                        \
    type wish[FEATURES][FIRST_UNITS];                                                              \
    type outputs[OUTPUTS][SECOND_UNITS];                                                           \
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

#endif
