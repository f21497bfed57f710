/* The engine as a player: its levels, its questions and answers, and its use of time. */
#include "tests/unit/engine_games.h"

#include "common/base/text.h"
#include "engine/protocol/terms.h"
#include "server/core/room/stopgap.h"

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
        cmocka_unit_test(no_level_sees_a_lead_when_nobody_can_win),
        cmocka_unit_test(every_level_acts_legally_under_all_variants_and_openings),
        cmocka_unit_test(the_search_beats_play_at_sight_at_other_winning_lengths_too),
        cmocka_unit_test(no_level_keeps_to_one_game_even_after_the_same_start),
        cmocka_unit_test(level_one_overlooks_threes_and_diagonal_ones_most),
        cmocka_unit_test(questions_and_answers_survive_their_text),
        cmocka_unit_test(a_move_gets_most_of_its_turn_and_a_small_part_of_what_is_left),
    };

    engine = engine_new(1 << 20);
    int failed = engine ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    engine_free(engine);
    return failed;
}
