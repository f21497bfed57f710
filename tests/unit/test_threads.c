/* The search on several threads and for several lines. It is also what ThreadSanitizer should run.
 */
#include "tests/unit/unit.h"

#include <pthread.h>

#include "common/base/random.h"
#include "engine/analysis/lines.h"
#include "engine/answer.h"
#include "engine/protocol/terms.h"
#include "engine/threads/cores.h"
#include "engine/threads/team.h"

enum { RIVALS = 16, ROUNDS = 200 * 1000 };

static struct engine *engine;

/* All in one bucket, with an entry that follows from the number. */
static uint64_t rival_hash(int number)
{
    return (uint64_t)(number + 1) << 40;
}

static struct table_entry rival_entry(int number)
{
    return (struct table_entry){.score = (int16_t)(number * 1000 - 8000),
                                .depth = (int16_t)(number - 8),
                                .cell = (int16_t)number,
                                .bound = (uint8_t)(number % 3 + 1)};
}

struct scribbler {
    struct table table;
    uint64_t random;
    int found, wrong;
};

static void *scribble(void *argument)
{
    struct scribbler *scribbler = argument;

    for (int round = 0; round < ROUNDS; round++) {
        int number = random_below(&scribbler->random, RIVALS);
        struct table_entry right = rival_entry(number);
        struct table_entry got;
        if (table_look_up(&scribbler->table, rival_hash(number), &got)) {
            scribbler->found++;
            scribbler->wrong +=
                got.score != right.score || got.depth != right.depth || got.bound != right.bound;
        }
        table_store(&scribbler->table, rival_hash(number), right);
    }
    return NULL;
}

TEST(writes_that_cross_never_mix_up_a_verdict)
{
    struct scribbler scribblers[] = {{engine->table, .random = 1}, {engine->table, .random = 2}};
    pthread_t thread;

    assert_int_equal(pthread_create(&thread, NULL, scribble, &scribblers[0]), 0);
    scribble(&scribblers[1]);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(scribblers[0].found > 0 && scribblers[1].found > 0);
    assert_int_equal(scribblers[0].wrong + scribblers[1].wrong, 0);
}

/* Scatters stones over the middle, with no five among them. */
static void scatter(enum rule rule, int size, int win, int stones, uint64_t seed)
{
    struct position *position = &engine->position;
    const int span = int_min(size, 7);
    const int edge = (size - span) / 2;

    assert_true(engine_use_rules(engine, &rule_sets[rule], win, size));
    engine_forget(engine);
    position_set(position, &(struct board){.size = size}, COLOR_BLACK, NO_CELL, NO_CELL);
    for (int tries = 0; position->ply < stones && tries < 1000; tries++) {
        struct point at = {edge + random_below(&seed, span), 0};
        at.row = edge + random_below(&seed, span);
        if (position_is_empty_at(position, at) &&
            position_threat(position, position->side, cell_of(at)) != THREAT_FIVE)
            position_play(position, cell_of(at));
    }
    struct board board = position->board;
    position_set(position, &board, position_color_to_move(position), NO_CELL, NO_CELL);
}

static int verdict_of(int score)
{
    return score_is_win(score) - score_is_loss(score);
}

/* With so few points nothing is pruned, so there is one right verdict. */
TEST(threads_agree_with_one_where_the_search_is_exact)
{
    int decided = 0;

    for (uint64_t seed = 1; seed <= 30; seed++) {
        int win = 3 + (int)seed % 2;
        scatter(RULE_FREESTYLE, 4, win, 6, seed);
        struct choice together = think(engine, &(struct effort){.threads = 4, .needs_score = true});
        struct point_set only = {0};
        point_set_add(&only, cell_point(together.cell));
        engine_forget(engine);
        struct choice alone = think(engine, &(struct effort){.needs_score = true});
        struct choice same = think(engine, &(struct effort){.needs_score = true, .among = &only});
        assert_int_equal(verdict_of(together.score), verdict_of(alone.score));
        assert_int_equal(verdict_of(same.score), verdict_of(alone.score));
        decided += score_is_decided(alone.score);
    }
    assert_in_range(decided, 5, 25);
}

static void check_ranking(const struct ranking *ranking, struct choice best)
{
    struct point_set seen = {0};

    assert_int_equal(ranking->moves[0].choice.cell, best.cell);
    for (int i = 0; i < ranking->count; i++) {
        struct choice choice = ranking->moves[i].choice;
        assert_true(position_is_empty_at(&engine->position, cell_point(choice.cell)));
        assert_false(position_forbids(&engine->position, choice.cell));
        assert_false(point_set_has(&seen, cell_point(choice.cell)));
        assert_true(choice.score <= ranking->moves[int_max(i - 1, 0)].choice.score);
        point_set_add(&seen, cell_point(choice.cell));
    }
}

TEST(a_search_that_ends_anywhere_ranks_legal_moves_in_order_under_every_rule)
{
    static struct ranking ranking;

    for (int round = 0; round < 80; round++) {
        struct effort effort = {.nodes = 1 + round * round,
                                .threads = 1 + round % 3,
                                .lines = 1 + round % 4,
                                .ranking = &ranking};
        scatter((enum rule)(round * RULE_COUNT / 80), 15, 5, 4 + round % 11, (uint64_t)round);
        check_ranking(&ranking, think(engine, &effort));
        assert_in_range(ranking.count, 1, effort.lines);
    }
}

TEST(the_nodes_of_all_threads_count_and_one_thread_repeats_itself_afterwards)
{
    const struct effort alone = {.depth = 7};

    scatter(RULE_FREESTYLE, 15, 5, 2, 1);
    think(engine, &alone);
    int64_t nodes = engine->nodes;
    think(engine, &(struct effort){.nodes = 100000, .threads = 3});
    assert_in_range(engine->nodes, 100000, 100000 + 6 * NODES_BETWEEN_CHECKS);
    assert_non_null(engine->helpers[1]);
    engine_forget(engine);
    think(engine, &alone);
    assert_int_equal(engine->nodes, nodes);
}

TEST(only_the_top_level_calls_on_helpers)
{
    struct question question = {.board.size = 15,
                                .win = 5,
                                .to_move = COLOR_WHITE,
                                .recent = {{7, 7}, POINT_PASS},
                                .ms = 60 * 1000};
    struct answer answer;

    board_put(&question.board, question.recent[0], COLOR_BLACK);
    for (question.level = 1; question.level <= LEVEL_COUNT; question.level++) {
        engine_keep_helpers(engine, 0);
        assert_true(engine_answer(engine, &question, &rule_sets[RULE_FREESTYLE],
                                  (struct effort){.nodes = 10000, .threads = 3}, &answer));
        assert_int_equal(engine->helpers[0] != NULL, question.level == LEVEL_COUNT);
    }
}

TEST(following_a_won_line_leaves_the_limits_of_the_search_alone)
{
    struct point moves[10];

    scatter(RULE_FREESTYLE, 15, 5, 4, 1);
    int cell = think(engine, &(struct effort){.depth = 2}).cell;
    engine_set_limits(engine, 0, 77);
    assert_true(lines_follow(engine, (struct choice){cell, SCORE_WIN - 9}, moves, 10) > 0);
    assert_int_equal(engine->node_limit, 77);
    assert_int_equal(engine->position.ply, 0);
}

TEST(helpers_and_the_table_share_the_memory)
{
    struct terms terms = terms_default();

    assert_int_equal(terms_threads(&terms), 1);
    terms_take(&terms, "thread_num", "1000");
    terms_take(&terms, "hash_size", "524288");
    assert_int_equal(terms_threads(&terms), int_min(4 * cores_available(), MAX_THREADS));
    assert_int_equal(terms_table_bytes(&terms), 512 << 20);
    terms_take(&terms, "max_memory", "100000000");
    assert_in_range(terms_threads(&terms), 2, 10);
    assert_true((int64_t)terms_table_bytes(&terms) + terms_threads(&terms) * HELPER_BYTES <
                100000000);
}

TEST(an_increment_is_spent_but_never_the_whole_clock)
{
    struct terms terms = terms_default();

    terms_take(&terms, "timeout_match", "16000");
    terms_take(&terms, "time_increment", "2000");
    assert_in_range(terms_move_ms(&terms), 2500, 3000);
    terms_count_move(&terms, 17000);
    assert_in_range(terms_move_ms(&terms), 400, 500);
}

TEST(analysis_takes_no_more_cores_than_there_are_unless_it_is_told)
{
    assert_int_equal(setenv("GOMOKU_THREADS", "1000", 1), 0);
    assert_int_equal(cores_for_analysis(), MAX_THREADS);
    assert_int_equal(unsetenv("GOMOKU_THREADS"), 0);
    assert_in_range(cores_for_analysis(), 1, cores_available());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_that_cross_never_mix_up_a_verdict),
        cmocka_unit_test(threads_agree_with_one_where_the_search_is_exact),
        cmocka_unit_test(a_search_that_ends_anywhere_ranks_legal_moves_in_order_under_every_rule),
        cmocka_unit_test(the_nodes_of_all_threads_count_and_one_thread_repeats_itself_afterwards),
        cmocka_unit_test(only_the_top_level_calls_on_helpers),
        cmocka_unit_test(following_a_won_line_leaves_the_limits_of_the_search_alone),
        cmocka_unit_test(helpers_and_the_table_share_the_memory),
        cmocka_unit_test(an_increment_is_spent_but_never_the_whole_clock),
        cmocka_unit_test(analysis_takes_no_more_cores_than_there_are_unless_it_is_told),
    };

    engine = engine_new(1 << 20);
    int failed = engine ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    engine_free(engine);
    return failed;
}
