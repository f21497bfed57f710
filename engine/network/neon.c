/* The network with NEON, which every 64-bit ARM has. portable.c says what each operation does. */
#include "engine/network/evaluate.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define KERNEL_ENTRY static
#define KERNEL __attribute__((always_inline)) static inline

typedef struct {
    int16x8_t low, high;
} lanes;
typedef int32x4_t totals;

KERNEL lanes load(const int16_t *numbers)
{
    return (lanes){vld1q_s16(numbers), vld1q_s16(numbers + CHANNELS / 2)};
}

KERNEL void store(int16_t *numbers, lanes a)
{
    vst1q_s16(numbers, a.low);
    vst1q_s16(numbers + CHANNELS / 2, a.high);
}

KERNEL lanes repeat(int16_t number)
{
    return (lanes){vdupq_n_s16(number), vdupq_n_s16(number)};
}

KERNEL lanes add(lanes a, lanes b)
{
    return (lanes){vaddq_s16(a.low, b.low), vaddq_s16(a.high, b.high)};
}

KERNEL int16x8_t add_half_unsigned(int16x8_t a, int16x8_t b)
{
    return vreinterpretq_s16_u16(vqaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

KERNEL lanes add_unsigned(lanes a, lanes b)
{
    return (lanes){add_half_unsigned(a.low, b.low), add_half_unsigned(a.high, b.high)};
}

KERNEL int16x8_t scale_half(int16x8_t a)
{
    return vreinterpretq_s16_u16(vshrq_n_u16(vreinterpretq_u16_s16(a), SUM_SHIFT));
}

KERNEL lanes scale_sum(lanes a)
{
    return (lanes){scale_half(a.low), scale_half(a.high)};
}

KERNEL lanes larger(lanes a, lanes b)
{
    return (lanes){vmaxq_s16(a.low, b.low), vmaxq_s16(a.high, b.high)};
}

KERNEL lanes smaller(lanes a, lanes b)
{
    return (lanes){vminq_s16(a.low, b.low), vminq_s16(a.high, b.high)};
}

KERNEL lanes gate(lanes a, lanes gates)
{
    return (lanes){vqrdmulhq_s16(a.low, gates.low), vqrdmulhq_s16(a.high, gates.high)};
}

KERNEL totals multiply(lanes a, lanes b)
{
    totals sum = vmull_s16(vget_low_s16(a.low), vget_low_s16(b.low));

    sum = vmlal_high_s16(sum, a.low, b.low);
    sum = vmlal_s16(sum, vget_low_s16(a.high), vget_low_s16(b.high));
    return vmlal_high_s16(sum, a.high, b.high);
}

KERNEL totals add_totals(totals a, totals b)
{
    return vaddq_s32(a, b);
}

KERNEL void store_four(int32_t *sums, totals a, totals b, totals c, totals d)
{
    vst1q_s32(sums, vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)));
}

#include "engine/network/kernel.h"

const struct kernel kernel_neon = {"NEON", kernel_evaluate, kernel_refine};
#endif
