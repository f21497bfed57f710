/* The tree's storage and shape. */
#include <stdlib.h>

#include "common/record/formats.h"

/* ---- Storage */

/* A buffer stays failed, but an edit that lacked memory must not spoil the next one. */
static bool reserve(struct buffer *array, size_t extra)
{
    bool reserved = array->end + extra < UINT32_MAX && buffer_reserve(array, extra);

    array->failed = false;
    return reserved;
}

bool tree_reserve(struct tree *tree, size_t values, size_t bytes)
{
    return reserve(&tree->nodes, sizeof(struct tree_node)) &&
           reserve(&tree->values, values * sizeof(struct tree_value)) &&
           reserve(&tree->text, bytes);
}

/* Index 0 of each array stands for none. */
void tree_clear(struct tree *tree)
{
    tree->nodes.end = (TREE_ROOT + 1) * sizeof(struct tree_node);
    tree->values.end = sizeof(struct tree_value);
    tree->text.end = 2; /* an empty name, and its empty value */
    memset(tree->nodes.memory, 0, tree->nodes.end);
    memset(tree->values.memory, 0, tree->values.end);
    memset(tree->text.memory, 0, tree->text.end);
    record_clear(tree->info);
}

struct tree *tree_new(void)
{
    struct tree *tree = calloc(1, sizeof *tree);

    if (!tree)
        return NULL;
    tree->info = record_new();
    if (!tree->info || !reserve(&tree->nodes, (TREE_ROOT + 1) * sizeof(struct tree_node)) ||
        !tree_reserve(tree, 1, 2)) {
        tree_free(tree);
        return NULL;
    }
    tree_clear(tree);
    return tree;
}

void tree_free(struct tree *tree)
{
    if (!tree)
        return;
    record_free(tree->info);
    buffer_free(&tree->nodes);
    buffer_free(&tree->values);
    buffer_free(&tree->text);
    free(tree);
}

void tree_swap(struct tree *a, struct tree *b)
{
    struct tree first = *a;

    *a = *b;
    *b = first;
}

node_id tree_add_node(struct tree *tree, node_id parent)
{
    node_id node = (node_id)(buffer_length(&tree->nodes) / sizeof(struct tree_node));
    node_id first = tree_first_child(tree, parent);
    struct tree_node added = {.parent = parent,
                              .previous = first ? node_at(tree, first)->previous : node};

    if (!reserve(&tree->nodes, sizeof added))
        return NO_NODE;
    buffer_add(&tree->nodes, (const char *)&added, sizeof added);
    if (first) {
        node_at(tree, added.previous)->next = node;
        node_at(tree, first)->previous = node;
    } else {
        node_at(tree, parent)->child = node;
    }
    return node;
}

void tree_put_move(struct tree *tree, node_id node, struct move move)
{
    struct tree_node *stored = node_at(tree, node);

    stored->color = (uint8_t)move.color;
    stored->is_pass = point_is_pass(move.at);
    stored->col = (uint8_t)move.at.col;
    stored->row = (uint8_t)move.at.row;
}

bool tree_add_value(struct tree *tree, node_id node, const char *name, const char *text,
                    size_t length)
{
    value_id value = (value_id)(buffer_length(&tree->values) / sizeof(struct tree_value));
    value_id last = node_at(tree, node)->last_value;
    struct tree_value added = {last ? value_at(tree, last)->next : value,
                               (uint32_t)buffer_length(&tree->text)};

    if (!reserve(&tree->values, sizeof added) || !reserve(&tree->text, strlen(name) + length + 2))
        return false;
    buffer_add(&tree->values, (const char *)&added, sizeof added);
    buffer_add(&tree->text, name, strlen(name) + 1);
    buffer_add(&tree->text, text, length);
    buffer_add_char(&tree->text, '\0');
    if (last)
        value_at(tree, last)->next = value;
    node_at(tree, node)->last_value = value;
    return true;
}

value_id tree_find_value(const struct tree *tree, node_id node, const char *name)
{
    EACH_VALUE (value, tree, node)
        if (value_is(tree, value, name))
            return value;
    return 0;
}

void tree_remove_values(struct tree *tree, node_id node, const char *name)
{
    EACH_VALUE (value, tree, node)
        if (value_is(tree, value, name))
            value_at(tree, value)->text = 0;
}

/* ---- Walking */

node_id tree_parent(const struct tree *tree, node_id node)
{
    return node_at(tree, node)->parent;
}

node_id tree_first_child(const struct tree *tree, node_id node)
{
    return node_at(tree, node)->child;
}

node_id tree_next_sibling(const struct tree *tree, node_id node)
{
    return node_at(tree, node)->next;
}

node_id tree_previous_sibling(const struct tree *tree, node_id node)
{
    bool is_first = tree_first_child(tree, tree_parent(tree, node)) == node;

    return is_first ? NO_NODE : node_at(tree, node)->previous;
}

node_id tree_next(const struct tree *tree, node_id node)
{
    if (tree_first_child(tree, node))
        return tree_first_child(tree, node);
    while (node && !tree_next_sibling(tree, node))
        node = tree_parent(tree, node);
    return tree_next_sibling(tree, node);
}

node_id tree_line_end(const struct tree *tree, node_id node)
{
    while (tree_first_child(tree, node))
        node = tree_first_child(tree, node);
    return node;
}

struct move tree_move(const struct tree *tree, node_id node)
{
    const struct tree_node *stored = node_at(tree, node);
    bool has_point = stored->color != COLOR_NONE && !stored->is_pass;

    return (struct move){has_point ? (struct point){stored->col, stored->row} : POINT_PASS,
                         (enum color)stored->color};
}

node_id tree_find_move(const struct tree *tree, node_id node, struct move move)
{
    for (node = tree_first_child(tree, node); node; node = tree_next_sibling(tree, node)) {
        struct move other = tree_move(tree, node);
        if (other.color == move.color && point_equal(other.at, move.at))
            break;
    }
    return node;
}

int tree_move_number(const struct tree *tree, node_id node)
{
    int number = 0;

    for (; node; node = tree_parent(tree, node))
        number += node_at(tree, node)->color != COLOR_NONE;
    return number;
}

/* ---- Editing */

node_id tree_play(struct tree *tree, node_id node, struct move move, struct problem *problem)
{
    node_id child = tree_find_move(tree, node, move);
    struct board board;

    if (child)
        return child;
    tree_position(tree, node, &board);
    if (!record_check_move(tree->info, tree_move_number(tree, node) + 1, move.at,
                           board_at(&board, move.at) != COLOR_NONE, problem))
        return NO_NODE;
    child = tree_add_node(tree, node);
    if (child)
        tree_put_move(tree, child, move);
    else
        problem_format(problem, "out of memory");
    return child;
}

static void unlink_node(struct tree *tree, node_id node)
{
    const struct tree_node *gone = node_at(tree, node);
    struct tree_node *parent = node_at(tree, gone->parent);

    node_at(tree, gone->next ? gone->next : parent->child)->previous = gone->previous;
    if (parent->child == node)
        parent->child = gone->next;
    else
        node_at(tree, gone->previous)->next = gone->next;
}

void tree_promote(struct tree *tree, node_id node)
{
    for (node_id parent; (parent = tree_parent(tree, node)); node = parent) {
        node_id first = tree_first_child(tree, parent);
        if (first == node)
            continue;
        unlink_node(tree, node);
        node_at(tree, node)->next = first;
        node_at(tree, node)->previous = node_at(tree, first)->previous;
        node_at(tree, first)->previous = node;
        node_at(tree, parent)->child = node;
    }
}

node_id tree_delete(struct tree *tree, node_id node)
{
    if (node == TREE_ROOT) {
        node_at(tree, node)->child = NO_NODE;
        return node;
    }
    unlink_node(tree, node);
    return tree_parent(tree, node);
}
