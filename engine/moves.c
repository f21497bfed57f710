#include "engine/moves.h"

enum pressure moves_pressure(const struct position *position)
{
    int waiter = !position->side;

    if (position_count(position, waiter, THREAT_OPEN_FOUR))
        return PRESSURE_OPEN_FOUR;
    if (position_count(position, waiter, THREAT_FOUR_THREE))
        return PRESSURE_FOUR_THREE;
    return position_count(position, waiter, THREAT_DOUBLE_THREE) ? PRESSURE_DOUBLE_THREE
                                                                 : PRESSURE_NONE;
}

int moves_offset(int from, int to)
{
    if (from == NO_CELL)
        return OFFSET_COUNT - 1;
    return offset_class(cell_point(to).col - cell_point(from).col,
                        cell_point(to).row - cell_point(from).row);
}

/* With rows this far apart, the difference of two cells tells their offset. */
static inline int spread_out(int cell)
{
    return cell + (cell & -ROW_STRIDE);
}

static inline const uint8_t *classes_from(const struct model *model, int cell)
{
    return cell == NO_CELL ? model->far_offsets : &model->offsets[OFFSET_SPAN - spread_out(cell)];
}

/* What is the same for every move of a position. */
struct rater {
    const int16_t (*blends)[BLEND_COUNT];
    const int16_t (*threats)[THREAT_COUNT];
    const int16_t (*offsets)[THREAT_COUNT][OFFSET_COUNT];
    const uint8_t *classes[ROLES]; /* of the offset from each side's last move, by spread_out */
    int side;
};

static inline struct rater rater_for(const struct model *model, const struct position *position,
                                     enum pressure pressure)
{
    return (struct rater){
        model->priors[pressure],
        model->weights->threat_priors[pressure],
        model->weights->offset_priors[pressure],
        {classes_from(model, position->now->before_last), classes_from(model, position->now->last)},
        position->side};
}

static inline int rate(const struct rater *rater, int cell, const struct spot *spot)
{
    unsigned own = spot->kinds[rater->side];
    unsigned other = spot->kinds[!rater->side];
    int at = spread_out(cell);

    return rater->blends[MOVER][kind_blend(own)] + rater->blends[WAITER][kind_blend(other)] +
           rater->threats[kind_threat(own)][kind_threat(other)] +
           rater->offsets[MOVER][kind_threat(own)][rater->classes[MOVER][at]] +
           rater->offsets[WAITER][kind_threat(other)][rater->classes[WAITER][at]];
}

int moves_prior(const struct model *model, const struct position *position, int cell,
                struct spot spot)
{
    struct rater rater = rater_for(model, position, PRESSURE_NONE);

    return rate(&rater, cell, &spot);
}

void moves_rate(const struct model *model, const struct position *position,
                const struct point_set *points, struct move_list *list)
{
    struct rater rater = rater_for(model, position, moves_pressure(position));
    int count = 0;

    EACH_CELL (cell, points, position->size)
        list->entries[count++] = rate(&rater, cell, &position->spots[cell]) * ENTRY_CELLS + cell;
    list->count = count;
}

int32_t moves_take_best(struct move_list *list)
{
    int32_t best = list->entries[0];
    int index = 0;

    for (int i = 1; i < list->count; i++) {
        index = list->entries[i] > best ? i : index;
        best = int_max(best, list->entries[i]);
    }
    list->entries[index] = list->entries[--list->count];
    return best;
}

int moves_find(const struct position *position, int side, enum threat threat)
{
    EACH_CELL (cell, &position->now->fours[side], position->size)
        if (position_threat(position, side, cell) == threat)
            return cell;
    return NO_CELL;
}

/* The points that could spoil what the waiting side would make at `cell`. Any that its four needs
 * would make a four too. In caro a stone beyond the end can also do it. */
static void find_spoilers(const struct position *position, int cell, struct point_set *spoilers)
{
    const int waiter = !position->side;
    const bool ends_count = position->shapes.rule->blocks_count;
    const int reach = position->shapes.win - !ends_count;

    *spoilers = (struct point_set){0};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (cross_shape(position->spots[cell].crosses[waiter], direction) < SHAPE_FOUR)
            continue;
        for (int distance = -reach; distance <= reach; distance++) {
            struct point at = point_step(cell_point(cell), directions[direction], distance);
            if (position_is_empty_at(position, at) &&
                (ends_count || cross_shape(position->spots[cell_of(at)].crosses[waiter],
                                           direction) >= SHAPE_FOUR))
                point_set_add(spoilers, at);
        }
    }
}

void moves_against_five(struct position *position, struct move_list *list)
{
    const int waiter = !position->side;
    int five = moves_find(position, waiter, THREAT_FIVE);
    struct point_set spoilers;

    list->count = 0;
    if (!position->shapes.rule->blocks_count) {
        if (position_count(position, waiter, THREAT_FIVE) == 1)
            list->entries[list->count++] = five;
        return;
    }
    find_spoilers(position, five, &spoilers);
    EACH_CELL (cell, &spoilers, position->size) {
        position_play(position, cell);
        if (!position_count(position, waiter, THREAT_FIVE))
            list->entries[list->count++] = (cell == five) * ENTRY_CELLS + cell;
        position_take_back(position);
    }
}

void moves_choose_points(const struct position *position, struct point_set *points)
{
    const struct frame *frame = position->now;
    const int waiter = !position->side;
    struct point_set spoilers;

    *points = frame->near;
    if (!position_count(position, waiter, THREAT_OPEN_FOUR))
        return;
    EACH_CELL (cell, &frame->fours[waiter], position->size) {
        if (position_threat(position, waiter, cell) != THREAT_OPEN_FOUR)
            continue;
        find_spoilers(position, cell, &spoilers);
        for (int row = 0; row < BOARD_MAX_SIZE; row++)
            points->rows[row] &= spoilers.rows[row];
    }
    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        points->rows[row] |= frame->fours[position->side].rows[row];
}
