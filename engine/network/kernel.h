/* The network of weights.h, written once for every kind of processor. The file that includes this
 * first defines KERNEL, `lanes` (CHANNELS numbers of 16 bits), `totals` (partial sums of 32 bits)
 * and the operations on them that portable.c describes. */
#ifndef ENGINE_NETWORK_KERNEL_H
#define ENGINE_NETWORK_KERNEL_H

#include "common/analysis/score.h"

#define EACH_DIRECTION(direction)                                                                  \
    _Pragma("GCC unroll 4") for (int direction = 0; (direction) < DIRECTION_COUNT; (direction)++)

#define EACH_LIVE(cell, activations)                                                               \
    for (size_t i_ = 0, count_ = (size_t)(activations)->count, cell;                               \
         i_ < count_ && ((cell) = (size_t)(activations)->cells[i_], 1); i_++)

/* Keeps a table's address in a register. GCC would work it out again for each row. */
#define OPAQUE(pointer) __asm__("" : "+r"(pointer))

struct pass {
    lanes lines[LINE_COUNT]; /* all that is said on each */
    _Alignas(32) int16_t pooled[POOLED];
};

/* A row of a table, by an index that has been multiplied by INDEX_SCALE. */
KERNEL const int16_t *row_of(const void *table, size_t index)
{
    return (const int16_t *)table + index * (FEATURES / INDEX_SCALE);
}

KERNEL int16_t *point_of(struct activations *activations, int half, size_t cell)
{
    return activations->points[half][NEIGHBOUR_MARGIN + cell];
}

KERNEL lanes activate(lanes sum)
{
    return smaller(larger(sum, repeat(0)), repeat(FEATURE_MAX));
}

KERNEL void add_row(lanes sums[2], const int16_t *row)
{
    sums[SAID] = add(sums[SAID], load(row));
    sums[CONCLUDED] = add(sums[CONCLUDED], load(row + CHANNELS));
}

KERNEL void keep_pooled(struct pass *pass, int half, lanes sum, lanes maximum)
{
    store(&pass->pooled[(size_t)half * CHANNELS], scale_sum(sum));
    store(&pass->pooled[FEATURES + half * CHANNELS], maximum);
}

KERNEL void prepare(const struct position *position, struct activations *activations,
                    struct pass *pass)
{
    const struct point_set *live = &position->now->live;
    const size_t size = (size_t)position->size;
    uint32_t rows_with_losses = 0;

    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        rows_with_losses |= (uint32_t)((activations->live.rows[row] & ~live->rows[row]) != 0)
                            << row;
    for (; rows_with_losses; rows_with_losses &= rows_with_losses - 1) {
        size_t row = (size_t)__builtin_ctz(rows_with_losses);
        for (uint32_t lost = activations->live.rows[row] & ~live->rows[row]; lost;
             lost &= lost - 1) {
            size_t cell = row * ROW_STRIDE + (size_t)__builtin_ctz(lost);
            store(point_of(activations, SAID, cell), repeat(0));
            store(point_of(activations, CONCLUDED, cell), repeat(0));
        }
    }
    activations->live = *live;
    activations->count = list_live_points(position, activations->cells);
    /* Every line meets the first row, or the first or last column. */
    for (size_t i = 0; i < size; i++) {
        pass->lines[line_through(i * ROW_STRIDE, 0)] = repeat(0);
        pass->lines[line_through(i, 1)] = repeat(0);
        pass->lines[line_through(i, 2)] = pass->lines[line_through(i * ROW_STRIDE, 2)] = repeat(0);
        pass->lines[line_through(i, 3)] = repeat(0);
        pass->lines[line_through(i * ROW_STRIDE + size - 1, 3)] = repeat(0);
    }
}

KERNEL_ENTRY __attribute__((noinline)) void say(const struct model *model,
                                                const struct position *position,
                                                struct activations *activations, struct pass *pass)
{
    const int side = position->side;
    const int16_t(*blends)[BLEND_COUNT][FEATURES] = model->blend_features[stance_of(position)];
    const int16_t(*ray_features)[RAY_COUNT][FEATURES] = model->ray_features[side];
    const int16_t(*gates)[SHAPE_PAIRS][FEATURES] = model->gates[side];
    const void *black = blends[side ? WAITER : MOVER];
    const void *white = blends[side ? MOVER : WAITER];
    lanes sum = repeat(0);
    lanes maximum = repeat(0);

    OPAQUE(ray_features);
    OPAQUE(gates);
    OPAQUE(black);
    OPAQUE(white);
    EACH_LIVE (cell, activations) {
        const struct spot *spot = &position->spots[cell];
        const uint16_t *rays = position_rays(position, (int)cell);
        lanes sums[2] = {repeat(0), repeat(0)};
        add_row(sums, row_of(black, (size_t)kind_blend(spot->kinds[0]) * INDEX_SCALE));
        add_row(sums, row_of(white, (size_t)kind_blend(spot->kinds[1]) * INDEX_SCALE));
#pragma GCC unroll 8
        for (int ray = 0; ray < RAYS; ray++)
            add_row(sums, row_of(ray_features[slant_of(ray / 2)], rays[ray]));
        lanes said = activate(sums[SAID]);
        store(point_of(activations, SAID, cell), said);
        store(point_of(activations, CONCLUDED, cell), sums[CONCLUDED]);
        sum = add_unsigned(sum, said);
        maximum = larger(maximum, said);
        EACH_DIRECTION (direction) {
            lanes *line = &pass->lines[line_through(cell, direction)];
            const int16_t *row = row_of(gates[slant_of(direction)], spot->pairs[direction]);
            *line = add(*line, gate(said, load(row)));
        }
    }
    keep_pooled(pass, SAID, sum, maximum);
}

KERNEL lanes hear_neighbours(const int16_t *said, int slant, lanes gates)
{
    const int16_t(*around)[CHANNELS] = (const int16_t(*)[CHANNELS])said;
    const int *steps = neighbour_steps[slant];

    return gate(add(add(load(around[steps[0]]), load(around[steps[1]])),
                    add(load(around[steps[2]]), load(around[steps[3]]))),
                gates);
}

_Static_assert(HEARD_GAIN == 2, "conclude adds what is heard twice");

KERNEL_ENTRY __attribute__((noinline)) void conclude(const struct model *model,
                                                     const struct position *position,
                                                     struct activations *activations,
                                                     struct pass *pass)
{
    const int16_t(*gates)[SHAPE_PAIRS][FEATURES] = model->gates[position->side];
    const lanes straight = load(model->weights->neighbour_gates[STRAIGHT]);
    const lanes diagonal = load(model->weights->neighbour_gates[DIAGONAL]);
    lanes sum = repeat(0);
    lanes maximum = repeat(0);

    OPAQUE(gates);
    EACH_LIVE (cell, activations) {
        const int16_t *said = point_of(activations, SAID, cell);
        int16_t *point = point_of(activations, CONCLUDED, cell);
        lanes heard = add(hear_neighbours(said, STRAIGHT, straight),
                          hear_neighbours(said, DIAGONAL, diagonal));
        EACH_DIRECTION (direction) {
            const int16_t *row =
                row_of(gates[slant_of(direction)], position->spots[cell].pairs[direction]);
            heard =
                add(heard, gate(pass->lines[line_through(cell, direction)], load(row + CHANNELS)));
        }
        lanes concluded = activate(add(load(point), add(heard, heard)));
        store(point, concluded);
        sum = add_unsigned(sum, concluded);
        maximum = larger(maximum, concluded);
    }
    keep_pooled(pass, CONCLUDED, sum, maximum);
}

KERNEL totals dot(const int16_t *one, const int16_t *other, int length)
{
    totals sum = multiply(load(one), load(other));

#pragma GCC unroll 4
    for (int i = CHANNELS; i < length; i += CHANNELS)
        sum = add_totals(sum, multiply(load(one + i), load(other + i)));
    return sum;
}

struct layer {
    const int16_t *weights, *biases;
    int inputs, outputs;
    int least; /* 0 makes it a ReLU */
};

KERNEL void apply(struct layer layer, const int16_t *restrict inputs, int16_t *restrict outputs)
{
    const size_t length = (size_t)layer.inputs;
    int32_t sums[FIRST_UNITS];

    for (int unit = 0; unit < layer.outputs; unit += 4) {
        const int16_t *row = layer.weights + (size_t)unit * length;
        store_four(&sums[unit], dot(inputs, row, layer.inputs),
                   dot(inputs, row + length, layer.inputs),
                   dot(inputs, row + 2 * length, layer.inputs),
                   dot(inputs, row + 3 * length, layer.inputs));
    }
    for (int unit = 0; unit < layer.outputs; unit++)
        outputs[unit] =
            (int16_t)int_clamp(sums[unit] / LAYER_ONE + layer.biases[unit], layer.least, UNIT_MAX);
}

KERNEL int output(const int16_t *weights, const int16_t *units)
{
    int total = 0;

    for (int unit = 0; unit < SECOND_UNITS; unit++)
        total += units[unit] * weights[unit];
    return total / LAYER_ONE * SCORE_ONE / FEATURE_ONE;
}

KERNEL_ENTRY struct evaluation kernel_evaluate(const struct model *model,
                                               const struct position *position,
                                               struct activations *activations)
{
    const struct weights *weights = model->weights;
    struct pass pass;
    int16_t units[SECOND_UNITS];

    prepare(position, activations, &pass);
    say(model, position, activations, &pass);
    conclude(model, position, activations, &pass);
    apply((struct layer){(const int16_t *)weights->first, weights->first_bias[stance_of(position)],
                         POOLED, FIRST_UNITS, 0},
          pass.pooled, activations->units);
    apply((struct layer){(const int16_t *)weights->second, weights->second_bias, FIRST_UNITS,
                         SECOND_UNITS, 0},
          activations->units, units);
    return (struct evaluation){
        (int16_t)int_clamp(output(weights->outputs[VALUE], units), -EVALUATION_MAX, EVALUATION_MAX),
        (uint8_t)(int_clamp(output(weights->outputs[DOUBT], units), 0, DOUBT_MAX) / DOUBT_UNIT)};
}

KERNEL totals match(const int16_t *wish, const struct activations *activations, int32_t entry)
{
    const int index = NEIGHBOUR_MARGIN + entry_cell(entry);

    return add_totals(dot(wish, activations->points[SAID][index], CHANNELS),
                      dot(wish + CHANNELS, activations->points[CONCLUDED][index], CHANNELS));
}

KERNEL_ENTRY void kernel_refine(const struct model *model, const struct activations *activations,
                                enum pressure pressure, struct move_list *list)
{
    const int count = list->count;
    int16_t wish[FEATURES];
    int32_t sums[4];

    apply((struct layer){(const int16_t *)model->weights->wish, model->weights->wish_bias[pressure],
                         FIRST_UNITS, FEATURES, -UNIT_MAX},
          activations->units, wish);
    for (int i = count; i % 4; i++)
        list->entries[i] = 0;
    for (int i = 0; i < count; i += 4) {
        int32_t *entries = &list->entries[i];
        store_four(sums, match(wish, activations, entries[0]), match(wish, activations, entries[1]),
                   match(wish, activations, entries[2]), match(wish, activations, entries[3]));
        for (int j = 0; j < 4; j++)
            entries[j] += sums[j] / (FEATURE_ONE * FEATURE_ONE / PRIOR_ONE) * ENTRY_CELLS;
    }
}

_Static_assert(BOARD_MAX_POINTS % 4 == 0, "kernel_refine takes four moves at a time");

#endif
