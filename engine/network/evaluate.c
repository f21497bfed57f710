#include "engine/network/evaluate.h"

static void weigh_portably(const struct model *model, const struct position *position,
                           int32_t hidden[HIDDEN])
{
    int32_t sums[FEATURES] = {0};
    int16_t pooled[POOLED] = {0};
    int16_t *maxima = pooled + FEATURES;

    EACH_CELL (cell, &position->now->near, position->size) {
        const uint16_t *kinds = position->spots[cell].kinds;
        const int16_t *own = model->features[MOVER][kind_blend(kinds[position->side])];
        const int16_t *other = model->features[WAITER][kind_blend(kinds[!position->side])];
        for (int i = 0; i < FEATURES; i++) {
            int16_t feature = (int16_t)(own[i] + other[i]);
            feature = (int16_t)(feature < 0 ? 0 : feature);
            feature = (int16_t)(feature > FEATURE_MAX ? FEATURE_MAX : feature);
            sums[i] += feature;
            maxima[i] = (int16_t)(feature > maxima[i] ? feature : maxima[i]);
        }
    }
    for (int i = 0; i < FEATURES; i++)
        pooled[i] = (int16_t)int_min(sums[i] / SUM_DIVISOR, POOLED_MAX);
    for (int unit = 0; unit < HIDDEN; unit++) {
        hidden[unit] = 0;
        for (int i = 0; i < POOLED; i++)
            hidden[unit] += pooled[i] * model->weights->hidden[unit][i];
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

enum { LANES = 16, VECTORS = FEATURES / LANES };

_Static_assert(SUM_DIVISOR == 1 << 3, "pool_with_vectors shifts");

bool evaluate_can_use_vectors(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

AVX2 static inline __m256i load(const int16_t *numbers, int vector)
{
    return _mm256_loadu_si256((const __m256i *)(const void *)numbers + vector);
}

/* A sum that saturates at 65,535 is beyond POOLED_MAX anyway. */
AVX2 static inline void pool_with_vectors(const struct model *model,
                                          const struct position *position, __m256i *pooled)
{
    const int side = position->side;

    for (int i = 0; i < 2 * VECTORS; i++)
        pooled[i] = _mm256_setzero_si256();
    EACH_CELL (cell, &position->now->near, position->size) {
        const uint16_t *kinds = position->spots[cell].kinds;
        const int16_t *own = model->features[MOVER][kind_blend(kinds[side])];
        const int16_t *other = model->features[WAITER][kind_blend(kinds[!side])];
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++) {
            __m256i feature = _mm256_add_epi16(load(own, i), load(other, i));
            feature = _mm256_max_epi16(feature, _mm256_setzero_si256());
            feature = _mm256_min_epi16(feature, _mm256_set1_epi16(FEATURE_MAX));
            pooled[i] = _mm256_adds_epu16(pooled[i], feature);
            pooled[VECTORS + i] = _mm256_max_epi16(pooled[VECTORS + i], feature);
        }
    }
    for (int i = 0; i < VECTORS; i++)
        pooled[i] = _mm256_srli_epi16(pooled[i], 3);
}

AVX2 static inline __m256i weigh_unit(const int16_t *weights, const __m256i *pooled)
{
    __m256i sum = _mm256_setzero_si256();

#pragma GCC unroll 8
    for (int i = 0; i < 2 * VECTORS; i++)
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pooled[i], load(weights, i)));
    return sum;
}

AVX2 static void weigh_with_vectors(const struct model *model, const struct position *position,
                                    int32_t hidden[HIDDEN])
{
    const int16_t(*weights)[POOLED] = model->weights->hidden;
    __m256i pooled[2 * VECTORS];

    pool_with_vectors(model, position, pooled);
    for (int unit = 0; unit < HIDDEN; unit += 4) {
        __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(weigh_unit(weights[unit], pooled),
                                                           weigh_unit(weights[unit + 1], pooled)),
                                         _mm256_hadd_epi32(weigh_unit(weights[unit + 2], pooled),
                                                           weigh_unit(weights[unit + 3], pooled)));
        _mm_storeu_si128(
            (__m128i *)(void *)&hidden[unit],
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)));
    }
}
#else
#define weigh_with_vectors weigh_portably

bool evaluate_can_use_vectors(void)
{
    return false;
}
#endif

int evaluate(const struct model *model, const struct position *position)
{
    const struct weights *weights = model->weights;
    int32_t hidden[HIDDEN];
    int64_t total = (int64_t)weights->output_bias[0] * LAYER_ONE;

    if (model->uses_vectors)
        weigh_with_vectors(model, position, hidden);
    else
        weigh_portably(model, position, hidden);
    for (int unit = 0; unit < HIDDEN; unit++)
        total += (int64_t)int_max(hidden[unit] / FEATURE_ONE + weights->hidden_bias[unit], 0) *
                 weights->output[unit];
    return int_clamp((int)(total * SCORE_ONE / LAYER_ONE / LAYER_ONE), -EVALUATION_MAX,
                     EVALUATION_MAX);
}
