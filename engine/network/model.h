/* The tables that the search makes of the weights. Threads share one. */
#ifndef ENGINE_NETWORK_MODEL_H
#define ENGINE_NETWORK_MODEL_H

#include "engine/margins.h"
#include "engine/network/weights.h"

enum { OFFSET_STRIDE = 2 * ROW_STRIDE, OFFSET_SPAN = BOARD_MAX_SIZE * OFFSET_STRIDE };

struct kernel;

struct model {
    _Alignas(64) int16_t blend_features[STANCES][ROLES][BLEND_COUNT][FEATURES];
    /* By the side to move, so that Black is in the low bits. */
    int16_t ray_features[2][SLANTS][RAY_COUNT][FEATURES];
    int16_t gates[2][SLANTS][SHAPE_PAIRS][FEATURES];
    int16_t priors[PRESSURES][ROLES][BLEND_COUNT];
    /* offset_class by OFFSET_STRIDE * up + across, from -OFFSET_SPAN; and for no move at all. */
    uint8_t offsets[2 * OFFSET_SPAN], far_offsets[OFFSET_SPAN];
    const struct weights *weights;
    const struct kernel *kernel;
    struct margins margins;
};

/* Which of the offset_priors is for a move that far from another. */
int offset_class(int across, int up);
void model_init(struct model *model, const struct weights *weights, const struct kernel *kernel);

#endif
