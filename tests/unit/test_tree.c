/* The record tree's edits, and the names of the renju openings. */
#include "tests/unit/unit.h"

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/game/opening_names.h"
#include "tests/support/round_trip.h"

static struct point point(const char *name)
{
    struct point at;

    assert_true(point_parse_move(name, &at));
    return at;
}

static bool keep(void *kept, struct tree *tree, struct problem *problem)
{
    (void)problem;
    tree_swap(kept, tree);
    return true;
}

static struct tree *tree_of(const char *text)
{
    struct record_source source = {.bytes = text, .length = strlen(text)};
    struct tree *tree = tree_new();
    struct problem problem;

    if (!trees_read(&source, keep, tree, &problem))
        fail_msg("%s", problem.text);
    return tree;
}

/* The SGF after its first line, without line breaks. */
static void assert_sgf(const struct tree *tree, const char *expected)
{
    struct buffer text = {0};
    struct buffer joined = {0};
    struct problem problem;

    assert_true(tree_write(&text, tree, FORMAT_SGF, &problem));
    for (const char *at = strchr(buffer_text(&text), '\n'); *at; at++)
        buffer_add(&joined, at, *at != '\n');
    assert_string_equal(buffer_text(&joined), expected);
    buffer_free(&text);
    buffer_free(&joined);
}

static node_id play(struct tree *tree, node_id node, const char *moves)
{
    struct problem problem;
    char words[100];
    char *rest = words;

    text_copy(words, sizeof words, moves);
    for (const char *word; node && (word = text_next_word(&rest));)
        node =
            tree_play(tree, node, (struct move){point(word), tree_to_move(tree, node)}, &problem);
    return node;
}

static enum color stone(const struct tree *tree, node_id node, const char *at)
{
    struct board board;

    tree_position(tree, node, &board);
    return board_at(&board, point(at));
}

TEST(a_move_is_found_or_added_or_refused)
{
    struct tree *tree = tree_new();
    node_id end = play(tree, TREE_ROOT, "h8 i9 pass");

    assert_int_equal(play(tree, TREE_ROOT, "h8 i9 pass"), end);
    assert_int_equal(tree_move_number(tree, end), 3);
    assert_int_equal(tree_move_number(tree, play(tree, TREE_ROOT, "h8 h9")), 2);
    assert_int_equal(tree_line_end(tree, TREE_ROOT), end);
    assert_int_equal(play(tree, end, "h8"), NO_NODE);
    assert_int_equal(play(tree, end, "p1"), NO_NODE);
    assert_int_equal(stone(tree, end, "i9"), COLOR_WHITE);
    assert_int_equal(stone(tree, end, "h9"), COLOR_NONE);
    assert_sgf(tree, ";B[hh](;W[ig];B[])(;W[hg]))");
    tree_free(tree);
}

TEST(variations_are_promoted_and_deleted)
{
    struct tree *tree = tree_of("(;B[hh](;W[aa])(;W[bb])(;W[cc](;B[dd])(;B[ee])))");
    node_id last = play(tree, TREE_ROOT, "h8 c13 e11");

    tree_promote(tree, last);
    assert_sgf(tree, ";B[hh](;W[cc](;B[ee])(;B[dd]))(;W[aa])(;W[bb]))");
    node_id fork = tree_delete(tree, play(tree, TREE_ROOT, "h8 b14"));
    node_id added = play(tree, fork, "f10");
    assert_int_equal(tree_previous_sibling(tree, added), play(tree, fork, "a15"));
    assert_int_equal(tree_previous_sibling(tree, last), NO_NODE);
    tree_delete(tree, last);
    assert_sgf(tree, ";B[hh](;W[cc];B[dd])(;W[aa])(;W[ff]))");
    assert_int_equal(tree_delete(tree, TREE_ROOT), TREE_ROOT);
    assert_sgf(tree, ")");
    tree_free(tree);
}

TEST(remarks_are_changed_and_other_properties_stay)
{
    struct tree *tree = tree_of("(;B[hh]ZZ[a\\:b:c]C[old\\]]LB[aa:x\\:y][bb:z]TR[aa:bb])");
    node_id node = tree_first_child(tree, TREE_ROOT);

    assert_string_equal(tree_comment(tree, node), "old]");
    assert_string_equal(tree_comment(tree, TREE_ROOT), "");
    assert_string_equal(tree_label(tree, node, point("a15")), "x:y");
    assert_int_equal(tree_mark(tree, node, point("b15")), MARK_TRIANGLE);
    assert_int_equal(tree_mark(tree, node, point("c15")), MARK_NONE);
    assert_true(tree_set_comment(tree, TREE_ROOT, tree_comment(tree, node)));
    assert_true(tree_set_comment(tree, node, ""));
    assert_true(tree_set_label(tree, node, point("b14"), tree_label(tree, node, point("a15"))));
    assert_true(tree_set_label(tree, node, point("a15"), ""));
    assert_true(tree_set_mark(tree, node, point("b15"), MARK_CIRCLE));
    assert_true(tree_set_mark(tree, node, point("a14"), MARK_NONE));
    assert_true(tree_set_property(tree, node, "N", "好]"));
    assert_sgf(tree, "C[old\\]];B[hh]ZZ[a\\:b:c]LB[bb:x\\:y]CR[ba]TR[aa][bb]N[好\\]])");
    tree_free(tree);
}

TEST(stones_are_set_up_where_no_move_depends_on_them)
{
    struct tree *tree = tree_new();

    assert_int_equal(tree_set_stone(tree, TREE_ROOT, point("a15"), COLOR_WHITE), TREE_ROOT);
    assert_int_equal(tree_set_stone(tree, TREE_ROOT, point("a15"), COLOR_BLACK), TREE_ROOT);
    assert_int_equal(tree_set_to_move(tree, TREE_ROOT, COLOR_WHITE), TREE_ROOT);
    node_id moved = play(tree, TREE_ROOT, "h8");
    node_id setup = tree_set_stone(tree, moved, point("h8"), COLOR_NONE);
    assert_int_equal(tree_parent(tree, setup), moved);
    assert_int_equal(tree_set_stone(tree, setup, point("b15"), COLOR_WHITE), setup);
    assert_int_equal(stone(tree, play(tree, setup, "h8"), "h8"), COLOR_BLACK);
    assert_int_equal(stone(tree, setup, "h8"), COLOR_NONE);
    assert_int_not_equal(tree_set_stone(tree, TREE_ROOT, point("h8"), COLOR_BLACK), TREE_ROOT);
    assert_sgf(tree, "AB[aa]PL[W](;W[hh];AE[hh]AW[ba];B[hh])(;AB[hh]))");
    tree_free(tree);
}

TEST(a_line_becomes_a_record_and_back)
{
    struct tree *tree =
        tree_of("(;PB[ann]RE[B+R]AB[aa];W[hh]C[a];C[b](;B[ii])(;B[jj]PB[cy];AE[aa];W[aa]))");
    struct record *record = record_new();
    node_id side = play(tree, tree_next(tree, tree_next(tree, TREE_ROOT)), "j6");

    assert_true(tree_to_record(tree, side, record));
    assert_int_equal(record->move_count, 2);
    assert_string_equal(record->names[COLOR_BLACK], "cy");
    assert_false(record->has_result);
    assert_true(tree_to_record(tree, tree_line_end(tree, side), record));
    assert_int_equal(record->move_count, 1);
    assert_int_equal(board_at(&record->options.setup, point("j6")), COLOR_BLACK);
    assert_has(record->caveat.text, "after move 2");
    assert_true(tree_to_record(tree, tree_line_end(tree, TREE_ROOT), record));
    assert_true(tree_from_record(tree, record));
    assert_sgf(tree, "PB[ann]RE[B+R]XEND[resign]AB[aa]PL[W];W[hh]C[ab];B[ii])");
    record_free(record);
    tree_free(tree);
}

static node_id edit_at_random(struct tree *tree, node_id node, uint64_t *seed)
{
    struct point at = {random_below(seed, 4), random_below(seed, 4)};
    struct problem problem;
    node_id next = node;

    switch (random_below(seed, 12)) {
    case 0:
        return random_below(seed, 4) ? TREE_ROOT : tree_delete(tree, node);
    case 1:
        tree_promote(tree, node);
        assert_int_equal(tree_line_end(tree, TREE_ROOT), tree_line_end(tree, node));
        break;
    case 2:
        next = tree_set_stone(tree, node, at, (enum color)random_below(seed, 3));
        assert_true(tree_set_comment(tree, next, "set\\up]"));
        break;
    case 3:
        assert_true(tree_set_label(tree, node, at, random_below(seed, 2) ? "a:]" : ""));
        break;
    case 4:
        assert_true(tree_set_mark(tree, node, at, (enum mark)random_below(seed, MARK_COUNT)));
        break;
    case 5:
    case 6:
        next = tree_parent(tree, node);
        break;
    default:
        next = tree_play(tree, node, (struct move){at, tree_to_move(tree, node)}, &problem);
    }
    return next ? next : node;
}

TEST(whatever_is_edited_can_be_saved_and_read_again)
{
    for (uint64_t round = 0; round < 200; round++) {
        struct tree *tree = tree_new();
        node_id node = TREE_ROOT;
        uint64_t seed = round;
        for (int i = 0; i < 200; i++)
            node = edit_at_random(tree, node, &seed);
        assert_true(round_trip_tree(tree));
        tree_free(tree);
    }
}

static const char *name_of(const char *first, const char *second, const char *third)
{
    struct move moves[] = {
        {point(first), COLOR_BLACK}, {point(second), COLOR_WHITE}, {point(third), COLOR_BLACK}};
    const struct named_opening *opening = opening_name(moves, 3, 15);

    return opening ? opening->name : "";
}

TEST(the_openings_have_their_names)
{
    /* As the books draw them, from the top left, with the second stone on h9 and on i9. */
    static const char *const drawn[2][5] = {
        {"Sosei Keigetsu Kansei Keigetsu Sosei", "Zangetsu Kagetsu - Kagetsu Zangetsu",
         "Kinsei Ugetsu - Ugetsu Kinsei", "Shingetsu Kyugetsu Shogetsu Kyugetsu Shingetsu",
         "Yusei Sangetsu Zuisei Sangetsu Yusei"},
        {"Ryusei Suigetsu Kosei Kyogetsu Chosei", "Rangetsu Hogetsu Ungetsu - Kyogetsu",
         "Myojo Gingetsu - Ungetsu Kosei", "Meigetsu Shagetsu Gingetsu Hogetsu Suigetsu",
         "Suisei Meigetsu Myojo Rangetsu Ryusei"}};

    for (int i = 0; i < 2 * 5; i++) {
        struct buffer row = {0};
        for (struct point at = {5, 9 - i % 5}; at.col <= 9; at.col++) {
            const char *name = name_of("h8", i < 5 ? "h9" : "i9", point_name(at).text);
            buffer_printf(&row, " %s", *name ? name : "-");
        }
        assert_string_equal(buffer_text(&row) + 1, drawn[i / 5][i % 5]);
        buffer_free(&row);
    }
    assert_string_equal(name_of("h8", "h10", "h9"), "");
    assert_string_equal(name_of("h8", "h9", "h11"), "");
    assert_string_equal(name_of("h8", "h9", "pass"), "");
    assert_string_equal(name_of("g8", "g9", "h9"), "");
}

TEST(an_opening_keeps_its_name_when_it_is_turned_or_mirrored)
{
    int named = 0;

    for (int i = 0; i < 9 * 25; i++) {
        struct move moves[] = {{{7, 7}, COLOR_BLACK},
                               {{6 + i % 3, 6 + i / 3 % 3}, COLOR_WHITE},
                               {{5 + i / 9 % 5, 5 + i / 45}, COLOR_BLACK}};
        const struct named_opening *opening = opening_name(moves, 3, 15);
        named += opening != NULL;
        for (int step = 0; step < 8; step++) {
            for (int n = 1; n < 3; n++) {
                struct point at = moves[n].at;
                moves[n].at =
                    step % 2 ? (struct point){at.row, at.col} : (struct point){14 - at.col, at.row};
            }
            assert_ptr_equal(opening_name(moves, 3, 15), opening);
        }
        assert_null(opening_name(moves, 2, 15));
    }
    assert_int_equal(named, 8 * 23);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_found_or_added_or_refused),
        cmocka_unit_test(variations_are_promoted_and_deleted),
        cmocka_unit_test(remarks_are_changed_and_other_properties_stay),
        cmocka_unit_test(stones_are_set_up_where_no_move_depends_on_them),
        cmocka_unit_test(a_line_becomes_a_record_and_back),
        cmocka_unit_test(whatever_is_edited_can_be_saved_and_read_again),
        cmocka_unit_test(the_openings_have_their_names),
        cmocka_unit_test(an_opening_keeps_its_name_when_it_is_turned_or_mirrored),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
