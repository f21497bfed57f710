#include "engine/network/model.h"

#include <stdlib.h>
#include <string.h>

#include "engine/network/inputs.h"

static void add_features(int16_t *restrict to, const int16_t *restrict from)
{
    for (int i = 0; i < FEATURES; i++)
        to[i] = (int16_t)(to[i] + from[i]);
}

static void add_part(struct model *model, int role, int blend, int part)
{
    const struct weights *weights = model->weights;

    for (int stance = 0; stance < STANCES; stance++) {
        int16_t *features = model->blend_features[stance][role][blend];
        add_features(features, weights->part_features[STANCE_FREESTYLE][role][part]);
        if (stance != STANCE_FREESTYLE)
            add_features(features, weights->part_features[stance][role][part]);
    }
    for (int pressure = 0; pressure < PRESSURES; pressure++) {
        int16_t *prior = &model->priors[pressure][role][blend];
        *prior = (int16_t)(*prior + weights->part_priors[pressure][role][part]);
    }
}

_Static_assert((int)RAY_COUNT == (int)SHAPE_PAIRS, "one loop serves both");

static void arrange_by_side(struct model *model, int side, int slant)
{
    for (unsigned i = 0; i < RAY_COUNT; i++) {
        unsigned seen = as_mover_sees(i, side);
        memcpy(model->ray_features[side][slant][i], model->weights->ray_features[slant][seen],
               sizeof(int16_t[FEATURES]));
        memcpy(model->gates[side][slant][i], model->weights->gates[slant][seen],
               sizeof(int16_t[FEATURES]));
    }
}

int offset_class(int across, int up)
{
    int longer = int_min(int_max(abs(across), abs(up)), OFFSET_REACH);

    return longer * (longer + 1) / 2 + int_min(int_min(abs(across), abs(up)), OFFSET_REACH);
}

static void classify_offsets(struct model *model)
{
    memset(model->far_offsets, OFFSET_COUNT - 1, sizeof model->far_offsets);
    for (int up = 1 - BOARD_MAX_SIZE; up < BOARD_MAX_SIZE; up++)
        for (int across = 1 - BOARD_MAX_SIZE; across < BOARD_MAX_SIZE; across++)
            model->offsets[OFFSET_SPAN + up * OFFSET_STRIDE + across] =
                (uint8_t)offset_class(across, up);
}

void model_init(struct model *model, const struct weights *weights, const struct kernel *kernel)
{
    uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND];

    memset(model, 0, sizeof *model);
    model->weights = weights;
    model->kernel = kernel;
    model->margins = tuned_margins;
    classify_offsets(model);
    blends_list_parts(parts);
    for (int role = 0; role < ROLES; role++)
        for (int blend = 0; blend < BLEND_COUNT; blend++)
            for (int i = 0; i < PARTS_PER_BLEND; i++)
                add_part(model, role, blend, parts[blend][i]);
    for (int side = 0; side < 2; side++)
        for (int slant = 0; slant < SLANTS; slant++)
            arrange_by_side(model, side, slant);
}
