/* The engine's patterns against the referee's rules, and the network's view of them. */
#include "tests/unit/engine_games.h"

#include "engine/network/evaluate.h"

static int compare_with_referee(const struct game *game, const struct position *fresh)
{
    const struct position *position = &engine->position;
    int size = game->options.size;
    int notable = 0;

    assert_int_equal(position->now->hash, fresh->now->hash);
    assert_memory_equal(position->now, fresh->now, offsetof(struct frame, hash));
    for (int i = 0; i < size * size; i++) {
        struct point at = {i % size, i / size};
        if (board_at(&game->board, at) != COLOR_NONE)
            continue;
        assert_memory_equal(&position->spots[cell_of(at)], &fresh->spots[cell_of(at)],
                            sizeof(struct spot));
        assert_memory_equal(position_rays(position, cell_of(at)), position_rays(fresh, cell_of(at)),
                            sizeof(uint16_t[RAYS]));
        for (int side = 0; side < 2; side++) {
            bool wins = would_win(game, at, side ? COLOR_WHITE : COLOR_BLACK);
            assert_int_equal(position_threat(position, side, cell_of(at)) == THREAT_FIVE, wins);
            notable += wins;
        }
        assert_int_equal(position_forbids(position, cell_of(at)),
                         game->options.rule == RULE_RENJU && game->to_move == COLOR_BLACK &&
                             renju_ban(&game->board, at) != BAN_NONE);
    }
    return notable;
}

static int judge(struct engine *judging, struct move_list *moves)
{
    const struct position *position = &judging->position;
    struct evaluation evaluation = evaluate(judging->model, position, &judging->activations);

    evaluate_moves(judging->model, position, &judging->activations, &position->now->near, moves);
    return evaluation.score * 256 + evaluation.doubt;
}

/* The other engine remembers nothing of earlier positions, and uses no vector instructions. */
static void compare_kernels(struct engine *other)
{
    struct move_list moves[2];

    other->model->kernel = &kernel_portable;
    memset(&other->activations, 0, sizeof other->activations);
    other->position.now->last = engine->position.now->last;
    other->position.now->before_last = engine->position.now->before_last;
    assert_int_equal(judge(engine, &moves[0]), judge(other, &moves[1]));
    assert_memory_equal(moves[0].entries, moves[1].entries,
                        (size_t)moves[0].count * sizeof(int32_t));
}

TEST(updated_patterns_equal_fresh_ones_and_the_referees_verdicts)
{
    struct engine *other = engine_new(0);
    struct game game = {0};
    uint64_t seed = 1;
    int fives = 0;

    for (size_t i = 0; i < COUNT_OF(all_variants) * 12; i++) {
        struct variant variant = all_variants[i / 12];
        begin(&game, variant, OPENING_FREE);
        assert_true(engine_use_rules(other, &rule_sets[variant.rule], variant.win, variant.size));
        while (play_quietly(&game, &seed)) {
            if (seeded_random(&seed, 5) == 0) {
                game_undo(&game, game.move_count - 1);
                position_take_back(&engine->position);
            }
            position_set(&other->position, &game.board, game.to_move, NO_CELL, NO_CELL);
            fives += compare_with_referee(&game, &other->position);
            compare_kernels(other);
        }
    }
    assert_true(fives > 1000);
    game_free(&game);
    engine_free(other);
}

/* The bits of `turn` mirror the columns, mirror the rows, and swap the two. */
static int judge_turned(const struct game *game, unsigned turn, bool swaps_colours)
{
    const int size = game->options.size;
    struct board board = {.size = size};
    struct move_list moves;

    for (int i = 0; i < size * size; i++) {
        enum color color = board_at(&game->board, (struct point){i % size, i / size});
        int col = turn & 1 ? size - 1 - i % size : i % size;
        int row = turn & 2 ? size - 1 - i / size : i / size;
        if (color != COLOR_NONE)
            board_put(&board, turn & 4 ? (struct point){row, col} : (struct point){col, row},
                      swaps_colours ? color_other(color) : color);
    }
    position_set(&engine->position, &board,
                 swaps_colours ? color_other(game->to_move) : game->to_move, NO_CELL, NO_CELL);
    return judge(engine, &moves);
}

TEST(a_position_is_worth_the_same_when_turned_and_without_bans_for_either_colour)
{
    struct game game = {0};
    uint64_t seed = 3;
    int colour_mattered = 0;

    for (size_t i = 0; i < COUNT_OF(all_variants) * 4; i++) {
        begin(&game, all_variants[i / 4], OPENING_FREE);
        while (game.move_count < 4 + (int)(i % 4) * 3 && play_quietly(&game, &seed))
            continue;
        int score = judge_turned(&game, 0, false);
        for (unsigned turn = 1; turn < 8; turn++)
            assert_int_equal(judge_turned(&game, turn, false), score);
        if (game.options.rule == RULE_RENJU)
            colour_mattered += judge_turned(&game, 0, true) != score;
        else
            assert_int_equal(judge_turned(&game, 0, true), score);
    }
    assert_true(colour_mattered > 0);
    game_free(&game);
}

TEST(a_lead_in_the_last_open_corner_is_smaller_but_remains)
{
    struct game game = {0};

    begin(&game, (struct variant){RULE_FREESTYLE, 15, 5}, OPENING_FREE);
    for (int i = 0; i < 15 * 15; i++)
        if (i % 15 >= 7 || i / 15 >= 7)
            board_put(&game.board, (struct point){i % 15, i / 15}, in_pairs(i % 15, i / 15));
    board_put(&game.board, (struct point){2, 3}, COLOR_BLACK);
    board_put(&game.board, (struct point){3, 3}, COLOR_BLACK);
    position_set(&engine->position, &game.board, COLOR_BLACK, NO_CELL, NO_CELL);

    const struct model *model = engine->model;
    int whole = model->kernel->evaluate(model, &engine->position, &engine->activations).score;
    assert_in_range(evaluate(model, &engine->position, &engine->activations).score, whole / 4,
                    whole - 1);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updated_patterns_equal_fresh_ones_and_the_referees_verdicts),
        cmocka_unit_test(
            a_position_is_worth_the_same_when_turned_and_without_bans_for_either_colour),
        cmocka_unit_test(a_lead_in_the_last_open_corner_is_smaller_but_remains),
    };

    engine = engine_new(1 << 20);
    int failed = engine ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    engine_free(engine);
    return failed;
}
