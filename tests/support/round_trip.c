#include "tests/support/round_trip.h"

#include <stdio.h>

#include "common/base/text.h"

#define HOLDS(condition) holds(condition, #condition)

static bool holds(bool condition, const char *text)
{
    if (!condition)
        (void)fprintf(stderr, "round trip: not %s\n", text);
    return condition;
}

static bool keep(void *kept, struct tree *tree, struct problem *problem)
{
    (void)problem;
    tree_swap(kept, tree);
    return true;
}

static bool has_same_nodes(const struct tree *a, const struct tree *b)
{
    node_id in_b = TREE_ROOT;

    for (node_id in_a = TREE_ROOT; in_a; in_a = tree_next(a, in_a), in_b = tree_next(b, in_b)) {
        struct board board_a;
        struct board board_b;
        tree_position(a, in_a, &board_a);
        tree_position(b, in_b, &board_b);
        if (!HOLDS(in_b && memcmp(&board_a, &board_b, sizeof board_a) == 0) ||
            !HOLDS(tree_to_move(a, in_a) == tree_to_move(b, in_b)) ||
            !HOLDS(tree_move(a, in_a).color == tree_move(b, in_b).color) ||
            !HOLDS(!tree_first_child(a, in_a) == !tree_first_child(b, in_b)) ||
            !HOLDS(!tree_next_sibling(a, in_a) == !tree_next_sibling(b, in_b)))
            return false;
    }
    return HOLDS(a->info->has_result == b->info->has_result && a->info->winner == b->info->winner);
}

static bool has_same_main_line(const struct tree *a, const struct tree *b)
{
    struct record *first = record_new();
    struct record *second = record_new();
    bool is_same = HOLDS(first && tree_to_record(a, tree_line_end(a, TREE_ROOT), first)) &&
                   HOLDS(second && tree_to_record(b, tree_line_end(b, TREE_ROOT), second)) &&
                   HOLDS(first->move_count == second->move_count);

    for (int i = 0; is_same && i < first->move_count; i++)
        is_same = HOLDS(point_equal(first->moves[i].at, second->moves[i].at));
    record_free(first);
    record_free(second);
    return is_same;
}

static bool comes_back(const struct tree *tree, enum record_format format, const char *text)
{
    struct record_source source = {text, strlen(text), .size = tree->info->options.size};
    struct tree *again = tree_new();
    struct buffer rewritten = {0};
    struct problem problem = {""};
    bool is_same = HOLDS(again && !strchr(text, '\033')) &&
                   HOLDS(trees_read(&source, keep, again, &problem)) &&
                   has_same_main_line(tree, again);

    if (is_same && format == FORMAT_SGF)
        is_same = has_same_nodes(tree, again) &&
                  HOLDS(tree_write(&rewritten, again, format, &problem)) &&
                  HOLDS(strcmp(buffer_text(&rewritten), text) == 0);
    if (!is_same)
        (void)fprintf(stderr, "%s\n%.2000s\n%.2000s\n", problem.text, text,
                      buffer_text(&rewritten));
    buffer_free(&rewritten);
    tree_free(again);
    return is_same;
}

bool round_trip_tree(const struct tree *tree)
{
    bool has_moves = tree_move_number(tree, tree_line_end(tree, TREE_ROOT)) > 0;
    struct problem problem;
    bool ok = true;

    for (enum record_format format = FORMAT_SGF; ok && format <= FORMAT_MOVES; format++) {
        struct buffer text = {0};
        if (!tree_write(&text, tree, format, &problem))
            ok = HOLDS(format != FORMAT_SGF);
        else if (format != FORMAT_MOVES || has_moves)
            ok = comes_back(tree, format, buffer_text(&text));
        buffer_free(&text);
    }
    return ok;
}

static bool check_game(void *context, struct tree *tree, struct problem *problem)
{
    bool *ok = context;

    (void)problem;
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        const char *name = tree->info->names[color];
        *ok &= HOLDS(text_check(name, strlen(name)) == TEXT_CLEAN);
    }
    *ok &= round_trip_tree(tree);
    return true;
}

bool round_trip_file(const struct record_source *source)
{
    struct problem problem;
    bool ok = true;

    return trees_read(source, check_game, &ok, &problem) ? ok : HOLDS(*problem.text);
}
