/* The network with AVX2. portable.c says what each operation does. */
#include "engine/network/evaluate.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_ENTRY __attribute__((target("avx2,bmi"))) static
#define KERNEL __attribute__((always_inline)) KERNEL_ENTRY inline

typedef __m256i lanes;
typedef __m256i totals;

KERNEL lanes load(const int16_t *numbers)
{
    return _mm256_loadu_si256((const __m256i *)(const void *)numbers);
}

KERNEL void store(int16_t *numbers, lanes a)
{
    _mm256_storeu_si256((__m256i *)(void *)numbers, a);
}

KERNEL lanes repeat(int16_t number)
{
    return _mm256_set1_epi16(number);
}

KERNEL lanes add(lanes a, lanes b)
{
    lanes sum = _mm256_add_epi16(a, b);

    __asm__ volatile("" : "+x"(sum)); /* GCC would regroup long sums, and run out of registers */
    return sum;
}

KERNEL lanes add_unsigned(lanes a, lanes b)
{
    return _mm256_adds_epu16(a, b);
}

KERNEL lanes scale_sum(lanes a)
{
    return _mm256_srli_epi16(a, SUM_SHIFT);
}

KERNEL lanes larger(lanes a, lanes b)
{
    return _mm256_max_epi16(a, b);
}

KERNEL lanes smaller(lanes a, lanes b)
{
    return _mm256_min_epi16(a, b);
}

KERNEL lanes gate(lanes a, lanes gates)
{
    return _mm256_mulhrs_epi16(a, gates);
}

KERNEL totals multiply(lanes a, lanes b)
{
    return _mm256_madd_epi16(a, b);
}

KERNEL totals add_totals(totals a, totals b)
{
    return _mm256_add_epi32(a, b);
}

KERNEL void store_four(int32_t *sums, totals a, totals b, totals c, totals d)
{
    __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));

    _mm_storeu_si128((__m128i *)(void *)sums, _mm_add_epi32(_mm256_castsi256_si128(halves),
                                                            _mm256_extracti128_si256(halves, 1)));
}

#include "engine/network/kernel.h"

const struct kernel kernel_avx2 = {"AVX2", kernel_evaluate, kernel_refine};
#endif
