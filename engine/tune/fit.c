/* Gradient descent by Adam. */
#include <math.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "engine/tune/tune.h"

enum { BATCH = 512, HELD_OUT_SHARE = 40 };

static const float first_rate = 0.003F;
static const float decay = 0.02F;

struct fitter {
    struct network network;
    float momentum[WEIGHT_COUNT], variance[WEIGHT_COUNT];
    int64_t step, steps;
    uint64_t random;
};

static void take_step(struct fitter *fitter)
{
    float *weights = fitter->network.weights.all;
    float step = (float)++fitter->step;
    float rate = first_rate * (1 - step / (float)(fitter->steps + 1)) * fminf(step / 100, 1);
    float unbias = 1 / (1 - powf(0.999F, step));

    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float gradient = fitter->network.gradient.all[i] / BATCH;
        fitter->momentum[i] += 0.1F * (gradient - fitter->momentum[i]);
        fitter->variance[i] += 0.001F * (gradient * gradient - fitter->variance[i]);
        weights[i] -= rate * (fitter->momentum[i] / (sqrtf(fitter->variance[i] * unbias) + 1e-5F) +
                              decay * weights[i]);
    }
    fractions_clamp(&fitter->network.weights);
}

static void add_sample(struct network *network, const struct samples *samples, size_t index)
{
    const struct sample *sample = samples_at(samples, index);

    gradient_add(network, sample, samples_points(samples, sample));
}

static void report_losses(struct network *network, const char *what)
{
    (void)fprintf(stderr, "%s: value %.4f, move %.4f\n", what,
                  network->value_loss / (double)int64_max((int64_t)network->values, 1),
                  network->move_loss / (double)int64_max((int64_t)network->moves, 1));
    network->value_loss = network->move_loss = 0;
    network->values = network->moves = 0;
}

/* The last games are never learnt from, so their losses show whether the fit is real. */
static void report_held_out(struct network *network, const struct samples *samples, size_t first)
{
    gradient_begin(network);
    for (size_t i = first; i < samples->count; i++)
        add_sample(network, samples, i);
    report_losses(network, "  held out");
}

bool fit(union flat_fractions *weights, const struct samples *samples, int64_t epochs)
{
    struct fitter *fitter = calloc(1, sizeof *fitter);
    size_t learnt = samples->count - samples->count / HELD_OUT_SHARE;

    if (!fitter)
        return false;
    struct network *network = &fitter->network;
    network->weights = *weights;
    blends_list_parts(network->parts);
    fitter->steps = epochs * (int64_t)(learnt / BATCH + 1);
    (void)fprintf(stderr, "Fitting to %zu positions.\n", learnt);
    report_held_out(network, samples, learnt);
    while (fitter->step < fitter->steps) {
        gradient_begin(network);
        for (int i = 0; i < BATCH; i++)
            add_sample(network, samples, random_next(&fitter->random) % learnt);
        gradient_finish(network);
        take_step(fitter);
    }
    report_losses(network, "  learnt from");
    report_held_out(network, samples, learnt);
    *weights = network->weights;
    free(fitter);
    return true;
}
