#include "engine/network/evaluate.h"

const struct kernel *kernel_fastest(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return &kernel_avx2;
#elif defined(__aarch64__)
    return &kernel_neon;
#endif
    return &kernel_portable;
}

void evaluate_moves(const struct model *model, const struct position *position,
                    const struct activations *activations, const struct point_set *points,
                    struct move_list *list)
{
    moves_rate(model, position, points, list);
    model->kernel->refine(model, activations, moves_pressure(position), list);
}
