#include <stdlib.h>

#include "common/base/random.h"
#include "engine/moves.h"
#include "engine/think.h"
#include "engine/tune/tune.h"

enum {
    OPENING_MIN_STONES = 2,
    OPENING_MAX_STONES = 7,
    OPENING_MAX_SCORE = 250,
    OPENING_TRIES = 12,
    /* The search meets far more bad moves than a game has, so the games get some. */
    STRAY_MOVE_ODDS = 14,
    STRAY_MOVE_RANKS = 8,
};

struct self_game {
    struct engine *engine;
    uint64_t random;
    struct board board;
    int cells[MAX_GAME_STONES];
    int count;
};

static void place(struct self_game *game, int cell)
{
    board_put(&game->board, cell_point(cell), game->count % 2 ? COLOR_WHITE : COLOR_BLACK);
    game->cells[game->count++] = cell;
}

static struct choice consider(struct self_game *game, int64_t nodes)
{
    int count = game->count;

    position_set(&game->engine->position, &game->board, count % 2 ? COLOR_WHITE : COLOR_BLACK,
                 game->cells[count - 1], game->cells[count - 2]);
    return think(game->engine, &(struct effort){.nodes = nodes, .needs_score = true});
}

/* A few stones around a point that may lie anywhere. */
static void scatter(struct self_game *game, int size)
{
    int stones = OPENING_MIN_STONES +
                 random_below(&game->random, OPENING_MAX_STONES - OPENING_MIN_STONES + 1);
    int spread = 2 + random_below(&game->random, 3);
    struct point around = {1 + random_below(&game->random, size - 2), 0};

    around.row = 1 + random_below(&game->random, size - 2);
    game->board = (struct board){.size = size};
    game->count = 0;
    while (game->count < stones) {
        struct point at = around;
        at.col += random_below(&game->random, 2 * spread + 1) - spread;
        at.row += random_below(&game->random, 2 * spread + 1) - spread;
        if (point_within(at, size) && board_at(&game->board, at) == COLOR_NONE)
            place(game, cell_of(at));
    }
}

static int stray_move(struct self_game *game, int otherwise)
{
    const struct position *position = &game->engine->position;
    struct point_set points;
    struct move_list moves;
    int cell = otherwise;

    if (position_count(position, !position->side, THREAT_FIVE))
        return otherwise;
    moves_choose_points(position, &points);
    moves_rate(game->engine->model, position, &points, &moves);
    for (int rank = random_below(&game->random, STRAY_MOVE_RANKS); rank >= 0 && moves.count; rank--)
        cell = entry_cell(moves_take_best(&moves));
    return cell;
}

static void play_out(struct self_game *game, int64_t nodes, struct buffer *line)
{
    while (game->count < MAX_GAME_STONES) {
        struct choice choice = consider(game, nodes);
        if (choice.cell == NO_CELL)
            return;
        bool strays =
            !score_is_decided(choice.score) && random_below(&game->random, STRAY_MOVE_ODDS) == 0;
        int cell = strays ? stray_move(game, choice.cell) : choice.cell;
        buffer_printf(line, " %d %d %d", cell, choice.cell, choice.score);
        place(game, cell);
        if (abs(choice.score) >= SCORE_WIN - 6)
            return;
    }
}

static bool write_game(struct self_game *game, int64_t nodes, struct buffer *line)
{
    int size = random_below(&game->random, 5) == 0 ? 20 : 15;

    if (!engine_use_rules(game->engine, &rule_sets[RULE_FREESTYLE], 5, size))
        return false;
    for (int tries = 0; tries < OPENING_TRIES; tries++) {
        scatter(game, size);
        if (abs(consider(game, nodes / 8 + 1).score) <= OPENING_MAX_SCORE)
            break;
    }
    buffer_clear(line);
    buffer_add_number(line, size);
    for (int i = 0; i < game->count; i++)
        buffer_printf(line, " %d %d 0", game->cells[i], NO_CELL);
    play_out(game, nodes, line);
    return !line->failed && puts(buffer_text(line)) >= 0;
}

bool selfplay_write_games(struct engine *engine, uint64_t seed, int64_t games, int64_t nodes)
{
    struct self_game game = {engine, random_mix(seed), .count = 0};
    struct buffer line = {0};
    bool ok = true;

    for (int64_t i = 0; ok && i < games; i++)
        ok = write_game(&game, nodes, &line);
    buffer_free(&line);
    return ok;
}
