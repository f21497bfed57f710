#include <stdlib.h>

#include "common/base/random.h"
#include "engine/think.h"
#include "engine/tune/tune.h"

enum {
    TABLE_BYTES = 2 << 20,
    OPENING_MIN_STONES = 2,
    OPENING_MAX_STONES = 7,
    /* The search meets far more bad moves than a game has, so the games get some. */
    STRAY_MOVE_ODDS = 10,
    STRAY_MOVE_RANKS = 10,
    MAX_DUEL_STONES = 72,
    HOPELESS_SCORE = 3 * SCORE_ONE,
};

bool stable_fill(struct stable *stable)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        stable->engines[rule] = engine_new(TABLE_BYTES);
        if (!stable->engines[rule] ||
            !engine_use_rules(stable->engines[rule], &rule_sets[rule], 5, 0))
            return false;
    }
    return true;
}

void stable_free(struct stable *stable)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        engine_free(stable->engines[rule]);
}

struct self_game selfplay_blank_game(int64_t number)
{
    /* Standard differs least from freestyle, and so gets the fewest. Only freestyle gets 20x20. */
    static const enum rule rules[] = {RULE_FREESTYLE, RULE_RENJU, RULE_STANDARD, RULE_RENJU,
                                      RULE_FREESTYLE};

    return (struct self_game){rules[number % (int64_t)COUNT_OF(rules)], number % 15 ? 15 : 20,
                              .count = 0};
}

static struct board board_of(const struct self_game *game)
{
    struct board board = {.size = game->size};

    for (int i = 0; i < game->count; i++)
        board_put(&board, cell_point(game->stones[i].played), i % 2 ? COLOR_WHITE : COLOR_BLACK);
    return board;
}

static void place(struct self_game *game, int cell, struct choice choice)
{
    game->stones[game->count].played = cell;
    game->stones[game->count].chosen = choice.cell;
    game->stones[game->count++].score = choice.score;
}

static struct choice consider(const struct self_game *game, struct engine *engine, int64_t nodes)
{
    const struct board board = board_of(game);
    const int count = game->count;

    position_set(&engine->position, &board, count % 2 ? COLOR_WHITE : COLOR_BLACK,
                 game->stones[count - 1].played, game->stones[count - 2].played);
    return think(engine, &(struct effort){.nodes = nodes, .needs_score = true});
}

/* A few stones around a point that may lie anywhere. */
static void scatter(struct self_game *game, uint64_t *random)
{
    int stones =
        OPENING_MIN_STONES + random_below(random, OPENING_MAX_STONES - OPENING_MIN_STONES + 1);
    int spread = 2 + random_below(random, 3);
    struct point around = {1 + random_below(random, game->size - 2), 0};

    around.row = 1 + random_below(random, game->size - 2);
    for (game->count = 0; game->count < stones;) {
        const struct board board = board_of(game);
        struct point at = around;
        at.col += random_below(random, 2 * spread + 1) - spread;
        at.row += random_below(random, 2 * spread + 1) - spread;
        if (point_within(at, game->size) && board_at(&board, at) == COLOR_NONE)
            place(game, cell_of(at), (struct choice){NO_CELL, 0});
    }
}

/* The network learns from quick games, where Black's bans matter less than in a well-fought one. */
static int even_score(const struct self_game *game)
{
    enum { RENJU_BLACK = 220 };

    return game->rule != RULE_RENJU ? 0 : game->count % 2 ? -RENJU_BLACK : RENJU_BLACK;
}

/* Short searches weed out most openings, before a long one judges the rest. */
static bool is_even(const struct self_game *game, struct engine *engine, int64_t nodes,
                    int max_score)
{
    enum { FEWEST_NODES = 50, STEP = 10 };

    engine_forget(engine);
    return (nodes / STEP < FEWEST_NODES ||
            is_even(game, engine, nodes / STEP, max_score * 3 / 2)) &&
           abs(consider(game, engine, nodes).score - even_score(game)) <= max_score;
}

void selfplay_open(struct self_game *game, struct engine *engine, int64_t nodes, int max_score,
                   uint64_t *random)
{
    enum { MAX_TRIES = 1000 }; /* blank weights may find none even */
    int tries = 0;

    do
        scatter(game, random);
    while (!is_even(game, engine, nodes, max_score) && ++tries < MAX_TRIES);
}

static int stray_move(struct engine *engine, int otherwise, uint64_t *random)
{
    const struct position *position = &engine->position;
    struct point_set points;
    struct move_list moves;
    int cell = otherwise;

    if (position_count(position, !position->side, THREAT_FIVE))
        return otherwise;
    moves_choose_points(position, &points);
    moves_rate(engine->model, position, &points, &moves);
    for (int rank = random_below(random, STRAY_MOVE_RANKS); rank >= 0 && moves.count; rank--)
        cell = entry_cell(moves_take_best(&moves));
    return position_forbids(position, cell) ? otherwise : cell;
}

/* 1 or -1 if the side that has just moved has won or lost, or else 0. Positions to learn from go on
 * until the end is in sight, but a duel needs only the winner, on which both sides agree. */
static int verdict(const struct self_game *game, bool is_duel)
{
    const int score = game->stones[game->count - 1].score;
    const int sign = score > 0 ? 1 : -1;

    if (!is_duel)
        return abs(score) >= SCORE_WIN - 6 ? sign : 0;
    bool agreed =
        int_min(abs(score), -sign * game->stones[game->count - 2].score) >= HOPELESS_SCORE;
    return agreed || score_is_decided(score) ? sign : 0;
}

int selfplay_finish(struct self_game *game, struct engine *const sides[2], int64_t nodes,
                    uint64_t *random)
{
    engine_forget(sides[0]);
    engine_forget(sides[1]);
    while (game->count < (random ? MAX_GAME_STONES : MAX_DUEL_STONES)) {
        const int side = game->count % 2;
        struct choice choice = consider(game, sides[side], nodes);
        if (choice.cell == NO_CELL)
            break;
        bool strays =
            random && !score_is_decided(choice.score) && random_below(random, STRAY_MOVE_ODDS) == 0;
        place(game, strays ? stray_move(sides[side], choice.cell, random) : choice.cell, choice);
        int result = verdict(game, !random);
        if (result)
            return side ? -result : result;
    }
    return 0;
}

bool selfplay_print(const struct self_game *game, FILE *out)
{
    struct buffer line = {0};

    buffer_printf(&line, "%d %d", (int)game->rule, game->size);
    for (int i = 0; i < game->count; i++)
        buffer_printf(&line, " %d %d %d", game->stones[i].played, game->stones[i].chosen,
                      game->stones[i].score);
    bool printed = !line.failed && fprintf(out, "%s\n", buffer_text(&line)) > 0;
    buffer_free(&line);
    return printed;
}
