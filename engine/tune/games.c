#include <math.h>
#include <stdlib.h>

#include "engine/forcing.h"
#include "engine/tune/tune.h"

struct stored_game {
    enum rule rule;
    int size, count;
    size_t first; /* of its stones */
};

static bool read_number(char **cursor, int low, int high, int *number)
{
    char *start = *cursor;
    long value = strtol(start, cursor, 10);

    *number = (int)value;
    return *cursor != start && value >= low && value <= high;
}

static bool parse_game(char *line, struct self_game *game)
{
    int rule;

    if (!read_number(&line, 0, RULE_COUNT - 1, &rule) ||
        !read_number(&line, 5, BOARD_MAX_SIZE, &game->size))
        return false;
    game->rule = (enum rule)rule;
    for (game->count = 0; *line == ' ' && game->count < MAX_GAME_STONES; game->count++)
        if (!read_number(&line, 0, CELL_COUNT - 1, &game->stones[game->count].played) ||
            !read_number(&line, NO_CELL, CELL_COUNT - 1, &game->stones[game->count].chosen) ||
            !read_number(&line, -SCORE_WIN, SCORE_WIN, &game->stones[game->count].score))
            return false;
    return *line == '\n';
}

/* Temporal differences, backwards. What follows a stray move says nothing of the position. */
static void judge_chances(const struct self_game *game, float hindsight, struct stone *stones)
{
    for (int i = game->count - 1; i >= 0; i--) {
        int score = game->stones[i].score;
        float chance = 1 / (1 + expf((float)-int_clamp(score, -4000, 4000) / SCORE_ONE));
        if (i + 1 < game->count && game->stones[i].played == game->stones[i].chosen)
            chance += hindsight * (1 - stones[i + 1].chance - chance);
        stones[i] =
            (struct stone){(int16_t)game->stones[i].played,
                           (int16_t)(score_is_loss(score) ? NO_CELL : game->stones[i].chosen),
                           (int16_t)score, chance};
    }
}

/* Its board is empty between games. */
static struct engine *engine_for(const struct games *games, enum rule rule, int size)
{
    struct engine *engine = games->stable->engines[rule];

    if (engine->position.size != size)
        position_set(&engine->position, &(struct board){.size = size}, COLOR_BLACK, NO_CELL,
                     NO_CELL);
    return engine;
}

static void take_back_all(struct position *position)
{
    while (position->ply > 0)
        position_take_back(position);
}

/* The search needs no evaluation with a four to answer, or with a win by fours. */
static bool mark_forced_positions(struct games *games, const struct self_game *game,
                                  struct stone *stones)
{
    struct engine *engine = engine_for(games, game->rule, game->size);
    struct position *position = &engine->position;

    engine_set_limits(engine, 0, 0);
    for (int i = 0; i < game->count; i++) {
        if (!position_is_empty_at(position, cell_point(stones[i].played)))
            return false;
        if (game->stones[i].chosen == NO_CELL ||
            position_count(position, !position->side, THREAT_FIVE) ||
            (score_is_win(game->stones[i].score) && forcing_win_by_fours(engine)))
            stones[i].chance = -1;
        games->positions += stones[i].chance >= 0;
        position_play(position, stones[i].played);
    }
    take_back_all(position);
    return true;
}

bool games_read(struct games *games, FILE *file)
{
    char line[MAX_GAME_STONES * 20];
    struct stone stones[MAX_GAME_STONES];
    struct self_game game;

    for (; fgets(line, sizeof line, file); games->count++) {
        if (!parse_game(line, &game))
            return false;
        judge_chances(&game, games->hindsight, stones);
        if (!mark_forced_positions(games, &game, stones))
            return false;
        struct stored_game stored = {game.rule, game.size, game.count,
                                     buffer_length(&games->stones) / sizeof *stones};
        buffer_add(&games->list, (const char *)&stored, sizeof stored);
        buffer_add(&games->stones, (const char *)stones, (size_t)game.count * sizeof *stones);
    }
    return !ferror(file) && !games->list.failed && !games->stones.failed && games->positions > 0;
}

void games_free(struct games *games)
{
    buffer_free(&games->list);
    buffer_free(&games->stones);
}

int games_replay(const struct games *games, size_t index, int first, int stride,
                 struct learner learner)
{
    const struct stored_game *game =
        (const struct stored_game *)(const void *)buffer_text(&games->list) + index;
    const struct stone *stones =
        (const struct stone *)(const void *)buffer_text(&games->stones) + game->first;
    struct position *position = &engine_for(games, game->rule, game->size)->position;
    int shown = 0;

    for (int i = first; i < game->count; i += stride) {
        if (stones[i].chance < 0)
            continue;
        while (position->ply < i)
            position_play(position, stones[position->ply].played);
        learner.learn(learner.context, position, &stones[i]);
        shown++;
    }
    take_back_all(position);
    return shown;
}
