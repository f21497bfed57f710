/* Games between two sets of margins: to tune them, and to test a change. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "engine/tune/tune.h"

enum {
    OPENING_MAX_SCORE = 120,
    OPENING_SHARE = 4,
    /* As long as three moves. If it were free, margins that evaluate more would win unfairly. */
    EVALUATION_COST = 3,
};

static const struct dial {
    const char *name;
    size_t offset;
    int step, least;
} dials[] = {
#define DESCRIBE(name, step, least) {#name, offsetof(struct margins, name), step, least},
    EACH_MARGIN(DESCRIBE)
#undef DESCRIBE
};

enum { DIAL_COUNT = COUNT_OF(dials) };

struct duel {
    struct stable *first, second;
    struct margins margins[2];
    int64_t nodes, pairs;
    uint64_t random;
    FILE *games;
    bool failed;
};

static int *setting(struct margins *margins, const struct dial *dial)
{
    return (int *)(void *)((char *)margins + dial->offset);
}

/* One opening, with each colour. Returns the first player's wins less its losses. */
static int play_pair(struct duel *duel)
{
    struct self_game opening = selfplay_blank_game(duel->pairs++);
    struct engine *players[] = {duel->first->engines[opening.rule],
                                duel->second.engines[opening.rule]};
    int lead = 0;

    for (int i = 0; i < 2; i++) {
        players[i]->model->margins = duel->margins[i];
        players[i]->evaluation_cost = EVALUATION_COST;
    }
    selfplay_open(&opening, players[duel->pairs % 2], duel->nodes / OPENING_SHARE + 1,
                  OPENING_MAX_SCORE, &duel->random);
    for (int black = 0; black < 2; black++) {
        struct self_game game = opening;
        int result = selfplay_finish(&game, (struct engine *[]){players[black], players[!black]},
                                     duel->nodes, NULL);
        lead += black == 0 ? result : -result;
        duel->failed |= !selfplay_print(&game, duel->games);
    }
    return lead;
}

static struct duel begin(struct stable *stable, const struct duel_terms *terms)
{
    const struct margins *own = &stable->engines[0]->model->margins;
    struct duel duel = {stable, .margins = {*own, *own}, .nodes = terms->nodes,
                        .random = random_mix(terms->seed), .games = terms->games};

    duel.failed = !stable_fill(&duel.second);
    return duel;
}

static bool print_margins(const double *values, FILE *out)
{
    bool ok = fputs("/* Made by \"make tune\". */\n#include \"engine/margins.h\"\n\n"
                    "const struct margins tuned_margins = {\n",
                    out) >= 0;

    for (int i = 0; i < DIAL_COUNT; i++)
        ok = ok && fprintf(out, "    .%s = %ld,\n", dials[i].name, lround(values[i])) > 0;
    return ok && fputs("};\n", out) >= 0;
}

/* Rounds up as often as the fraction says, so that a small move of a value still counts. */
static int round_by_chance(double value, int least, uint64_t *random)
{
    return int_max((int)floor(value + random_fraction(random)), least);
}

/* SPSA: each pair pits all margins a random step one way against a step the other way, and all
 * then move a little towards the winner's. */
bool duel_tune_margins(struct stable *stable, const struct duel_terms *terms)
{
    static const double first_rate = 0.02;
    struct duel duel = begin(stable, terms);
    double values[DIAL_COUNT];
    int steps[DIAL_COUNT];

    for (int i = 0; i < DIAL_COUNT; i++)
        values[i] = *setting(&duel.margins[0], &dials[i]);
    while (duel.pairs < terms->pairs && !duel.failed) {
        double rate = first_rate * (1 - (double)duel.pairs / (double)terms->pairs);
        for (int i = 0; i < DIAL_COUNT; i++) {
            steps[i] = random_below(&duel.random, 2) ? dials[i].step : -dials[i].step;
            for (int side = 0; side < 2; side++)
                *setting(&duel.margins[side], &dials[i]) = round_by_chance(
                    values[i] + (side ? -steps[i] : steps[i]), dials[i].least, &duel.random);
        }
        int lead = play_pair(&duel);
        for (int i = 0; i < DIAL_COUNT; i++)
            values[i] = fmax(values[i] + rate * lead * steps[i], dials[i].least);
    }
    stable_free(&duel.second);
    return !duel.failed && print_margins(values, stdout);
}

static bool take_margin(struct margins *margins, char *line)
{
    char *name = text_trim(line);
    const char *value = text_split(name, '=');
    char *rest = NULL;
    const long number = value ? strtol(value, &rest, 10) : 0;

    if (rest == value || *text_trim(rest + (*rest == ',')))
        return false;
    name = text_trim(name + (*name == '.'));
    for (const struct dial *dial = dials; dial < dials + DIAL_COUNT; dial++) {
        if (strcmp(dial->name, name) == 0 && number >= dial->least && number <= INT16_MAX) {
            *setting(margins, dial) = (int)number;
            return true;
        }
    }
    return false;
}

/* Takes lines "name = value", also as engine/margins.c has them. A slip would waste a long test. */
static bool read_margins(struct margins *margins, FILE *in)
{
    const struct margins before = *margins;
    char line[256];

    for (int number = 1; fgets(line, sizeof line, in); number++) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *text = text_trim(line);
        if (*text && !strchr("/#}", *text) && strstr(text, "const ") != text &&
            !take_margin(margins, line)) {
            (void)fprintf(stderr, "tune: line %d is not one margin with a value in its range\n",
                          number);
            return false;
        }
    }
    if (memcmp(&before, margins, sizeof before) == 0) {
        (void)fputs("tune: these are the built-in margins, so there is nothing to test\n", stderr);
        return false;
    }
    return !ferror(in);
}

static double score_at(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

static double elo_at(double score)
{
    return -400 * log10(1 / fmin(fmax(score, 0.001), 0.999) - 1);
}

/* A sequential probability ratio test, of a gain of 20 Elo against none. It errs one time in 20. */
bool duel_test_margins(struct stable *stable, const struct duel_terms *terms)
{
    enum { MIN_PAIRS = 50 }; /* before the variance can be trusted */
    const double bound = log(19);
    const double hoped = score_at(20);
    struct duel duel = begin(stable, terms);
    double sum = 0;
    double squares = 0;
    double mean = 0.5;
    double variance = 0; /* of the mean */
    double ratio = 0;

    duel.failed = duel.failed || !read_margins(&duel.margins[0], stdin);
    while (duel.pairs < terms->pairs && !duel.failed && fabs(ratio) < bound) {
        double score = 0.5 + play_pair(&duel) / 4.0;
        sum += score;
        squares += score * score;
        mean = sum / (double)duel.pairs;
        variance = fmax(squares / (double)duel.pairs - mean * mean, 0) / (double)duel.pairs;
        if (duel.pairs >= MIN_PAIRS && variance > 1e-9)
            ratio = (hoped - 0.5) * (2 * mean - hoped - 0.5) / (2 * variance);
    }
    stable_free(&duel.second);
    const char *verdict = ratio > 0 ? "it helps" : "it does not help";
    return !duel.failed &&
           printf("%" PRId64 " games: %+.0f Elo (%+.0f to %+.0f), log likelihood ratio %.2f: %s\n",
                  2 * duel.pairs, elo_at(mean), elo_at(mean - 1.96 * sqrt(variance)),
                  elo_at(mean + 1.96 * sqrt(variance)), ratio,
                  fabs(ratio) < bound ? "undecided" : verdict) > 0;
}
