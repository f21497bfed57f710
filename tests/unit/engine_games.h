/* An engine, and games to put before it. */
#ifndef TESTS_UNIT_ENGINE_GAMES_H
#define TESTS_UNIT_ENGINE_GAMES_H

#include "tests/unit/unit.h"

#include "engine/answer.h"

struct variant {
    enum rule rule;
    int size, win;
};

static const struct variant all_variants[] = {
    {RULE_FREESTYLE, 15, 5}, {RULE_STANDARD, 9, 5},  {RULE_RENJU, 9, 5},      {RULE_CARO, 9, 5},
    {RULE_FREESTYLE, 26, 5}, {RULE_FREESTYLE, 3, 3}, {RULE_STANDARD, 6, 3},   {RULE_STANDARD, 7, 4},
    {RULE_FREESTYLE, 9, 6},  {RULE_STANDARD, 10, 7}, {RULE_FREESTYLE, 26, 26}};

static struct engine *engine;

static inline struct question ask_about(const struct game *game)
{
    struct guide guide;

    game_guide(game, &guide);
    return question_about(game, &guide);
}

static inline void begin(struct game *game, struct variant variant, enum opening opening)
{
    struct game_options options = game_default_options();

    options.rule = variant.rule;
    options.size = variant.size;
    options.win = variant.win;
    options.opening = opening;
    game_start(game, &options);
    assert_true(engine_use_rules(engine, &rule_sets[variant.rule], variant.win, variant.size));
    position_set(&engine->position, &game->board, COLOR_BLACK, NO_CELL, NO_CELL);
}

static inline bool would_win(const struct game *game, struct point at, enum color color)
{
    struct board board = game->board;
    struct run line;

    board_put(&board, at, color);
    return rules_find_win(&rule_sets[game->options.rule], game->options.win, &board, at, &line);
}

/* A legal stone that wins nothing, crowded into a corner so that lines form. */
static inline bool play_quietly(struct game *game, uint64_t *seed)
{
    unsigned span = (unsigned)int_min(game->options.size, 9);
    int shift = game->options.size - (int)span;

    for (int tries = 0; tries < 50; tries++) {
        struct point at = {shift + (int)seeded_random(seed, span), 0};
        at.row = shift + (int)seeded_random(seed, span);
        if (board_at(&game->board, at) == COLOR_NONE && !would_win(game, at, game->to_move) &&
            game_play(game, at) == MOVE_OK) {
            position_play(&engine->position, cell_of(at));
            return !game_is_over(game);
        }
    }
    return false;
}

static inline void set_stones(struct game *game, enum rule rule, const char *black,
                              const char *white)
{
    begin(game, (struct variant){rule, 15, 5}, OPENING_FREE);
    assert_true(point_set_parse(black, &game->board.stones[0]));
    assert_true(point_set_parse(white, &game->board.stones[1]));
    position_set(&engine->position, &game->board, COLOR_BLACK, NO_CELL, NO_CELL);
    engine->stopped = false;
    engine->node_limit = engine->deadline = NEVER;
}

static inline struct answer ask(const struct game *game, int level, int seed, int64_t nodes)
{
    struct question question = ask_about(game);
    struct answer answer;

    question.level = level;
    question.seed = seed;
    question.ms = INT32_MAX;
    question.explains = seed == 0;
    assert_true(engine_answer(engine, &question, &rule_sets[question.rule],
                              (struct effort){.nodes = nodes}, &answer));
    return answer;
}

/* No line of this pattern has room for five. */
static inline enum color in_pairs(int col, int row)
{
    return (col / 2 + row) % 2 ? COLOR_WHITE : COLOR_BLACK;
}

#endif
