/* scripts/tune.sh runs these steps in turn. */
#include <stdlib.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "engine/tune/tune.h"

enum { MAX_NUMBERS = 3 };

static union flat_fractions weights;

static bool is_at_most(const char *name, int64_t number, int most)
{
    if (number > most)
        (void)fprintf(stderr, "tune: %s is a number from 1 to %d\n", name, most);
    return number <= most;
}

static bool print_blank(struct stable *stable, const int64_t *numbers)
{
    (void)stable;
    (void)numbers;
    fractions_make_blank(&weights);
    return fractions_print(&weights);
}

static bool play(struct stable *stable, const int64_t *numbers)
{
    enum { OPENING_MAX_SCORE = 250, OPENING_SHARE = 8 };
    uint64_t random = random_mix((uint64_t)numbers[0]);
    const int64_t nodes = numbers[2];

    for (int64_t i = 0; i < numbers[1]; i++) {
        struct self_game game = selfplay_blank_game(i);
        struct engine *engine = stable->engines[game.rule];
        selfplay_open(&game, engine, nodes / OPENING_SHARE + 1, OPENING_MAX_SCORE, &random);
        selfplay_finish(&game, (struct engine *[]){engine, engine}, nodes, &random);
        if (!selfplay_print(&game, stdout))
            return false;
    }
    return true;
}

static bool refit(struct stable *stable, const struct subject *subject, int64_t epochs,
                  int64_t hindsight_percent)
{
    struct games games = {.stable = stable, .hindsight = (float)hindsight_percent / 100};

    fractions_from(&weights, &fitted.named);
    bool ok = games_read(&games, stdin) && fit(&weights, subject, &games, epochs) &&
              fractions_print(&weights);
    games_free(&games);
    return ok;
}

static bool fit_priors(struct stable *stable, const int64_t *numbers)
{
    return refit(stable, &priors_subject, numbers[0], 0);
}

static bool fit_network(struct stable *stable, const int64_t *numbers)
{
    return is_at_most("HINDSIGHT", numbers[1], 100) &&
           refit(stable, &network_subject, numbers[0], numbers[1]);
}

static struct duel_terms terms_of(const int64_t *numbers)
{
    return (struct duel_terms){(uint64_t)numbers[0], numbers[1], numbers[2], stderr};
}

static bool tune_margins(struct stable *stable, const int64_t *numbers)
{
    const struct duel_terms terms = terms_of(numbers);

    return duel_tune_margins(stable, &terms);
}

static bool test_margins(struct stable *stable, const int64_t *numbers)
{
    const struct duel_terms terms = terms_of(numbers);

    return duel_test_margins(stable, &terms);
}

/* For matches, in c-gomoku-cli's notation "pos". */
static bool print_openings(struct stable *stable, const int64_t *numbers)
{
    enum { SIZE = 15, NODES = 300 * 1000, MAX_SCORE = 50 };
    uint64_t random = random_mix((uint64_t)numbers[0]);
    bool ok = is_at_most("RULE", numbers[2], RULE_RENJU + 1);

    for (int64_t i = 0; ok && i < numbers[1]; i++) {
        struct self_game game = {(enum rule)(numbers[2] - 1), SIZE, .count = 0};
        selfplay_open(&game, stable->engines[game.rule], NODES, MAX_SCORE, &random);
        for (int j = 0; j < game.count; j++)
            ok = ok && fputs(point_name(cell_point(game.stones[j].played)).text, stdout) >= 0;
        ok = ok && putchar('\n') != EOF;
    }
    return ok;
}

static const struct step {
    const char *name, *arguments, *purpose;
    int count;
    bool (*run)(struct stable *stable, const int64_t *numbers);
} steps[] = {
    {"blank", "", "print weights that know nothing", 0, print_blank},
    {"play", "SEED GAMES NODES", "print games, played with the built-in weights", 3, play},
    {"priors", "EPOCHS", "read games, and print weights with better tables of priors", 1,
     fit_priors},
    {"fit", "EPOCHS HINDSIGHT", "read games, and print weights with a better network", 2,
     fit_network},
    {"margins", "SEED PAIRS NODES", "print better margins, and the games on standard error", 3,
     tune_margins},
    {"test", "SEED PAIRS NODES", "read margins, and test them in games against the built-in ones",
     3, test_margins},
    {"openings", "SEED COUNT RULE",
     "print even openings for rule 1 (freestyle), 2 (standard) or 3 (renju)", 3, print_openings},
};

static const struct step *find_step(int argc, char *argv[], int64_t *numbers)
{
    for (const struct step *step = steps; step < steps + COUNT_OF(steps); step++) {
        bool fits = argc == 2 + step->count && strcmp(argv[1], step->name) == 0;
        for (int i = 0; fits && i < step->count; i++)
            fits = text_to_number(argv[2 + i], 1, INT32_MAX, &numbers[i]);
        if (fits)
            return step;
    }
    return NULL;
}

int main(int argc, char *argv[])
{
    int64_t numbers[MAX_NUMBERS];
    const struct step *step = find_step(argc, argv, numbers);
    struct stable stable = {0};

    if (!step) {
        for (step = steps; step < steps + COUNT_OF(steps); step++)
            (void)fprintf(stderr, "tune %-8s %-16s  %s\n", step->name, step->arguments,
                          step->purpose);
        return EXIT_USAGE;
    }
    bool ok = stable_fill(&stable) && step->run(&stable, numbers) && fflush(stdout) == 0;
    if (!ok)
        (void)fputs("tune: out of memory, or bad input or output\n", stderr);
    stable_free(&stable);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
