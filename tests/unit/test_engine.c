/* The engine against the referee's rules, and against searches that are too simple to be wrong. */
#include "tests/unit/unit.h"

#include "common/base/text.h"
#include "engine/answer.h"
#include "engine/bench.h"
#include "engine/forcing.h"
#include "engine/network/evaluate.h"
#include "engine/protocol/terms.h"
#include "server/core/room/stopgap.h"

struct variant {
    enum rule rule;
    int size, win;
};

static struct question ask_about(const struct game *game)
{
    struct guide guide;

    game_guide(game, &guide);
    return question_about(game, &guide);
}

static const struct variant all_variants[] = {
    {RULE_FREESTYLE, 15, 5}, {RULE_STANDARD, 9, 5},  {RULE_RENJU, 9, 5},      {RULE_CARO, 9, 5},
    {RULE_FREESTYLE, 26, 5}, {RULE_FREESTYLE, 3, 3}, {RULE_STANDARD, 6, 3},   {RULE_STANDARD, 7, 4},
    {RULE_FREESTYLE, 9, 6},  {RULE_STANDARD, 10, 7}, {RULE_FREESTYLE, 26, 26}};

static struct engine *engine;

static void begin(struct game *game, struct variant variant, enum opening opening)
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

static bool would_win(const struct game *game, struct point at, enum color color)
{
    struct board board = game->board;
    struct run line;

    board_put(&board, at, color);
    return rules_find_win(&rule_sets[game->options.rule], game->options.win, &board, at, &line);
}

/* A legal stone that wins nothing, crowded into a corner so that lines form. */
static bool play_quietly(struct game *game, uint64_t *seed)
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

static struct answer ask(const struct game *game, int level, int seed, int64_t nodes)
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

/* No line of this pattern has room for five. */
static enum color in_pairs(int col, int row)
{
    return (col / 2 + row) % 2 ? COLOR_WHITE : COLOR_BLACK;
}

/* There are too many gaps to search to the end. */
TEST(no_level_sees_a_lead_when_nobody_can_win)
{
    struct game game = {0};

    for (int rule = 0; rule < RULE_COUNT; rule++) {
        begin(&game, (struct variant){(enum rule)rule, 20, 5}, OPENING_FREE);
        for (int i = 0; i < 20 * 20; i++) {
            struct point at = {i % 20, i / 20};
            if (at.col % 5 != 2 || at.row % 5 != 2)
                board_put(&game.board, at, in_pairs(at.col, at.row));
        }
        for (int level = 1; level <= LEVEL_COUNT; level++)
            assert_int_equal(ask(&game, level, 0, 2000).score, 0);
    }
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

static void set_stones(struct game *game, enum rule rule, const char *black, const char *white)
{
    begin(game, (struct variant){rule, 15, 5}, OPENING_FREE);
    assert_true(point_set_parse(black, &game->board.stones[0]));
    assert_true(point_set_parse(white, &game->board.stones[1]));
    position_set(&engine->position, &game->board, COLOR_BLACK, NO_CELL, NO_CELL);
    engine->stopped = false;
    engine->node_limit = engine->deadline = NEVER;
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

/* The stopgap, which the server falls back on, is level 0 here. */
static void play_out(struct game *game, const int levels[2], int seed, int stop_after)
{
    while (!game_is_over(game) && game->move_count < stop_after) {
        struct question question = ask_about(game);
        int level = levels[game_player_to_act(game)];
        struct action action =
            level ? ask(game, level, ++seed, 400).action : stopgap_action(&question);
        assert_int_equal(game_act(game, &action).verdict, MOVE_OK);
    }
}

TEST(every_level_acts_legally_under_all_variants_and_openings)
{
    struct game game = {0};

    for (int level = 0; level <= LEVEL_COUNT; level++) {
        for (size_t i = 0; i < COUNT_OF(all_variants); i++) {
            begin(&game, all_variants[i], OPENING_FREE);
            play_out(&game, (int[]){level, LEVEL_COUNT - level}, level * 1000, 60);
        }
        for (int i = 0; i < OPENING_COUNT * 2; i++) {
            begin(&game, (struct variant){i % 2 ? RULE_RENJU : RULE_STANDARD, 9, 5},
                  (enum opening)(i / 2));
            play_out(&game, (int[]){level, level}, i * 1000, 10);
            assert_int_equal(game.phase.step, STEP_FREE_PLAY);
        }
    }
    game_free(&game);
}

TEST(the_search_beats_play_at_sight_at_other_winning_lengths_too)
{
    static const struct variant others[] = {
        {RULE_FREESTYLE, 7, 4}, {RULE_FREESTYLE, 19, 6}, {RULE_STANDARD, 26, 7}};
    struct game game = {0};

    for (size_t i = 0; i < COUNT_OF(others); i++) {
        begin(&game, others[i], OPENING_FREE);
        play_out(&game, (int[]){LEVEL_COUNT, 1}, 7, GAME_MAX_MOVES);
        assert_int_equal(game.result.winner, COLOR_BLACK);
    }
    game_free(&game);
}

TEST(no_level_keeps_to_one_game_even_after_the_same_start)
{
    struct game game = {0};

    for (int level = 1; level <= LEVEL_COUNT; level++) {
        struct board boards[6];
        int different = 0;
        for (int i = 0; i < 6; i++) {
            begin(&game, all_variants[0], OPENING_FREE);
            assert_int_equal(game_play(&game, (struct point){7, 7}), MOVE_OK);
            play_out(&game, (int[]){0, level}, i * 1000, 8);
            boards[i] = game.board;
            different += memcmp(&boards[i], &boards[0], sizeof boards[0]) != 0;
        }
        assert_true(different >= 3);
    }
    game_free(&game);
}

static int count_oversights(struct game *game, int level, const char *three)
{
    int missed = 0;

    for (int seed = 1; seed <= 300; seed++) {
        set_stones(game, RULE_FREESTYLE, "c12,c13,d3", three);
        struct point at = ask(game, level, seed, 0).action.at;
        board_put(&game->board, at, COLOR_BLACK);
        position_set(&engine->position, &game->board, COLOR_WHITE, NO_CELL, NO_CELL);
        missed += position_count(&engine->position, 1, THREAT_OPEN_FOUR) > 0;
    }
    return missed;
}

TEST(level_one_overlooks_threes_and_diagonal_ones_most)
{
    struct game game = {0};
    int straight = count_oversights(&game, 1, "h8,i8,j8");
    int diagonal = count_oversights(&game, 1, "h8,i9,j10");

    assert_in_range(straight, 30, diagonal - 30);
    assert_in_range(diagonal, 100, 270);
    assert_int_equal(count_oversights(&game, 4, "h8,i9,j10"), 0);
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

TEST(questions_and_answers_survive_their_text)
{
    struct game game = {0};
    struct buffer text[2] = {{0}};
    struct question question;
    struct answer answer = {{ACTION_PROPOSE, .count = 2, .proposed = {{0, 1}, {25, 25}}},
                            -29995,
                            .line = {{3, 4}},
                            .line_length = 1};
    char line[ENGINE_LINE_MAX_BYTES];

    begin(&game, all_variants[2], OPENING_SOOSYRV8);
    play_out(&game, (int[]){0, 0}, 0, 4);
    question = ask_about(&game);
    question.ms = 9;
    question_write(&text[0], &question);
    text_format(line, sizeof line, "%.*s", (int)buffer_length(&text[0]) - 4,
                buffer_text(&text[0]) + 3);
    assert_true(question_read(line, &question));
    question_write(&text[1], &question);

    answer_write(&text[0], &answer);
    text_copy(line, sizeof line, "ANSWER -29995 0 d5 0 propose a2,z26");
    assert_true(answer_read(line, &answer));
    answer_write(&text[1], &answer);
    assert_string_equal(buffer_text(&text[0]), buffer_text(&text[1]));
    buffer_free(&text[0]);
    buffer_free(&text[1]);
    game_free(&game);
}

TEST(a_move_gets_most_of_its_turn_and_a_small_part_of_what_is_left)
{
    struct terms terms = terms_default();

    terms_take(&terms, "timeout_turn", "200");
    assert_in_range(terms_move_ms(&terms), 170, 190);
    terms_take(&terms, "time_left", "1000");
    assert_in_range(terms_move_ms(&terms), 30, 100);
    terms_take(&terms, "time_left", "-5");
    assert_int_equal(terms_move_ms(&terms), 1);
    terms_take(&terms, "timeout_match", "0");
    terms_take(&terms, "time_left", "0");
    assert_in_range(terms_move_ms(&terms), 170, 190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updated_patterns_equal_fresh_ones_and_the_referees_verdicts),
        cmocka_unit_test(
            a_position_is_worth_the_same_when_turned_and_without_bans_for_either_colour),
        cmocka_unit_test(with_few_points_left_its_verdict_and_its_move_are_perfect),
        cmocka_unit_test(no_level_sees_a_lead_when_nobody_can_win),
        cmocka_unit_test(a_lead_in_the_last_open_corner_is_smaller_but_remains),
        cmocka_unit_test(the_top_level_never_loses_at_tic_tac_toe),
        cmocka_unit_test(a_forced_win_holds_against_every_reply_and_its_line_ends_in_five),
        cmocka_unit_test(threes_win_where_fours_do_not_and_an_open_three_spoils_them),
        cmocka_unit_test(white_wins_at_renju_by_a_four_that_black_may_not_block),
        cmocka_unit_test(a_proof_that_slips_away_does_not_end_the_search),
        cmocka_unit_test(every_level_acts_legally_under_all_variants_and_openings),
        cmocka_unit_test(the_search_beats_play_at_sight_at_other_winning_lengths_too),
        cmocka_unit_test(no_level_keeps_to_one_game_even_after_the_same_start),
        cmocka_unit_test(level_one_overlooks_threes_and_diagonal_ones_most),
        cmocka_unit_test(the_benchmark_counts_the_same_nodes_whatever_came_before),
        cmocka_unit_test(a_move_gets_most_of_its_turn_and_a_small_part_of_what_is_left),
        cmocka_unit_test(questions_and_answers_survive_their_text),
    };

    engine = engine_new(1 << 20);
    int failed = engine ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    engine_free(engine);
    return failed;
}
