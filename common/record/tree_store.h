/* How a tree is stored, and the unchecked edits that readers use. Private to common/record.
 *
 * Nodes, values and text are three arrays that only grow, linked by index. So a million nodes cost
 * no million allocations, and nothing has to recurse to free them. */
#ifndef COMMON_RECORD_TREE_STORE_H
#define COMMON_RECORD_TREE_STORE_H

#include "common/record/tree.h"

typedef uint32_t value_id; /* 0 for none */

struct tree_node {
    node_id parent, child, next;
    node_id previous;    /* of a first child, the last one */
    value_id last_value; /* they form a ring */
    int32_t move_ms;
    uint8_t col, row, color;
    bool is_pass;
};

/* One value of an SGF property. C and LB are stored as plain text. All others keep SGF's escapes,
 * since only a program that knows a property can tell what "\:" means in it. */
struct tree_value {
    value_id next;
    uint32_t text; /* where the name starts; the value follows its NUL. 0 once it is removed. */
};

static inline struct tree_node *node_at(const struct tree *tree, node_id node)
{
    return (struct tree_node *)(void *)tree->nodes.memory + node;
}

static inline struct tree_value *value_at(const struct tree *tree, value_id value)
{
    return (struct tree_value *)(void *)tree->values.memory + value;
}

static inline const char *value_name(const struct tree *tree, value_id value)
{
    return tree->text.memory + value_at(tree, value)->text;
}

static inline const char *value_text(const struct tree *tree, value_id value)
{
    const char *name = value_name(tree, value);

    return name + strlen(name) + 1;
}

static inline bool value_is(const struct tree *tree, value_id value, const char *name)
{
    return strcmp(value_name(tree, value), name) == 0;
}

/* The first for a `value` of 0, and 0 after the last. A removed value has an empty name. */
static inline value_id value_after(const struct tree *tree, node_id node, value_id value)
{
    value_id last = node_at(tree, node)->last_value;

    return value == last ? 0 : value_at(tree, value ? value : last)->next;
}

#define EACH_VALUE(value, tree, node)                                                              \
    for (value_id value = 0; (value = value_after(tree, node, value)) != 0;)

/* Leaves only the root, and `info` as record_clear does. */
void tree_clear(struct tree *tree);
/* After this, a node and that many values with that much text can be added without failing. */
MUST_CHECK bool tree_reserve(struct tree *tree, size_t values, size_t bytes);
/* Adds a last child without a move, or returns NO_NODE. */
MUST_CHECK node_id tree_add_node(struct tree *tree, node_id parent);
void tree_put_move(struct tree *tree, node_id node, struct move move);
/* `text` must not lie in the tree. */
MUST_CHECK bool tree_add_value(struct tree *tree, node_id node, const char *name, const char *text,
                               size_t length);
MUST_CHECK bool tree_add_point(struct tree *tree, node_id node, const char *name, struct point at);
/* Does not look for a label that the point has already. */
MUST_CHECK bool tree_add_label(struct tree *tree, node_id node, struct point at, const char *text);
value_id tree_find_value(const struct tree *tree, node_id node, const char *name);
void tree_remove_values(struct tree *tree, node_id node, const char *name);

/* The colour that AB, AW or AE sets up, or -1 for another property. */
int setup_color(const char *name);
void setup_apply(struct board *board, const struct point_set *area, enum color color);
/* Adds the stones by which `board` differs from the parent's position, in place of the node's. */
MUST_CHECK bool tree_put_position(struct tree *tree, node_id node, const struct board *board);
/* Whether stones are set up after a move, on the way to this node. */
bool tree_sets_up_in_mid_game(const struct tree *tree, node_id last);

#endif
