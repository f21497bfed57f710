/* The tables of priors in real numbers, and their gradient. */
#include "engine/tune/tune.h"

enum { TERMS = 5, PART_USES = ROLES * BLEND_COUNT * PARTS_PER_BLEND };

static void begin_batch(struct fitting *fitting)
{
    memset(fitting->blends.priors, 0, sizeof fitting->blends.priors);
    memset(fitting->blend_gradient.priors, 0, sizeof fitting->blend_gradient.priors);
    for (int i = 0; i < PART_USES; i++) {
        int role = i / PARTS_PER_BLEND / BLEND_COUNT;
        int blend = i / PARTS_PER_BLEND % BLEND_COUNT;
        int part = fitting->parts[blend][i % PARTS_PER_BLEND];
        for (int pressure = 0; pressure < PRESSURES; pressure++)
            fitting->blends.priors[pressure][role][blend] +=
                fitting->weights.named.part_priors[pressure][role][part];
    }
}

static void finish_batch(struct fitting *fitting)
{
    for (int i = 0; i < PART_USES; i++) {
        int role = i / PARTS_PER_BLEND / BLEND_COUNT;
        int blend = i / PARTS_PER_BLEND % BLEND_COUNT;
        int part = fitting->parts[blend][i % PARTS_PER_BLEND];
        for (int pressure = 0; pressure < PRESSURES; pressure++)
            fitting->gradient.named.part_priors[pressure][role][part] +=
                fitting->blend_gradient.priors[pressure][role][blend];
    }
}

static inline void find_terms(struct fractions *weights, struct blend_tables *blends,
                              const struct position *position, int cell, float *terms[TERMS])
{
    const enum pressure pressure = moves_pressure(position);
    const uint16_t *by_side = position->spots[cell].kinds;
    const unsigned kinds[ROLES] = {by_side[position->side], by_side[!position->side]};
    const int lasts[ROLES] = {position->now->before_last, position->now->last};

    for (int role = 0; role < ROLES; role++) {
        terms[role] = &blends->priors[pressure][role][kind_blend(kinds[role])];
        terms[ROLES + role] = &weights->offset_priors[pressure][role][kind_threat(kinds[role])]
                                                     [moves_offset(lasts[role], cell)];
    }
    terms[TERMS - 1] =
        &weights->threat_priors[pressure][kind_threat(kinds[MOVER])][kind_threat(kinds[WAITER])];
}

static void learn(void *context, const struct position *position, const struct stone *stone)
{
    struct fitting *fitting = context;
    struct point_set moves;
    float odds[BOARD_MAX_POINTS] = {0};
    float *terms[TERMS];
    int count = 0;
    int chosen = -1;

    moves_choose_points(position, &moves);
    EACH_CELL (cell, &moves, position->size) {
        find_terms(&fitting->weights.named, &fitting->blends, position, cell, terms);
        chosen = cell == stone->chosen ? count : chosen;
        odds[count++] = *terms[0] + *terms[1] + *terms[2] + *terms[3] + *terms[4];
    }
    if (chosen < 0)
        return;
    fit_blame_moves(fitting, odds, count, chosen);
    const float *blame = odds;
    EACH_CELL (cell, &moves, position->size) {
        find_terms(&fitting->gradient.named, &fitting->blend_gradient, position, cell, terms);
        for (int i = 0; i < TERMS; i++)
            *terms[i] += *blame;
        blame++;
    }
}

const struct subject priors_subject = {INDEX_OF(part_priors), WEIGHT_COUNT, begin_batch, learn,
                                       finish_batch};
