#include <math.h>
#include <stdlib.h>

#include "engine/forcing.h"
#include "engine/moves.h"
#include "engine/tune/tune.h"

/* How much of a position's target comes from what followed, rather than from its own search. */
static const float hindsight = 0.6F;

struct stone {
    int played, chosen, score;
    float chance;
};

struct stored_game {
    int size, count;
    struct stone stones[MAX_GAME_STONES];
};

static bool read_number(char **cursor, int low, int high, int *number)
{
    char *start = *cursor;
    long value = strtol(start, cursor, 10);

    *number = (int)value;
    return *cursor != start && value >= low && value <= high;
}

static bool parse_game(char *line, struct stored_game *game)
{
    if (!read_number(&line, 5, BOARD_MAX_SIZE, &game->size))
        return false;
    for (game->count = 0; *line == ' ' && game->count < MAX_GAME_STONES; game->count++) {
        struct stone *stone = &game->stones[game->count];
        if (!read_number(&line, 0, CELL_COUNT, &stone->played) ||
            !read_number(&line, NO_CELL, CELL_COUNT, &stone->chosen) ||
            !read_number(&line, -SCORE_WIN, SCORE_WIN, &stone->score))
            return false;
    }
    return *line == '\n';
}

/* Temporal differences, backwards. What follows a stray move says nothing of the position. */
static void judge_chances(struct stored_game *game)
{
    for (int i = game->count - 1; i >= 0; i--) {
        struct stone *stone = &game->stones[i];
        stone->chance = 1 / (1 + expf((float)-int_clamp(stone->score, -4000, 4000) / SCORE_ONE));
        if (i + 1 < game->count && stone->played == stone->chosen)
            stone->chance += hindsight * (1 - stone[1].chance - stone->chance);
    }
}

static void add_sample(struct samples *samples, const struct position *position,
                       const struct stone *stone)
{
    struct sample sample = {buffer_length(&samples->points) / sizeof(struct sample_point), 0, -1,
                            moves_pressure(position), stone->chance};
    struct point_set moves;

    moves_choose_points(position, &moves);
    EACH_CELL (cell, &position->now->near, position->size) {
        const uint16_t *kinds = position->spots[cell].kinds;
        struct sample_point point = {{kinds[position->side], kinds[!position->side]},
                                     {(uint8_t)moves_offset(position->now->before_last, cell),
                                      (uint8_t)moves_offset(position->now->last, cell)},
                                     point_set_has(&moves, cell_point(cell))};
        if (cell == stone->chosen && point.is_move && !score_is_loss(stone->score))
            sample.chosen = sample.count;
        buffer_add(&samples->points, (const char *)&point, sizeof point);
        sample.count++;
    }
    buffer_add(&samples->list, (const char *)&sample, sizeof sample);
    samples->count++;
}

/* The search never evaluates a position with a four to answer, or with a win in plain sight. */
static bool add_game(struct samples *samples, struct position *position,
                     const struct stored_game *game)
{
    position_set(position, &(struct board){.size = game->size}, COLOR_BLACK, NO_CELL, NO_CELL);
    for (int i = 0; i < game->count; i++) {
        const struct stone *stone = &game->stones[i];
        if (!position_is_empty_at(position, cell_point(stone->played)))
            return false;
        if (stone->chosen != NO_CELL && !forcing_win_at_sight(position) &&
            !position_count(position, !position->side, THREAT_FIVE))
            add_sample(samples, position, stone);
        position_play(position, stone->played);
    }
    return !samples->list.failed && !samples->points.failed;
}

bool samples_read(struct samples *samples, struct position *position, FILE *games)
{
    char line[MAX_GAME_STONES * 20];
    struct stored_game game;

    if (!position_use_rules(position, &rule_sets[RULE_FREESTYLE], 5))
        return false;
    while (fgets(line, sizeof line, games)) {
        if (!parse_game(line, &game))
            return false;
        judge_chances(&game);
        if (!add_game(samples, position, &game))
            return false;
    }
    return !ferror(games) && samples->count > 0;
}
