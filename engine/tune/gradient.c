/* The network of engine/network/weights.h in real numbers, forwards and backwards. */
#include <math.h>

#include "engine/tune/tune.h"

/* GCC makes vector code of these short loops only if it neither unrolls them nor fears overlap. */
#ifdef __clang__
#define VECTOR_LOOP
#else
#define VECTOR_LOOP _Pragma("GCC unroll 1") _Pragma("GCC ivdep")
#endif
#define EACH(i, count) VECTOR_LOOP for (int i = 0; (i) < (count); (i)++)

static const float feature_max = (float)FEATURE_MAX / FEATURE_ONE;
static const float unit_max = (float)UNIT_MAX / FEATURE_ONE;
static const float sum_scale = 1.0F / (1 << SUM_SHIFT);
static const float sum_max = (float)(UINT16_MAX >> SUM_SHIFT) / FEATURE_ONE;
/* Of the other losses, beside the value's. */
static const float move_weight = 0.2F;
static const float doubt_weight = 0.1F;

/* A live point, as the mover sees it. */
struct inputs {
    int index; /* in a state's points */
    unsigned blends[ROLES];
    uint8_t rays[RAYS], pairs[DIRECTION_COUNT], lines[DIRECTION_COUNT];
};

/* The network's numbers for one position, or the loss's gradient by each. */
struct state {
    _Alignas(64) float points[CELL_COUNT + 2 * NEIGHBOUR_MARGIN][FEATURES];
    float lines[LINE_COUNT][CHANNELS];
    float pooled[POOLED], first[FIRST_UNITS], second[SECOND_UNITS], wish[FEATURES];
};

struct pass {
    struct state values, blames;
    float neighbours[BOARD_MAX_POINTS][SLANTS][CHANNELS]; /* what they say together */
    struct inputs inputs[BOARD_MAX_POINTS];
    int count;
    enum stance stance;
    const struct fractions *weights;
    struct fractions *gradient;
};

static inline void add_to(float *restrict to, const float *restrict from, int count)
{
    EACH (i, count)
        to[i] += from[i];
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    EACH (i, count)
        to[i] += scale * from[i];
}

static inline float dot(const float *one, const float *other, int count)
{
    float sum = 0;

    EACH (i, count)
        sum += one[i] * other[i];
    return sum;
}

static inline float activate(float sum)
{
    return fminf(fmaxf(sum, 0), feature_max);
}

static inline float through_activation(float feature, float blame)
{
    return ((feature > 0) & (feature < feature_max)) ? blame : 0;
}

static void begin_batch(struct fitting *fitting)
{
    float(*parts)[ROLES][PART_COUNT][FEATURES] = fitting->weights.named.part_features;
    float(*blends)[ROLES][BLEND_COUNT][FEATURES] = fitting->blends.features;

    for (int i = 0; i < STANCES * ROLES * BLEND_COUNT; i++) {
        const int stance = i / BLEND_COUNT / ROLES;
        const int role = i / BLEND_COUNT % ROLES;
        const int blend = i % BLEND_COUNT;
        EACH (j, FEATURES) {
            float sum = stance == STANCE_FREESTYLE ? 0 : blends[STANCE_FREESTYLE][role][blend][j];
            for (int k = 0; k < PARTS_PER_BLEND; k++)
                sum += parts[stance][role][fitting->parts[blend][k]][j];
            blends[stance][role][blend][j] = sum;
        }
    }
}

/* Freestyle comes last, since it takes the other stances' blame too. */
static void finish_batch(struct fitting *fitting)
{
    float(*parts)[ROLES][PART_COUNT][FEATURES] = fitting->gradient.named.part_features;
    float(*blends)[ROLES][BLEND_COUNT][FEATURES] = fitting->blend_gradient.features;

    for (int i = STANCES * ROLES * BLEND_COUNT - 1; i >= 0; i--) {
        const int stance = i / BLEND_COUNT / ROLES;
        const int role = i / BLEND_COUNT % ROLES;
        const int blend = i % BLEND_COUNT;
        float *blame = blends[stance][role][blend];
        if (dot(blame, blame, FEATURES) == 0)
            continue;
        for (int k = 0; k < PARTS_PER_BLEND; k++)
            add_to(parts[stance][role][fitting->parts[blend][k]], blame, FEATURES);
        if (stance != STANCE_FREESTYLE)
            add_to(blends[STANCE_FREESTYLE][role][blend], blame, FEATURES);
        memset(blame, 0, sizeof(float[FEATURES]));
    }
}

static void read_position(struct pass *pass, const struct position *position)
{
    const int side = position->side;
    const float *zeros = pass->values.points[0]; /* off the board; a short memset is slower */
    int cells[BOARD_MAX_POINTS];

    for (int i = 0; i < pass->count; i++)
        memcpy(pass->values.points[pass->inputs[i].index], zeros, sizeof(float[FEATURES]));
    memset(pass->values.lines, 0, sizeof pass->values.lines);
    memset(pass->blames.lines, 0, sizeof pass->blames.lines);
    pass->stance = stance_of(position);
    pass->count = list_live_points(position, cells);
    for (int i = 0; i < pass->count; i++) {
        const struct spot *spot = &position->spots[cells[i]];
        struct inputs *inputs = &pass->inputs[i];
        inputs->index = NEIGHBOUR_MARGIN + cells[i];
        inputs->blends[MOVER] = kind_blend(spot->kinds[side]);
        inputs->blends[WAITER] = kind_blend(spot->kinds[!side]);
        for (int ray = 0; ray < RAYS; ray++)
            inputs->rays[ray] =
                (uint8_t)as_mover_sees(position_rays(position, cells[i])[ray] / INDEX_SCALE, side);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            inputs->pairs[direction] =
                (uint8_t)as_mover_sees(spot->pairs[direction] / INDEX_SCALE, side);
            inputs->lines[direction] = (uint8_t)line_through((size_t)cells[i], direction);
        }
        memcpy(pass->blames.points[inputs->index], zeros, sizeof(float[FEATURES]));
    }
}

static void say(struct pass *pass, const struct blend_tables *blends, const struct inputs *inputs)
{
    const float(*features)[BLEND_COUNT][FEATURES] = blends->features[pass->stance];
    float *point = pass->values.points[inputs->index];

    EACH (i, FEATURES) {
        float sum =
            features[MOVER][inputs->blends[MOVER]][i] + features[WAITER][inputs->blends[WAITER]][i];
        for (int ray = 0; ray < RAYS; ray++)
            sum += pass->weights->ray_features[slant_of(ray / 2)][inputs->rays[ray]][i];
        point[i] = sum;
    }
    EACH (i, CHANNELS) {
        point[i] = activate(point[i]);
        for (int d = 0; d < DIRECTION_COUNT; d++)
            pass->values.lines[inputs->lines[d]][i] +=
                point[i] * pass->weights->gates[slant_of(d)][inputs->pairs[d]][i];
    }
}

static void conclude(struct pass *pass, int at)
{
    const struct inputs *inputs = &pass->inputs[at];
    float(*point)[FEATURES] = &pass->values.points[inputs->index];
    float *pooled = pass->values.pooled;

    EACH (i, CHANNELS) {
        float heard = 0;
        for (int slant = 0; slant < SLANTS; slant++) {
            const int *steps = neighbour_steps[slant];
            float said =
                point[steps[0]][i] + point[steps[1]][i] + point[steps[2]][i] + point[steps[3]][i];
            pass->neighbours[at][slant][i] = said;
            heard += said * pass->weights->neighbour_gates[slant][i];
        }
        for (int d = 0; d < DIRECTION_COUNT; d++)
            heard += pass->values.lines[inputs->lines[d]][i] *
                     pass->weights->gates[slant_of(d)][inputs->pairs[d]][CHANNELS + i];
        (*point)[CHANNELS + i] = activate((*point)[CHANNELS + i] + HEARD_GAIN * heard);
    }
    EACH (i, FEATURES) {
        pooled[i] = fminf(pooled[i] + (*point)[i] * sum_scale, sum_max);
        pooled[FEATURES + i] = fmaxf(pooled[FEATURES + i], (*point)[i]);
    }
}

/* Returns the logarithm of the mover's odds. */
static float weigh(struct pass *pass)
{
    const struct fractions *weights = pass->weights;
    struct state *values = &pass->values;

    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        float sum = dot(weights->first[unit], values->pooled, POOLED);
        values->first[unit] =
            fminf(fmaxf(sum + weights->first_bias[pass->stance][unit], 0), unit_max);
    }
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        float sum = dot(weights->second[unit], values->first, FIRST_UNITS);
        values->second[unit] = fminf(fmaxf(sum + weights->second_bias[unit], 0), unit_max);
    }
    return fminf(fmaxf(dot(weights->outputs[VALUE], values->second, SECOND_UNITS), -30), 30);
}

static void blame_wish(struct pass *pass, enum pressure pressure)
{
    for (int i = 0; i < FEATURES; i++) {
        float blame = pass->blames.wish[i];
        pass->gradient->wish_bias[pressure][i] += blame;
        add_scaled(pass->gradient->wish[i], pass->values.first, blame, FIRST_UNITS);
        add_scaled(pass->blames.first, pass->weights->wish[i], blame, FIRST_UNITS);
    }
}

static void learn_from_choice(struct fitting *fitting, struct pass *pass,
                              const struct position *position, int cell)
{
    const enum pressure pressure = moves_pressure(position);
    float *wish = pass->values.wish;
    float odds[BOARD_MAX_POINTS];
    struct point_set points;
    struct move_list moves;
    int chosen = 0;

    moves_choose_points(position, &points);
    if (cell == NO_CELL || !point_set_has(&points, cell_point(cell)))
        return;
    moves_rate(fitting->model, position, &points, &moves);
    for (int i = 0; i < FEATURES; i++)
        wish[i] = pass->weights->wish_bias[pressure][i] +
                  dot(pass->weights->wish[i], pass->values.first, FIRST_UNITS);
    for (int i = 0; i < moves.count; i++) {
        int index = NEIGHBOUR_MARGIN + entry_cell(moves.entries[i]);
        chosen = entry_cell(moves.entries[i]) == cell ? i : chosen;
        odds[i] = (float)entry_prior(moves.entries[i]) / PRIOR_ONE +
                  dot(wish, pass->values.points[index], FEATURES);
    }
    fit_blame_moves(fitting, odds, moves.count, chosen);
    memset(pass->blames.wish, 0, sizeof pass->blames.wish);
    for (int i = 0; i < moves.count; i++) {
        int index = NEIGHBOUR_MARGIN + entry_cell(moves.entries[i]);
        add_scaled(pass->blames.points[index], wish, move_weight * odds[i], FEATURES);
        add_scaled(pass->blames.wish, pass->values.points[index], move_weight * odds[i], FEATURES);
    }
    blame_wish(pass, pressure);
}

/* A little leaks through a unit that is off, so that it can come back. */
static float through_unit(float unit, float blame)
{
    return unit > 0 ? blame : blame * 0.01F;
}

static void blame_units(struct pass *pass, const float errors[OUTPUTS])
{
    const struct fractions *weights = pass->weights;
    struct fractions *gradient = pass->gradient;

    for (int i = 0; i < OUTPUTS; i++)
        add_scaled(gradient->outputs[i], pass->values.second, errors[i], SECOND_UNITS);
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        float blame = through_unit(pass->values.second[unit],
                                   errors[VALUE] * weights->outputs[VALUE][unit] +
                                       errors[DOUBT] * weights->outputs[DOUBT][unit]);
        gradient->second_bias[unit] += blame;
        add_scaled(gradient->second[unit], pass->values.first, blame, FIRST_UNITS);
        add_scaled(pass->blames.first, weights->second[unit], blame, FIRST_UNITS);
    }
    memset(pass->blames.pooled, 0, sizeof pass->blames.pooled);
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        float blame = through_unit(pass->values.first[unit], pass->blames.first[unit]);
        gradient->first_bias[pass->stance][unit] += blame;
        add_scaled(gradient->first[unit], pass->values.pooled, blame, POOLED);
        add_scaled(pass->blames.pooled, weights->first[unit], blame, POOLED);
    }
    EACH (i, FEATURES)
        pass->blames.pooled[i] *= (float)(pass->values.pooled[i] < sum_max);
}

/* Of several points that tie for a maximum, the first takes the blame. */
static void blame_concluding(struct pass *pass, int at)
{
    const struct inputs *inputs = &pass->inputs[at];
    const float *point = pass->values.points[inputs->index];
    float(*blames)[FEATURES] = &pass->blames.points[inputs->index];
    float *pooled = pass->blames.pooled;

    EACH (i, FEATURES) {
        float of_maximum =
            pooled[FEATURES + i] * (float)(point[i] == pass->values.pooled[FEATURES + i]);
        (*blames)[i] += pooled[i] * sum_scale + of_maximum;
        pooled[FEATURES + i] -= of_maximum;
    }
    EACH (i, CHANNELS) {
        (*blames)[CHANNELS + i] = through_activation(point[CHANNELS + i], (*blames)[CHANNELS + i]);
        float heard = HEARD_GAIN * (*blames)[CHANNELS + i];
        for (int d = 0; d < DIRECTION_COUNT; d++) {
            pass->gradient->gates[slant_of(d)][inputs->pairs[d]][CHANNELS + i] +=
                heard * pass->values.lines[inputs->lines[d]][i];
            pass->blames.lines[inputs->lines[d]][i] +=
                heard * pass->weights->gates[slant_of(d)][inputs->pairs[d]][CHANNELS + i];
        }
        for (int slant = 0; slant < SLANTS; slant++) {
            float said = heard * pass->weights->neighbour_gates[slant][i];
            pass->gradient->neighbour_gates[slant][i] += heard * pass->neighbours[at][slant][i];
            for (int j = 0; j < NEIGHBOURS; j++)
                blames[neighbour_steps[slant][j]][i] += said;
        }
    }
}

static void blame_saying(struct pass *pass, struct blend_tables *blends,
                         const struct inputs *inputs)
{
    const float *point = pass->values.points[inputs->index];
    float *blames = pass->blames.points[inputs->index];

    EACH (i, CHANNELS) {
        float blame = blames[i];
        for (int d = 0; d < DIRECTION_COUNT; d++) {
            float of_line = pass->blames.lines[inputs->lines[d]][i];
            pass->gradient->gates[slant_of(d)][inputs->pairs[d]][i] += of_line * point[i];
            blame += of_line * pass->weights->gates[slant_of(d)][inputs->pairs[d]][i];
        }
        blames[i] = through_activation(point[i], blame);
    }
    for (int role = 0; role < ROLES; role++)
        add_to(blends->features[pass->stance][role][inputs->blends[role]], blames, FEATURES);
    for (int ray = 0; ray < RAYS; ray++)
        add_to(pass->gradient->ray_features[slant_of(ray / 2)][inputs->rays[ray]], blames,
               FEATURES);
}

static float doubt_error(const struct pass *pass, float odds, const struct stone *stone)
{
    const float sure = 5; /* beyond these odds, more makes no difference */
    const float most = (float)DOUBT_MAX / SCORE_ONE;
    float searched = fminf(fmaxf((float)stone->score / SCORE_ONE, -sure), sure);
    float surprise = fminf(fabsf(searched - fminf(fmaxf(odds, -sure), sure)), most);

    return doubt_weight *
           (dot(pass->weights->outputs[DOUBT], pass->values.second, SECOND_UNITS) - surprise);
}

static void learn(void *context, const struct position *position, const struct stone *stone)
{
    static struct pass pass; /* its points must stay zero where none is live */
    struct fitting *fitting = context;

    pass.weights = &fitting->weights.named;
    pass.gradient = &fitting->gradient.named;
    read_position(&pass, position);
    memset(pass.values.pooled, 0, sizeof pass.values.pooled);
    memset(pass.blames.first, 0, sizeof pass.blames.first);
    for (int i = 0; i < pass.count; i++)
        say(&pass, &fitting->blends, &pass.inputs[i]);
    for (int i = 0; i < pass.count; i++)
        conclude(&pass, i);
    float odds = weigh(&pass);
    fitting->value_loss += log1pf(expf(odds)) - stone->chance * odds;
    fitting->values++;

    learn_from_choice(fitting, &pass, position, stone->chosen);
    blame_units(&pass,
                (float[]){1 / (1 + expf(-odds)) - stone->chance, doubt_error(&pass, odds, stone)});
    for (int i = 0; i < pass.count; i++)
        blame_concluding(&pass, i);
    for (int i = 0; i < pass.count; i++)
        blame_saying(&pass, &fitting->blend_gradient, &pass.inputs[i]);
}

const struct subject network_subject = {0, INDEX_OF(part_priors), begin_batch, learn, finish_batch};
