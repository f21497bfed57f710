/* The engine's search against searches that are too simple to be wrong. */
#include "tests/unit/engine_games.h"

#include "engine/bench.h"
#include "engine/forcing.h"

/* 1, 0 or -1 for the side to move, by trying everything. */
static int solve(struct game *game, int alpha, int beta)
{
    int size = game->options.size;
    bool moved = false;

    if (game_is_over(game))
        return game->result.winner == COLOR_NONE ? 0 : -1;
    for (int i = 0; i < size * size && alpha < beta; i++) {
        if (game_play(game, (struct point){i % size, i / size}) != MOVE_OK)
            continue;
        moved = true;
        alpha = int_max(alpha, -solve(game, -beta, -alpha));
        game_undo(game, game->move_count - 1);
    }
    return moved ? alpha : 0;
}

TEST(with_few_points_left_its_verdict_and_its_move_are_perfect)
{
    static const struct variant small[] = {{RULE_FREESTYLE, 4, 3}, {RULE_STANDARD, 5, 4},
                                           {RULE_STANDARD, 5, 3},  {RULE_CARO, 8, 5},
                                           {RULE_STANDARD, 8, 5},  {RULE_FREESTYLE, 6, 4}};
    struct game game = {0};
    uint64_t seed = 2;
    int verdicts[3] = {0};

    for (size_t i = 0; i < COUNT_OF(small) * 100; i++) {
        begin(&game, small[i / 100], OPENING_FREE);
        while (game.empty_points > 8 && play_quietly(&game, &seed))
            continue;
        if (game.empty_points > 8)
            continue;
        int truth = solve(&game, -1, 1);
        struct answer answer = ask(&game, LEVEL_COUNT, 0, 0);
        assert_int_equal(score_is_win(answer.score) - score_is_loss(answer.score), truth);
        assert_int_equal(game_play(&game, answer.action.at), MOVE_OK);
        assert_int_equal(-solve(&game, -1, 1), truth);
        verdicts[truth + 1]++;
    }
    assert_true(verdicts[0] > 10 && verdicts[1] > 10 && verdicts[2] > 10);
    game_free(&game);
}

static int try_every_game(struct game *game, enum color computer, int seed)
{
    int count = game->move_count;
    int games = 0;

    if (game_is_over(game)) {
        assert_int_not_equal(game->result.winner, color_other(computer));
        return 1;
    }
    for (int i = 0; i < (game->to_move == computer ? 1 : 9); i++) {
        struct point at = {i % 3, i / 3};
        if (game->to_move == computer)
            at = ask(game, LEVEL_COUNT, seed, 0).action.at;
        if (game_play(game, at) == MOVE_OK)
            games += try_every_game(game, computer, seed + 1 + i);
        game_undo(game, count);
    }
    return games;
}

TEST(the_top_level_never_loses_at_tic_tac_toe)
{
    struct game game = {0};

    for (int seed = 1; seed <= 6; seed++) {
        begin(&game, (struct variant){seed % 3 ? RULE_FREESTYLE : RULE_STANDARD, 3, 3},
              OPENING_FREE);
        assert_true(try_every_game(&game, seed % 2 ? COLOR_BLACK : COLOR_WHITE, seed * 100) > 50);
    }
    game_free(&game);
}

/* Every legal reply, near or far, must still lose. */
static void check_against_each_reply(struct game *game)
{
    int count = game->move_count;
    int size = game->options.size;

    for (int i = 0; i < size * size && !game_is_over(game); i++) {
        if (game_play(game, (struct point){i % size, i / size}) != MOVE_OK)
            continue;
        assert_false(game_is_over(game));
        assert_true(score_is_win(ask(game, LEVEL_COUNT, 0, 3000000).score));
        game_undo(game, count);
    }
}

TEST(a_forced_win_holds_against_every_reply_and_its_line_ends_in_five)
{
    struct game game = {0};
    int proofs = 0;

    for (int round = 0; round < 16; round++) {
        struct answer answer = {0};
        begin(&game, (struct variant){(enum rule)(round % RULE_COUNT), 11, 5}, OPENING_FREE);
        while (!game_is_over(&game) && !score_is_win(answer.score)) {
            assert_int_equal(
                game_play(&game, ask(&game, 2, round * 999 + game.move_count + 1, 0).action.at),
                MOVE_OK);
            answer = game_is_over(&game) ? answer : ask(&game, LEVEL_COUNT, 0, 300);
        }
        if (game_is_over(&game))
            continue;
        enum color winner = game.to_move;
        int count = game.move_count;
        for (int i = 0; i < answer.line_length; i++)
            assert_int_equal(game_play(&game, answer.line[i]), MOVE_OK);
        assert_int_equal(game.result.winner, winner);
        game_undo(&game, count + 1);
        check_against_each_reply(&game);
        proofs++;
    }
    assert_true(proofs > 10);
    game_free(&game);
}

TEST(threes_win_where_fours_do_not_and_an_open_three_spoils_them)
{
    struct game game = {0};

    set_stones(&game, RULE_FREESTYLE, "h8,i8,j9,j10", "a1,a2,a3,o3");
    assert_int_equal(forcing_win_by_fours(engine), 0);
    assert_true(score_is_win(ask(&game, LEVEL_COUNT, 0, 5000).score));
    set_stones(&game, RULE_FREESTYLE, "h8,i8,j9,j10", "c2,d2,e2,o3");
    assert_int_equal(ask(&game, LEVEL_COUNT, 0, 5000).action.at.row, 1);
    game_free(&game);
}

TEST(white_wins_at_renju_by_a_four_that_black_may_not_block)
{
    struct game game = {0};

    set_stones(&game, RULE_RENJU, "f8,g8,h6,h7,m13", "j10,k11,l12,a1");
    game.to_move = COLOR_WHITE;
    struct answer answer = ask(&game, LEVEL_COUNT, 0, 5000);
    assert_string_equal(point_name(answer.action.at).text, "i9");
    assert_int_equal(answer.score, SCORE_WIN - 3);
    game_free(&game);
}

/* Pruning hides the win at the second depth, after the first has seen it. */
TEST(a_proof_that_slips_away_does_not_end_the_search)
{
    struct game game = {0};

    set_stones(&game, RULE_RENJU, "h11,g10,i11,f10,k12,h13,j13,k15,g12,g15",
               "i12,h12,g11,j12,j11,j14,i13,f12,h14,k14");
    engine_forget(engine);
    assert_true(score_is_loss(ask(&game, LEVEL_COUNT, 0, 200000).score));
    game_free(&game);
}

TEST(the_benchmark_counts_the_same_nodes_whatever_came_before)
{
    int64_t nodes = bench_search(engine, 7);

    assert_true(nodes > 1000);
    engine->model->kernel = &kernel_portable;
    assert_int_equal(bench_search(engine, 7), nodes);
    engine->model->kernel = kernel_fastest();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_few_points_left_its_verdict_and_its_move_are_perfect),
        cmocka_unit_test(the_top_level_never_loses_at_tic_tac_toe),
        cmocka_unit_test(a_forced_win_holds_against_every_reply_and_its_line_ends_in_five),
        cmocka_unit_test(threes_win_where_fours_do_not_and_an_open_three_spoils_them),
        cmocka_unit_test(white_wins_at_renju_by_a_four_that_black_may_not_block),
        cmocka_unit_test(a_proof_that_slips_away_does_not_end_the_search),
        cmocka_unit_test(the_benchmark_counts_the_same_nodes_whatever_came_before),
    };

    engine = engine_new(1 << 20);
    int failed = engine ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    engine_free(engine);
    return failed;
}
