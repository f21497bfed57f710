#include "tests/unit/unit.h"

#include "common/game/diagram.h"
#include "common/game/game.h"

static void play_list(struct game *game, const char *list)
{
    for (struct point at; *list;) {
        assert_true(point_parse_listed(&list, &at));
        assert_int_equal(game_play(game, at), MOVE_OK);
    }
}

static struct game started(int size, int win, enum rule rule)
{
    struct game_options options = game_default_options();
    struct game game = {0};

    options.size = size;
    options.win = win;
    options.rule = rule;
    game_start(&game, &options);
    return game;
}

/* The rules stated another way: some window of `win` points is all one colour. */
static bool has_winning_window(const struct game *game, enum color color)
{
    const struct game_options *options = &game->options;

    for (int i = 0; i < options->size * options->size * DIRECTION_COUNT; i++) {
        struct point direction = directions[i % DIRECTION_COUNT];
        int index = i / DIRECTION_COUNT;
        struct point from = {index % options->size, index / options->size};
        int count = 0;
        for (int step = 0; step < options->win; step++)
            count += board_at(&game->board, point_step(from, direction, step)) == color;
        bool longer = board_at(&game->board, point_step(from, direction, -1)) == color ||
                      board_at(&game->board, point_step(from, direction, options->win)) == color;
        if (count == options->win && (options->rule == RULE_FREESTYLE || !longer))
            return true;
    }
    return false;
}

static void play_at_random(struct game *game, uint64_t *seed)
{
    unsigned size = (unsigned)game->options.size;

    while (!game_is_over(game)) {
        enum color mover = game->to_move;
        struct point at = {(int)seeded_random(seed, size), (int)seeded_random(seed, size)};
        if (game_play(game, at) == MOVE_OK)
            assert_int_equal(game->result.winner == mover, has_winning_window(game, mover));
    }
    assert_true(game->result.winner != COLOR_NONE || game->move_count == (int)(size * size));
}

TEST(random_games_on_every_size_end_exactly_when_a_line_appears)
{
    uint64_t seed = 1;

    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        for (int round = 0; round < 8; round++) {
            int win = int_min(size, WIN_MIN_LENGTH + round / 2);
            struct game game = started(size, win, round % 2 ? RULE_STANDARD : RULE_FREESTYLE);
            play_at_random(&game, &seed);
            game_free(&game);
        }
    }
}

TEST(a_line_may_span_the_largest_board)
{
    struct game game = started(26, 26, RULE_STANDARD);

    for (int i = 0; i < 25; i++) {
        assert_int_equal(game_play(&game, (struct point){i, i}), MOVE_OK);
        assert_int_equal(game_play(&game, (struct point){i + 1, i}), MOVE_OK);
    }
    play_list(&game, "z26");
    assert_int_equal(game.result.line.length, 26);
    game_free(&game);
}

TEST(in_standard_a_five_wins_beside_an_overline)
{
    struct game game = started(15, 5, RULE_STANDARD);

    play_list(&game, "c8,a1,d8,a3,e8,a5,g8,a7,h8,a9,f4,a11,f5,a13,f6,a15,f7,c1,f8");
    assert_int_equal(game.result.winner, COLOR_BLACK);
    assert_true(run_contains(&game.result.line, (struct point){5, 3}));
    game_free(&game);
}

TEST(a_win_with_the_last_empty_point_is_no_draw)
{
    struct game game = started(3, 3, RULE_FREESTYLE);

    play_list(&game, "a1,b1,c1,a2,b2,c2,b3,a3,c3");
    assert_int_equal(game.result.ending, ENDING_LINE);
    assert_int_equal(game_play(&game, (struct point){0, 0}), MOVE_GAME_OVER);
    game_free(&game);
}

TEST(refusals_and_undo_leave_the_position_as_it_was)
{
    struct game game = started(3, 3, RULE_FREESTYLE);

    play_list(&game, "a1,b1");
    struct board before = game.board;
    assert_int_equal(game_play(&game, (struct point){1, 0}), MOVE_OCCUPIED);
    assert_int_equal(game_play(&game, (struct point){3, 0}), MOVE_OFF_BOARD);
    assert_int_equal(game_play(&game, (struct point){0, -1}), MOVE_OFF_BOARD);
    play_list(&game, "a2,b2");
    assert_int_equal(game_undo_target(&game, 1), 3);
    game_undo(&game, game_undo_target(&game, 0));
    assert_memory_equal(game.board.stones, before.stones, sizeof before.stones);
    assert_int_equal(game.to_move, COLOR_BLACK);
    assert_int_equal(game.empty_points, 7);
    game_free(&game);
}

TEST(the_list_of_forbidden_points_misses_none_that_a_move_would_meet)
{
    uint64_t seed = 5;
    int forbidden_count = 0;

    for (int round = 0; round < 300; round++) {
        struct board board = {.size = 5 + (int)seeded_random(&seed, BOARD_MAX_SIZE - 4)};
        struct point_set listed;
        for (int i = 0; i < board.size * board.size; i++) {
            unsigned dice = seeded_random(&seed, 20);
            if (dice < 6)
                board_put(&board, (struct point){i % board.size, i / board.size},
                          dice ? COLOR_BLACK : COLOR_WHITE);
        }
        renju_find_forbidden(&board, &listed);
        for (int i = 0; i < board.size * board.size; i++) {
            struct point at = {i % board.size, i / board.size};
            bool banned = board_at(&board, at) == COLOR_NONE && renju_ban(&board, at) != BAN_NONE;
            assert_int_equal(point_set_has(&listed, at), banned);
            forbidden_count += banned;
        }
    }
    assert_true(forbidden_count > 1000);
}

TEST(the_diagram_marks_the_last_move_and_the_line)
{
    struct game game = started(3, 3, RULE_FREESTYLE);
    struct buffer text = {0};

    play_list(&game, "a1,b1,c3,c1,b2");
    diagram_write(&text,
                  &(struct diagram){.board = &game.board,
                                    .last_move = &game.moves[4].move.at,
                                    .winning_line = &game.result.line},
                  "#");
    assert_string_equal(buffer_text(&text), "#   a b c\n"
                                            "# 3 . .*X*3\n"
                                            "# 2 .[X]. 2\n"
                                            "# 1*X*O O 1\n"
                                            "#   a b c\n");
    buffer_free(&text);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_on_every_size_end_exactly_when_a_line_appears),
        cmocka_unit_test(a_line_may_span_the_largest_board),
        cmocka_unit_test(in_standard_a_five_wins_beside_an_overline),
        cmocka_unit_test(a_win_with_the_last_empty_point_is_no_draw),
        cmocka_unit_test(refusals_and_undo_leave_the_position_as_it_was),
        cmocka_unit_test(the_list_of_forbidden_points_misses_none_that_a_move_would_meet),
        cmocka_unit_test(the_diagram_marks_the_last_move_and_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
