/* A game with its variations, as a file holds it and a study board edits it.
 *
 * A node is a position. It differs from its parent's by a move, or by set-up stones, or not at all
 * if it only holds a remark. The root has no move, and the first children are the main line. As in
 * a record, no rule is judged but that each move is on a free point of the board.
 *
 * Functions that can fail leave the tree as it was. Those without a `problem` fail only for lack
 * of memory. */
#ifndef COMMON_RECORD_TREE_H
#define COMMON_RECORD_TREE_H

#include "common/record/record.h"

/* A node keeps its number through every edit. */
typedef uint32_t node_id;
enum { NO_NODE = 0, TREE_ROOT = 1 };

struct tree {
    /* The size, rule, names, result and the reader's caveat. It has no moves or stones. All but
     * the size may be changed. */
    struct record *info;
    struct buffer nodes, values, text; /* private: see tree_store.h */
};

/* An empty 15x15 game, or NULL. */
struct tree *tree_new(void);
void tree_free(struct tree *tree);
/* Exchanges the contents. This is how a tree_taker keeps the tree that it is shown. */
void tree_swap(struct tree *a, struct tree *b);

/* ---- Walking. Each gives NO_NODE where there is none. */

node_id tree_parent(const struct tree *tree, node_id node);
node_id tree_first_child(const struct tree *tree, node_id node);
node_id tree_next_sibling(const struct tree *tree, node_id node);
node_id tree_previous_sibling(const struct tree *tree, node_id node);
/* From the root, this visits every node, each before its children. */
node_id tree_next(const struct tree *tree, node_id node);
/* Follows first children. From the root, it gives the end of the main line. */
node_id tree_line_end(const struct tree *tree, node_id node);
/* The child that has this move. */
node_id tree_find_move(const struct tree *tree, node_id node, struct move move);

/* ---- The position at a node */

/* The move that led here. Its colour is COLOR_NONE if there is none. */
struct move tree_move(const struct tree *tree, node_id node);
/* How many moves lie between the root and here. */
int tree_move_number(const struct tree *tree, node_id node);
void tree_position(const struct tree *tree, node_id node, struct board *board);
/* Whether the node adds or removes stones other than by a move. */
bool tree_sets_up_stones(const struct tree *tree, node_id node);
enum color tree_to_move(const struct tree *tree, node_id node);

/* ---- Editing */

/* Gives the child that has this move, and adds it as the last variation if it is new. NO_NODE,
 * with the problem set, if the point is taken or off the board. */
MUST_CHECK node_id tree_play(struct tree *tree, node_id node, struct move move,
                             struct problem *problem);
/* Makes the line through this node the main line. */
void tree_promote(struct tree *tree, node_id node);
/* Removes the node and all below it, and returns its parent. The root only loses its children.
 * Their memory comes back with tree_free. */
node_id tree_delete(struct tree *tree, node_id node);

/* Both return the node that has the new position, or NO_NODE. That is `node` itself if it has no
 * move and no child. Otherwise it is a new child, so that no move is ever left on a taken point.
 * `at` must be on the board, and COLOR_NONE clears it. */
MUST_CHECK node_id tree_set_stone(struct tree *tree, node_id node, struct point at,
                                  enum color color);
MUST_CHECK node_id tree_set_to_move(struct tree *tree, node_id node, enum color color);

/* ---- Remarks. Text is "" where there is none, and setting "" removes it. Text that is returned
 * lasts until the next edit. It is a file's, so pass it through text_sanitize for a terminal. */

enum mark { MARK_NONE, MARK_CROSS, MARK_CIRCLE, MARK_SQUARE, MARK_TRIANGLE, MARK_COUNT };

const char *tree_comment(const struct tree *tree, node_id node);
MUST_CHECK bool tree_set_comment(struct tree *tree, node_id node, const char *text);
/* Labels and marks belong to points of the node's position. `at` must be on the board. */
const char *tree_label(const struct tree *tree, node_id node, struct point at);
MUST_CHECK bool tree_set_label(struct tree *tree, node_id node, struct point at, const char *text);
enum mark tree_mark(const struct tree *tree, node_id node, struct point at);
MUST_CHECK bool tree_set_mark(struct tree *tree, node_id node, struct point at, enum mark mark);
/* Sets an SGF property that nothing above or in `info` stands for, such as EV. */
MUST_CHECK bool tree_set_property(struct tree *tree, node_id node, const char *name,
                                  const char *text);

/* ---- Records */

/* Makes the tree this one game. After a failure it holds a part of it. */
MUST_CHECK bool tree_from_record(struct tree *tree, const struct record *record);
/* The game from the root to `last`, with its comments. The result in `info` is the main
 * line's, and is kept only for its end. A record can't set up stones in mid-game, so it then starts
 * there, with a caveat. */
MUST_CHECK bool tree_to_record(const struct tree *tree, node_id last, struct record *record);

#endif
