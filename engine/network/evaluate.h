/* What a position is worth to the side to move, and which moves look best, without looking ahead.
 */
#ifndef ENGINE_NETWORK_EVALUATE_H
#define ENGINE_NETWORK_EVALUATE_H

#include "engine/moves.h"
#include "engine/network/inputs.h"

enum { EVALUATION_MAX = 3000, DOUBT_MAX = 600, DOUBT_UNIT = 4 };

struct evaluation {
    int16_t score;
    uint8_t doubt; /* in DOUBT_UNITs of score */
};

/* What the network worked out for the latest position. Starts zeroed. */
struct activations {
    /* What is said and what is concluded, by cell; 0 unless it is live. A board leaves half of each
     * row unused. The padding lets the two share the processor's cache, and not fight for it. */
    _Alignas(64) int16_t points[2][CELL_COUNT + 2 * ROW_STRIDE + ROW_STRIDE / 2][CHANNELS];
    int16_t units[FIRST_UNITS];
    struct point_set live;
    int cells[BOARD_MAX_POINTS]; /* the same, as a list */
    int count;
};

/* The network for one kind of processor. All give the same numbers. */
struct kernel {
    const char *name;
    struct evaluation (*evaluate)(const struct model *model, const struct position *position,
                                  struct activations *activations);
    void (*refine)(const struct model *model, const struct activations *activations,
                   enum pressure pressure, struct move_list *list);
};

extern const struct kernel kernel_portable, kernel_avx2, kernel_neon;

const struct kernel *kernel_fastest(void);

/* The network learns from no board that is half full. On one, it would go on seeing a lead when
 * neither side has a line left. So there its score fades as the live points run out. */
static inline struct evaluation evaluate(const struct model *model, const struct position *position,
                                         struct activations *activations)
{
    enum { USUAL_LIVE_POINTS = 64 };
    struct evaluation evaluation = model->kernel->evaluate(model, position, activations);

    if (2 * position->empty_count <= position->size * position->size &&
        activations->count < USUAL_LIVE_POINTS)
        evaluation.score = (int16_t)(evaluation.score * activations->count / USUAL_LIVE_POINTS);
    return evaluation;
}

/* As moves_rate, but better, for the position that was evaluated last. */
void evaluate_moves(const struct model *model, const struct position *position,
                    const struct activations *activations, const struct point_set *points,
                    struct move_list *list);

#endif
