/* Gradient descent by Adam. */
#include <math.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "engine/tune/tune.h"

enum {
    BATCH = 1024,
    STRIDE = 5, /* between the positions that a batch takes from one game */
    HELD_OUT_SHARE = 100,
    WARM_UP_STEPS = 100,
};

static const float first_rate = 0.004F;
static const float decay = 0.02F;

struct fitter {
    struct fitting fitting;
    const struct subject *subject;
    float momentum[WEIGHT_COUNT], variance[WEIGHT_COUNT];
    int64_t step, steps;
    uint64_t random;
};

void fit_blame_moves(struct fitting *fitting, float *odds, int count, int chosen)
{
    float best = odds[chosen];
    float total = 0;

    for (int i = 0; i < count; i++)
        best = fmaxf(best, odds[i]);
    for (int i = 0; i < count; i++) {
        odds[i] = expf(fmaxf(odds[i] - best, -30));
        total += odds[i];
    }
    for (int i = 0; i < count; i++)
        odds[i] /= total;
    fitting->move_loss -= logf(odds[chosen]);
    fitting->moves++;
    odds[chosen] -= 1;
}

static void take_step(struct fitter *fitter)
{
    float *weights = fitter->fitting.weights.all;
    float *gradients = fitter->fitting.gradient.all;
    float step = (float)++fitter->step;
    float rate =
        first_rate * (1 - step / (float)(fitter->steps + 1)) * fminf(step / WARM_UP_STEPS, 1);
    float unbias = 1 / (1 - powf(0.999F, step));

    for (size_t i = fitter->subject->first; i < fitter->subject->end; i++) {
        float gradient = gradients[i] / BATCH;
        gradients[i] = 0;
        fitter->momentum[i] += 0.1F * (gradient - fitter->momentum[i]);
        fitter->variance[i] += 0.001F * (gradient * gradient - fitter->variance[i]);
        weights[i] -= rate * (fitter->momentum[i] / (sqrtf(fitter->variance[i] * unbias) + 1e-5F) +
                              decay * weights[i]);
    }
    fractions_clamp(&fitter->fitting.weights);
}

/* Of the first games, or the last. */
static void report_losses(struct fitter *fitter, const struct games *games, size_t first,
                          const char *what)
{
    struct fitting *fitting = &fitter->fitting;

    fitting->value_loss = fitting->move_loss = 0;
    fitting->values = fitting->moves = 0;
    fitter->subject->begin_batch(fitting);
    for (size_t i = first; i < first + games->count / HELD_OUT_SHARE; i++)
        games_replay(games, i, 0, 1, (struct learner){fitter->subject->learn, fitting});
    fitter->subject->finish_batch(fitting);
    memset(&fitting->gradient, 0, sizeof fitting->gradient);
    (void)fprintf(stderr, "  %s: value %.4f, move %.4f\n", what,
                  fitting->value_loss / (double)int64_max(fitting->values, 1),
                  fitting->move_loss / (double)int64_max(fitting->moves, 1));
}

static void learn_batch(struct fitter *fitter, const struct games *games, size_t learnt)
{
    const struct learner learner = {fitter->subject->learn, &fitter->fitting};

    fitter->subject->begin_batch(&fitter->fitting);
    for (int seen = 0; seen < BATCH;) {
        size_t index = (size_t)(random_next(&fitter->random) % learnt);
        seen += games_replay(games, index, random_below(&fitter->random, STRIDE), STRIDE, learner);
    }
    fitter->subject->finish_batch(&fitter->fitting);
    take_step(fitter);
}

bool fit(union flat_fractions *weights, const struct subject *subject, const struct games *games,
         int64_t epochs)
{
    struct fitter *fitter = aligned_alloc(_Alignof(struct fitter), sizeof *fitter);
    /* The last games are never learnt from, so their losses show whether the fit is real. */
    const size_t held_out = games->count / HELD_OUT_SHARE;
    const size_t learnt = games->count - held_out;

    if (!fitter)
        return false;
    memset(fitter, 0, sizeof *fitter);
    fitter->subject = subject;
    fitter->fitting.weights = *weights;
    fitter->fitting.model = games->stable->engines[0]->model;
    blends_list_parts(fitter->fitting.parts);
    fitter->steps = epochs * (int64_t)(games->positions / BATCH + 1);
    (void)fprintf(stderr, "Fitting to %zu positions.\n", games->positions);
    report_losses(fitter, games, learnt, "before");
    while (fitter->step < fitter->steps)
        learn_batch(fitter, games, learnt);
    report_losses(fitter, games, learnt - held_out, "learnt from");
    report_losses(fitter, games, learnt, "held out");
    *weights = fitter->fitting.weights;
    free(fitter);
    return true;
}
