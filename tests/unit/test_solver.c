/* The solver against plain searches that know only the referee, on seeded random positions. */
#include "tests/unit/unit.h"

#include "common/base/random.h"
#include "common/game/renju.h"
#include "engine/answer.h"
#include "engine/solver/solve.h"
#include "engine/solver/threes.h"

static struct engine *engine;

struct trial {
    struct board board;
    enum rule rule;
    int win;
    enum color attacker;
};

#define EACH_EMPTY(at, board)                                                                      \
    for (struct point at = {0, 0}; at.row < (board)->size;                                         \
         at = at.col + 1 < (board)->size ? (struct point){at.col + 1, at.row}                      \
                                         : (struct point){0, at.row + 1})                          \
        if (board_at(board, at) == COLOR_NONE)

static bool is_legal(const struct trial *trial, struct point at, enum color color)
{
    return board_at(&trial->board, at) == COLOR_NONE &&
           (!rule_sets[trial->rule].bans_black || color == COLOR_WHITE ||
            renju_ban(&trial->board, at) == BAN_NONE);
}

static struct trial with(struct trial trial, struct point at, enum color color)
{
    board_put(&trial.board, at, color);
    return trial;
}

static bool wins_at(const struct trial *trial, struct point at, enum color color)
{
    struct trial after = with(*trial, at, color);
    struct run line;

    return rules_find_win(&rule_sets[trial->rule], trial->win, &after.board, at, &line);
}

static bool has_five(const struct trial *trial, enum color color)
{
    EACH_EMPTY (at, &trial->board)
        if (wins_at(trial, at, color))
            return true;
    return false;
}

/* Whether a five could pass through both, which only spares the plain search some time. */
static bool has_five_through(const struct trial *trial, struct point stone, enum color color)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        for (int distance = 1 - trial->win; distance < trial->win; distance++) {
            struct point at = point_step(stone, directions[i], distance);
            if (point_within(at, trial->board.size) && board_at(&trial->board, at) == COLOR_NONE &&
                wins_at(trial, at, color))
                return true;
        }
    }
    return false;
}

static int plain_steps;

static bool plain_fours(const struct trial *trial);

/* The attacker has just made a four with `stone`. */
static bool beats_every_block(const struct trial *four, struct point stone)
{
    const enum color defender = color_other(four->attacker);

    EACH_EMPTY (block, &four->board) {
        struct trial blocked = with(*four, block, defender);
        if (!has_five_through(&blocked, stone, four->attacker) && is_legal(four, block, defender) &&
            !plain_fours(&blocked))
            return false;
    }
    return true;
}

static bool plain_fours(const struct trial *trial)
{
    if (has_five(trial, trial->attacker))
        return true;
    EACH_EMPTY (at, &trial->board) {
        struct trial four = with(*trial, at, trial->attacker);
        if (has_five_through(&four, at, trial->attacker) && plain_steps-- > 0 &&
            is_legal(trial, at, trial->attacker) &&
            !has_five(&four, color_other(trial->attacker)) && beats_every_block(&four, at))
            return true;
    }
    return false;
}

static bool plain_win(const struct trial *trial);

/* A defender who can't move passes. */
static bool beats_every_reply(const struct trial *moved)
{
    const enum color defender = color_other(moved->attacker);
    bool has_reply = false;

    EACH_EMPTY (reply, &moved->board) {
        struct trial answered = with(*moved, reply, defender);
        if (!is_legal(moved, reply, defender))
            continue;
        if (!plain_win(&answered))
            return false;
        has_reply = true;
    }
    return has_reply || plain_win(moved);
}

/* Every move of both sides, to the end of the game. */
static bool plain_win(const struct trial *trial)
{
    if (has_five(trial, trial->attacker))
        return true;
    EACH_EMPTY (at, &trial->board) {
        struct trial moved = with(*trial, at, trial->attacker);
        if (is_legal(trial, at, trial->attacker) &&
            !has_five(&moved, color_other(trial->attacker)) && beats_every_reply(&moved))
            return true;
    }
    return false;
}

/* Nobody has a five to make. The attacker has more stones, so that wins are common; or Black has,
 * so that bans are. */
static struct trial invent(uint64_t seed, int size, int percent_full)
{
    static const enum rule rules[] = {RULE_FREESTYLE, RULE_STANDARD, RULE_RENJU, RULE_RENJU,
                                      RULE_CARO};
    uint64_t random = seed;
    struct trial trial = {{.size = size}, rules[seed % COUNT_OF(rules)], 5, COLOR_NONE};

    trial.attacker = random_below(&random, 2) ? COLOR_BLACK : COLOR_WHITE;
    const enum color favoured = seed % 5 == 3 ? COLOR_BLACK : trial.attacker;
    if (!rule_sets[trial.rule].needs_five)
        trial.win = 4 + (int)(seed / 50 % 3);
    for (int tries = 0, stones = 0; stones * 100 < size * size * percent_full && tries < 500;
         tries++) {
        struct point at = {random_below(&random, size), random_below(&random, size)};
        enum color color = random_below(&random, 100) < 55 ? favoured : color_other(favoured);
        struct trial after = with(trial, at, color);
        if (board_at(&trial.board, at) == COLOR_NONE && !has_five_through(&after, at, color)) {
            trial = after;
            stones++;
        }
    }
    return trial;
}

static void set_up(const struct trial *trial)
{
    assert_true(engine_use_rules(engine, &rule_sets[trial->rule], trial->win, trial->board.size));
    position_set(&engine->position, &trial->board, trial->attacker, NO_CELL, NO_CELL);
    engine_set_limits(engine, 0, 0);
}

static void expect_referee_accepts(struct trial trial, const struct win *win)
{
    enum color color = trial.attacker;

    assert_int_equal(win->length % 2, 1);
    for (int i = 0; i < win->length; i++, color = color_other(color)) {
        if (win->cells[i] == NO_CELL) {
            assert_true(rule_sets[trial.rule].allows_pass && color != trial.attacker);
            continue;
        }
        struct point at = cell_point(win->cells[i]);
        assert_true(is_legal(&trial, at, color));
        assert_int_equal(wins_at(&trial, at, color), i == win->length - 1);
        trial = with(trial, at, color);
    }
}

/* Changing the rules makes the engine work out its shapes again, so like seeds are kept together.
 */
#define EACH_SEED(seed, count)                                                                     \
    for (int kind = 0; kind < 5; kind++)                                                           \
        for (uint64_t seed = (uint64_t)kind; seed < (uint64_t)(count)*scale; seed += 5)

static unsigned scale = 1;

TEST(a_win_by_fours_is_found_if_and_only_if_there_is_one)
{
    int counts[2] = {0};
    struct win win;

    EACH_SEED (seed, 400) {
        struct trial trial = invent(seed, 8 + (int)(seed / 5 % 3), 20 + (int)(seed / 15 % 4) * 8);
        plain_steps = 300;
        bool wins = plain_fours(&trial);
        if (!wins && plain_steps < 0)
            continue;
        set_up(&trial);
        if (solve_by_fours(engine, 0, 0, &win) != (wins ? PROOF_WIN : PROOF_NO_WIN))
            fail_msg("seed %d", (int)seed);
        if (wins)
            expect_referee_accepts(trial, &win);
        counts[wins]++;
    }
    assert_true(counts[false] > 50 && counts[true] > 50);
}

/* Returns how many stones it has tried. */
static int check_zone(uint64_t seed)
{
    struct trial trial = invent(seed, 9 + (int)(seed / 5 % 3), 20 + (int)(seed / 15 % 4) * 6);
    const enum color defender = color_other(trial.attacker);
    struct fours fours;
    struct win win;
    int checked = 0;

    set_up(&trial);
    assert_true(fours_init(&fours, engine, 0));
    bool is_threat = fours_glance(&fours, 300);
    EACH_EMPTY (at, &trial.board) {
        if (!is_threat || point_set_has(&fours.zone, at) || !is_legal(&trial, at, defender))
            continue;
        struct trial defended = with(trial, at, defender);
        set_up(&defended);
        if (solve_by_fours(engine, 0, 0, &win) != PROOF_WIN)
            fail_msg("seed %d, %s", (int)seed, point_name(at).text);
        checked++;
    }
    fours_free(&fours);
    return checked;
}

/* This is what lets the search by threes leave most defences unplayed. */
TEST(no_stone_outside_the_zone_of_a_threat_stops_it)
{
    /* In these, the zone is too small unless it allows for renju's bans, each in another way. */
    static const uint64_t rare[] = {638, 4543, 99648};
    int checked = 0;

    EACH_SEED (seed, 600)
        checked += check_zone(seed);
    for (size_t i = 0; i < COUNT_OF(rare); i++)
        check_zone(rare[i]);
    assert_true(checked > 2000);
}

static enum proof prove(const struct trial *trial, enum attack attack, struct win *win)
{
    struct fours fours;

    set_up(trial);
    engine_set_limits(engine, 0, 20000);
    assert_true(fours_init(&fours, engine, 20000));
    enum proof proof = threes_solve(&fours, attack, 1 << 18);
    *win = fours.win;
    fours_free(&fours);
    return proof;
}

static void expect_no_reply_refutes(const struct trial *moved, uint64_t seed)
{
    const enum color defender = color_other(moved->attacker);
    struct win win;

    EACH_EMPTY (at, &moved->board) {
        struct trial answered = with(*moved, at, defender);
        if (is_legal(moved, at, defender) &&
            prove(&answered, ATTACK_WITH_ANY_THREATS, &win) == PROOF_NO_WIN)
            fail_msg("seed %d, %s", (int)seed, point_name(at).text);
    }
}

TEST(a_win_by_threes_holds_against_every_reply)
{
    struct win win;
    int checked = 0;

    EACH_SEED (seed, 500) {
        struct trial trial = invent(seed, 9, 14 + (int)(seed / 5 % 4) * 4);
        if (prove(&trial, ATTACK_WITH_ANY_THREATS, &win) != PROOF_WIN)
            continue;
        expect_referee_accepts(trial, &win);
        struct trial moved = with(trial, cell_point(win.cells[0]), trial.attacker);
        if (has_five(&moved, trial.attacker))
            continue;
        expect_no_reply_refutes(&moved, seed);
        checked++;
    }
    assert_true(checked > 20);
}

/* Fills the points that the win does not need, as long as the solver still claims it. */
static struct trial crowd(struct trial trial, uint64_t random)
{
    struct win win;

    for (int tries = 0; tries < 300 && board_count_empty(&trial.board) > 9; tries++) {
        struct point at = {random_below(&random, trial.board.size),
                           random_below(&random, trial.board.size)};
        enum color color = random_below(&random, 3) ? color_other(trial.attacker) : trial.attacker;
        struct trial after = with(trial, at, color);
        if (board_at(&trial.board, at) != COLOR_NONE || has_five_through(&after, at, color))
            continue;
        set_up(&after);
        if (solve_by_fours(engine, 0, 0, &win) == PROOF_NO_WIN &&
            prove(&after, ATTACK_WITH_ANY_THREATS, &win) == PROOF_WIN)
            trial = after;
    }
    return trial;
}

TEST(a_win_by_threes_is_a_win_by_a_search_of_all_moves)
{
    struct win win;
    int checked = 0;

    EACH_SEED (seed, 150) {
        struct trial trial = invent(seed, 7, 25);
        if (prove(&trial, ATTACK_WITH_ANY_THREATS, &win) != PROOF_WIN)
            continue;
        trial = crowd(trial, seed);
        if (board_count_empty(&trial.board) > 12)
            continue;
        if (!plain_win(&trial))
            fail_msg("seed %d", (int)seed);
        checked++;
    }
    assert_true(checked > 2);
}

static struct question renju_question(const char *black, const char *white)
{
    struct question question = {.board.size = 15,
                                .win = 5,
                                .rule = RULE_RENJU,
                                .to_move = COLOR_BLACK,
                                .own = COLOR_BLACK,
                                .recent = {POINT_PASS, POINT_PASS},
                                .level = LEVEL_COUNT,
                                .ms = 60 * 1000};

    assert_true(point_set_parse(black, &question.board.stones[0]));
    assert_true(point_set_parse(white, &question.board.stones[1]));
    return question;
}

static struct question poor_looking_fours(void)
{
    return renju_question(
        "h8,h6,i6,g9,j11,i8,f7,j9,g11,k10,l9,i13,h11,m11,g13,g10,f12,e11,e13,f11,f13,d14,c13,n7",
        "h9,i10,i9,g8,i7,g6,h10,j8,l10,l11,i12,h12,k9,i11,f10,g12,f5,d10,e12,d11,h13,c15,d13,m8");
}

static struct answer ask(const struct question *question, int64_t nodes)
{
    struct answer answer;

    assert_true(engine_answer(engine, question, &rule_sets[question->rule],
                              (struct effort){.nodes = nodes}, &answer));
    return answer;
}

/* Which win a search would prune changes with the weights, so there are several. */
TEST(a_deeper_search_keeps_the_win_that_a_shallow_one_has_proved)
{
    const struct question questions[] = {
        poor_looking_fours(),
        renju_question("f7,d13,f5,f6,g4,j8,h3,g5,h8", "j9,h5,j7,f4,j6,h6,e6,h7,k7"),
        renju_question("h14,h15,f15,h11,f11,h12,g13,f12,g9,g8,h10,e7,f6,i13,d8,e6,d10,d6",
                       "j13,k15,i15,g12,g11,h13,i11,g10,e11,f10,h9,f8,l13,g7,c9,e9,g5,c6"),
    };

    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        for (int depth = 1; depth <= 6; depth++) {
            engine_forget(engine);
            assert_true(engine_set_up(engine, &questions[i], &rule_sets[RULE_RENJU]));
            assert_true(score_is_win(think(engine, &(struct effort){.depth = depth}).score));
        }
    }
}

TEST(the_top_level_follows_a_win_by_fours_with_no_time_left)
{
    struct question question = poor_looking_fours();

    engine_forget(engine);
    question.explains = 1;
    struct answer first = ask(&question, 100000);
    assert_in_range(first.line_length, 5, 13);
    question.explains = 0;
    for (int i = 0; i + 1 < first.line_length; i += 2) {
        board_put(&question.board, first.line[i], COLOR_BLACK);
        board_put(&question.board, first.line[i + 1], COLOR_WHITE);
        assert_int_equal(ask(&question, 1).score, SCORE_WIN - (first.line_length - i - 2));
    }
}

TEST(the_best_three_moves_differ_and_come_with_lines)
{
    struct question question = renju_question("h8,i9", "h9,i8");
    struct buffer text = {0};
    struct answer read;

    question.candidates = 3;
    struct answer answer = ask(&question, 5000);
    assert_int_equal(answer.candidate_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_false(
            point_equal(answer.candidates[i].moves[0], answer.candidates[(i + 1) % 3].moves[0]));
        assert_true(answer.candidates[i].length > 1 && answer.candidates[i].score <= answer.score);
    }
    answer_write(&text, &answer);
    buffer_truncate(&text, buffer_length(&text) - 1);
    char line[ENGINE_LINE_MAX_BYTES];
    text_copy(line, sizeof line, buffer_text(&text));
    assert_true(answer_read(line, &read));
    assert_memory_equal(read.candidates, answer.candidates, sizeof read.candidates);
    buffer_free(&text);
}

/* An argument multiplies the number of positions. */
int main(int argc, char *argv[])
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_by_fours_is_found_if_and_only_if_there_is_one),
        cmocka_unit_test(no_stone_outside_the_zone_of_a_threat_stops_it),
        cmocka_unit_test(a_win_by_threes_holds_against_every_reply),
        cmocka_unit_test(a_win_by_threes_is_a_win_by_a_search_of_all_moves),
        cmocka_unit_test(a_deeper_search_keeps_the_win_that_a_shallow_one_has_proved),
        cmocka_unit_test(the_top_level_follows_a_win_by_fours_with_no_time_left),
        cmocka_unit_test(the_best_three_moves_differ_and_come_with_lines),
    };
    int64_t factor = 1;

    engine = engine_new(1 << 20);
    if (!engine || (argc > 1 && !text_to_number(argv[1], 1, 10000, &factor)))
        return 1;
    scale = (unsigned)factor;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    engine_free(engine);
    return failed;
}
