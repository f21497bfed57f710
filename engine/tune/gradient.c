/* The network of engine/network/weights.h in real numbers, forwards and backwards. */
#include <math.h>

#include "engine/tune/tune.h"

static const float feature_max = (float)FEATURE_MAX / FEATURE_ONE;
static const float pooled_max = (float)POOLED_MAX / FEATURE_ONE;

static void add_features(float *restrict to, const float *restrict from)
{
    for (int i = 0; i < FEATURES; i++)
        to[i] += from[i];
}

void gradient_begin(struct network *network)
{
    const struct fractions *weights = &network->weights.named;

    memset(&network->gradient, 0, sizeof network->gradient);
    memset(&network->blends, 0, sizeof network->blends);
    memset(&network->blend_gradient, 0, sizeof network->blend_gradient);
    for (int i = 0; i < ROLES * BLEND_COUNT * PARTS_PER_BLEND; i++) {
        int role = i / PARTS_PER_BLEND / BLEND_COUNT;
        int blend = i / PARTS_PER_BLEND % BLEND_COUNT;
        int part = network->parts[blend][i % PARTS_PER_BLEND];
        add_features(network->blends.features[role][blend], weights->part_features[role][part]);
        for (int pressure = 0; pressure < PRESSURES; pressure++)
            network->blends.priors[pressure][role][blend] +=
                weights->part_priors[pressure][role][part];
    }
}

void gradient_finish(struct network *network)
{
    struct fractions *gradient = &network->gradient.named;
    const struct blend_tables *blends = &network->blend_gradient;

    for (int i = 0; i < ROLES * BLEND_COUNT * PARTS_PER_BLEND; i++) {
        int role = i / PARTS_PER_BLEND / BLEND_COUNT;
        int blend = i / PARTS_PER_BLEND % BLEND_COUNT;
        int part = network->parts[blend][i % PARTS_PER_BLEND];
        add_features(gradient->part_features[role][part], blends->features[role][blend]);
        for (int pressure = 0; pressure < PRESSURES; pressure++)
            gradient->part_priors[pressure][role][part] += blends->priors[pressure][role][blend];
    }
}

struct pass {
    float features[BOARD_MAX_POINTS][FEATURES];
    float pooled[POOLED], pooled_gradient[POOLED];
};

static void pool(const struct network *network, const struct sample *sample,
                 const struct sample_point *points, struct pass *pass)
{
    float sums[FEATURES] = {0};
    float maxima[FEATURES] = {0};

    for (int at = 0; at < sample->count; at++) {
        const float *own = network->blends.features[MOVER][kind_blend(points[at].kinds[MOVER])];
        const float *other = network->blends.features[WAITER][kind_blend(points[at].kinds[WAITER])];
        for (int i = 0; i < FEATURES; i++) {
            float feature = fminf(fmaxf(own[i] + other[i], 0), feature_max);
            pass->features[at][i] = feature;
            sums[i] += feature;
            maxima[i] = fmaxf(maxima[i], feature);
        }
    }
    for (int i = 0; i < FEATURES; i++) {
        pass->pooled[i] = fminf(sums[i] / SUM_DIVISOR, pooled_max);
        pass->pooled[FEATURES + i] = maxima[i];
    }
}

static void learn_from_outcome(struct network *network, float chance, struct pass *pass)
{
    const struct fractions *weights = &network->weights.named;
    struct fractions *gradient = &network->gradient.named;
    float hidden[HIDDEN];
    float odds = weights->output_bias[0];

    for (int unit = 0; unit < HIDDEN; unit++) {
        float sum = weights->hidden_bias[unit];
        for (int i = 0; i < POOLED; i++)
            sum += weights->hidden[unit][i] * pass->pooled[i];
        hidden[unit] = fmaxf(sum, 0);
        odds += hidden[unit] * weights->output[unit];
    }
    odds = fminf(fmaxf(odds, -30), 30);
    float error = 1 / (1 + expf(-odds)) - chance;
    network->value_loss += log1pf(expf(odds)) - chance * odds;
    network->values++;

    memset(pass->pooled_gradient, 0, sizeof pass->pooled_gradient);
    gradient->output_bias[0] += error;
    for (int unit = 0; unit < HIDDEN; unit++) {
        /* A little leaks through a unit that is off, so that it can come back. */
        float blame = error * weights->output[unit] * (hidden[unit] > 0 ? 1 : 0.01F);
        gradient->output[unit] += error * hidden[unit];
        gradient->hidden_bias[unit] += blame;
        for (int i = 0; i < POOLED; i++) {
            gradient->hidden[unit][i] += blame * pass->pooled[i];
            pass->pooled_gradient[i] += blame * weights->hidden[unit][i];
        }
    }
}

/* Of several points that tie for a maximum, the first takes the blame. */
static void blame_points(struct network *network, const struct sample *sample,
                         const struct sample_point *points, struct pass *pass)
{
    float(*blends)[BLEND_COUNT][FEATURES] = network->blend_gradient.features;
    float *maxima = pass->pooled + FEATURES;

    for (int at = 0; at < sample->count; at++) {
        float blame[FEATURES];
        for (int i = 0; i < FEATURES; i++) {
            float feature = pass->features[at][i];
            float is_largest = (float)(feature == maxima[i]);
            float passes = (float)((feature > 0) & (feature < feature_max));
            blame[i] = passes * (pass->pooled_gradient[i] / SUM_DIVISOR +
                                 is_largest * pass->pooled_gradient[FEATURES + i]);
            maxima[i] += is_largest * feature_max;
        }
        for (int role = 0; role < ROLES; role++)
            add_features(blends[role][kind_blend(points[at].kinds[role])], blame);
    }
}

enum { PRIOR_TERMS = 5 };

static inline void find_terms(struct fractions *weights, struct blend_tables *blends,
                              enum pressure pressure, const struct sample_point *point,
                              float *terms[PRIOR_TERMS])
{
    const uint16_t *kinds = point->kinds;

    for (int role = 0; role < ROLES; role++) {
        terms[role] = &blends->priors[pressure][role][kind_blend(kinds[role])];
        terms[ROLES + role] =
            &weights->offset_priors[pressure][role][kind_threat(kinds[role])][point->offsets[role]];
    }
    terms[PRIOR_TERMS - 1] =
        &weights->threat_priors[pressure][kind_threat(kinds[MOVER])][kind_threat(kinds[WAITER])];
}

static void learn_from_choice(struct network *network, const struct sample *sample,
                              const struct sample_point *points)
{
    float odds[BOARD_MAX_POINTS] = {0};
    float *terms[PRIOR_TERMS];
    float total = 0;

    for (int at = 0; at < sample->count; at++) {
        if (!points[at].is_move)
            continue;
        find_terms(&network->weights.named, &network->blends, sample->pressure, &points[at], terms);
        odds[at] = expf(*terms[0] + *terms[1] + *terms[2] + *terms[3] + *terms[4]);
        total += odds[at];
    }
    network->move_loss -= logf(odds[sample->chosen] / total);
    network->moves++;
    for (int at = 0; at < sample->count; at++) {
        if (!points[at].is_move)
            continue;
        find_terms(&network->gradient.named, &network->blend_gradient, sample->pressure,
                   &points[at], terms);
        for (int i = 0; i < PRIOR_TERMS; i++)
            *terms[i] += odds[at] / total - (float)(at == sample->chosen);
    }
}

void gradient_add(struct network *network, const struct sample *sample,
                  const struct sample_point *points)
{
    struct pass pass;

    pool(network, sample, points, &pass);
    learn_from_outcome(network, sample->chance, &pass);
    blame_points(network, sample, points, &pass);
    if (sample->chosen >= 0)
        learn_from_choice(network, sample, points);
}
