/* The tuner: plays the engine against itself, and fits the weights to those games.
 *
 * A game is a line: the board's size, then three numbers for each stone: the cell that was played,
 * the cell that the search chose (-1 in the opening), and its score. */
#ifndef ENGINE_TUNE_TUNE_H
#define ENGINE_TUNE_TUNE_H

#include <stdio.h>

#include "common/base/buffer.h"
#include "engine/engine.h"

enum { MAX_GAME_STONES = 140 }; /* later positions are mostly dead draws */

/* selfplay.c */
MUST_CHECK bool selfplay_write_games(struct engine *engine, uint64_t seed, int64_t games,
                                     int64_t nodes);

/* samples.c: positions as the network sees them. */
struct sample_point {
    uint16_t kinds[ROLES];
    uint8_t offsets[ROLES];
    bool is_move;
};

struct sample {
    size_t first; /* of its points */
    int count;
    int chosen; /* among its points, or -1 if no move was better than another */
    enum pressure pressure;
    float chance; /* of the mover's winning */
};

struct samples {
    struct buffer list, points; /* arrays of the two structs */
    size_t count;
};

MUST_CHECK bool samples_read(struct samples *samples, struct position *position, FILE *games);

static inline const struct sample *samples_at(const struct samples *samples, size_t index)
{
    return (const struct sample *)(const void *)buffer_text(&samples->list) + index;
}

static inline const struct sample_point *samples_points(const struct samples *samples,
                                                        const struct sample *sample)
{
    return (const struct sample_point *)(const void *)buffer_text(&samples->points) + sample->first;
}

/* fractions.c: the weights as real numbers. */
struct fractions {
    WEIGHT_FIELDS(float);
};

union flat_fractions {
    struct fractions named;
    float all[WEIGHT_COUNT];
};

void fractions_from(union flat_fractions *fractions, const struct weights *weights);
/* A start that knows only that a stronger threat is worth trying first. */
void fractions_make_blank(union flat_fractions *fractions);
/* Keeps each within what the engine's whole numbers can hold. */
void fractions_clamp(union flat_fractions *fractions);
/* As the source of engine/network/weights.c. */
MUST_CHECK bool fractions_print(const union flat_fractions *fractions);

/* gradient.c */
struct blend_tables {
    float features[ROLES][BLEND_COUNT][FEATURES];
    float priors[PRESSURES][ROLES][BLEND_COUNT];
};

struct network {
    union flat_fractions weights, gradient;
    struct blend_tables blends, blend_gradient;
    uint8_t parts[BLEND_COUNT][PARTS_PER_BLEND];
    double value_loss, move_loss; /* summed cross-entropies */
    size_t values, moves;
};

/* Makes the blends' tables from the weights, and zeroes the gradient. */
void gradient_begin(struct network *network);
void gradient_add(struct network *network, const struct sample *sample,
                  const struct sample_point *points);
void gradient_finish(struct network *network);

/* fit.c */
MUST_CHECK bool fit(union flat_fractions *weights, const struct samples *samples, int64_t epochs);

#endif
