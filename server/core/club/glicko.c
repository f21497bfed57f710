#include "server/core/club/glicko.h"

#include <math.h>

static const double START_VALUE = 1500;
static const double START_DEVIATION = 350;
static const double START_VOLATILITY = 0.06;
static const double TAU = 0.5;
static const double SCALE = 173.7178; /* from the paper's internal scale to that of Elo */
static const double LEAD_MAX = 20; /* so that no result is ever certain, which would divide by 0 */
static const double TOLERANCE = 0.000001;

/* On the internal scale. The paper calls these phi, sigma, v and delta. */
struct period {
    double deviation, volatility, variance, improvement;
};

struct rating glicko_start(void)
{
    return (struct rating){START_VALUE, START_DEVIATION, START_VOLATILITY, 0};
}

static double square(double x)
{
    return x * x;
}

/* The paper's f, which is zero where x is the logarithm of the new volatility's square. */
static double misfit(const struct period *period, double x)
{
    double spread = square(period->deviation) + period->variance + exp(x);

    return exp(x) * (square(period->improvement) - spread) / (2 * square(spread)) -
           (x - log(square(period->volatility))) / square(TAU);
}

static double bracket(const struct period *period, double start)
{
    double surprise = square(period->improvement) - square(period->deviation) - period->variance;
    double end = start - TAU;

    if (surprise > 0)
        return log(surprise);
    while (misfit(period, end) < 0)
        end -= TAU;
    return end;
}

/* By the Illinois method. */
static double find_volatility(const struct period *period)
{
    double a = log(square(period->volatility));
    double b = bracket(period, a);
    double at_a = misfit(period, a);
    double at_b = misfit(period, b);

    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a);
        double at_c = misfit(period, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

struct rating glicko_update(struct rating rating, const struct outcome outcomes[], int count)
{
    double information = 0;
    double gain = 0;

    for (int i = 0; i < count; i++) {
        const struct rating *opponent = &outcomes[i].opponent;
        double weight = 1 / sqrt(1 + 3 * square(opponent->deviation / SCALE / M_PI));
        double lead = fmax(fmin((rating.value - opponent->value) / SCALE, LEAD_MAX), -LEAD_MAX);
        double expected = 1 / (1 + exp(-weight * lead));
        information += square(weight) * expected * (1 - expected);
        gain += weight * (outcomes[i].score - expected);
    }
    struct period period = {rating.deviation / SCALE, rating.volatility, 1 / information,
                            gain / information};
    double volatility = find_volatility(&period);
    double deviation = 1 / sqrt(1 / (square(period.deviation) + square(volatility)) + information);
    /* Lopsided games tell so little that it could grow past a newcomer's. */
    deviation = fmin(deviation, START_DEVIATION / SCALE);
    return (struct rating){rating.value + SCALE * square(deviation) * gain, SCALE * deviation,
                           volatility, rating.games + count};
}
