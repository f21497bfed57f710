#include <string.h>

#include "engine/network/evaluate.h"
#include "engine/network/weights.h"

static void add_part(struct model *model, int role, int blend, int part)
{
    const struct weights *weights = model->weights;
    int16_t *features = model->features[role][blend];

    for (int i = 0; i < FEATURES; i++)
        features[i] = (int16_t)(features[i] + weights->part_features[role][part][i]);
    for (int pressure = 0; pressure < PRESSURES; pressure++) {
        int16_t *prior = &model->priors[pressure][role][blend];
        *prior = (int16_t)(*prior + weights->part_priors[pressure][role][part]);
    }
}

void model_init(struct model *model, const struct weights *weights)
{
    uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND];

    memset(model, 0, sizeof *model);
    model->weights = weights;
    model->uses_vectors = evaluate_can_use_vectors();
    blends_list_parts(parts);
    for (int role = 0; role < ROLES; role++)
        for (int blend = 0; blend < BLEND_COUNT; blend++)
            for (int i = 0; i < PARTS_PER_BLEND; i++)
                add_part(model, role, blend, parts[blend][i]);
}
