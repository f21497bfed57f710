/* The tuner: plays the engine against itself, and fits the weights and the margins to those games.
 *
 * A game is a line: its enum rule, the board's size, then three numbers for each stone: the cell
 * that was played, the cell that the search chose (-1 in the opening), and its score. */
#ifndef ENGINE_TUNE_TUNE_H
#define ENGINE_TUNE_TUNE_H

#include <stdio.h>

#include "common/base/buffer.h"
#include "engine/engine.h"

enum { MAX_GAME_STONES = 100 }; /* later positions are mostly dead draws */

/* An engine for each rule, since a change of rules throws an engine's patterns away. */
struct stable {
    struct engine *engines[RULE_COUNT];
};

/* selfplay.c */
struct self_game {
    enum rule rule;
    int size, count;
    struct {
        int played, chosen, score;
    } stones[MAX_GAME_STONES];
};

/* For a zeroed stable. Free it even after a failure. */
MUST_CHECK bool stable_fill(struct stable *stable);
void stable_free(struct stable *stable);
/* The rules take turns. */
struct self_game selfplay_blank_game(int64_t number);
/* Lays a few stones after which neither side scores above `max_score`, by a search of `nodes`. */
void selfplay_open(struct self_game *game, struct engine *engine, int64_t nodes, int max_score,
                   uint64_t *random);
/* Returns 1, 0 or -1 for Black. Some moves stray from the best, unless `random` is NULL. */
int selfplay_finish(struct self_game *game, struct engine *const sides[2], int64_t nodes,
                    uint64_t *random);
MUST_CHECK bool selfplay_print(const struct self_game *game, FILE *out);

/* games.c: stored games, as positions to learn from. */
struct stone {
    int16_t played;
    int16_t chosen; /* NO_CELL if no move was better than another */
    int16_t score;  /* of the search */
    float chance;   /* of the mover's winning; negative if the search would not evaluate here */
};

struct games {
    struct stable *stable;
    /* How much of a position's target comes from what followed, rather than from its own search. */
    float hindsight;
    struct buffer list, stones; /* arrays */
    size_t count, positions;
};

struct learner {
    void (*learn)(void *context, const struct position *position, const struct stone *stone);
    void *context;
};

MUST_CHECK bool games_read(struct games *games, FILE *file);
void games_free(struct games *games);
/* Shows the learner every `stride`th position from the `first`. Returns their number. */
int games_replay(const struct games *games, size_t index, int first, int stride,
                 struct learner learner);

/* fractions.c: the weights as real numbers. */
struct fractions {
    WEIGHT_FIELDS(float);
};

union flat_fractions {
    _Alignas(64) struct fractions named;
    float all[WEIGHT_COUNT];
};

void fractions_from(union flat_fractions *fractions, const struct weights *weights);
/* A start that knows only that a stronger threat is worth trying first. */
void fractions_make_blank(union flat_fractions *fractions);
/* Keeps each within what the engine's whole numbers can hold. */
void fractions_clamp(union flat_fractions *fractions);
/* As the source of engine/network/weights.c. */
MUST_CHECK bool fractions_print(const union flat_fractions *fractions);

/* What is being fitted, and how far it is from the games. */
struct fitting {
    union flat_fractions weights, gradient;
    /* Sums of parts, made anew for each batch. */
    struct blend_tables {
        float features[STANCES][ROLES][BLEND_COUNT][FEATURES];
        float priors[PRESSURES][ROLES][BLEND_COUNT];
    } blends, blend_gradient;
    uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND];
    const struct model *model;    /* for the tables of priors, which the network adds to */
    double value_loss, move_loss; /* summed cross-entropies */
    int64_t values, moves;
};

/* One part of the weights, which is fitted on its own. */
struct subject {
    size_t first, end; /* among all weights */
    void (*begin_batch)(struct fitting *fitting);
    void (*learn)(void *fitting, const struct position *position, const struct stone *stone);
    void (*finish_batch)(struct fitting *fitting);
};

#define INDEX_OF(member) (offsetof(struct weights, member) / sizeof(int16_t))

extern const struct subject network_subject; /* gradient.c */
extern const struct subject priors_subject;  /* priors.c */

/* fit.c */
MUST_CHECK bool fit(union flat_fractions *weights, const struct subject *subject,
                    const struct games *games, int64_t epochs);
/* Turns the logarithms of moves' odds into the gradient of the loss, which is added up. */
void fit_blame_moves(struct fitting *fitting, float *odds, int count, int chosen);

/* duel.c: games between two sets of margins, in pairs from one opening. */
struct duel_terms {
    uint64_t seed;
    int64_t pairs, nodes;
    FILE *games; /* gets them all, to learn from */
};

/* Prints the source of engine/margins.c. */
MUST_CHECK bool duel_tune_margins(struct stable *stable, const struct duel_terms *terms);
/* Reads other margins, and prints how they do against the built-in ones. */
MUST_CHECK bool duel_test_margins(struct stable *stable, const struct duel_terms *terms);

#endif
