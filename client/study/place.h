/* Where the study board stands in its tree: a position, and the line that leads on from it.
 *
 * Nodes that only add remarks to the node before are not steps of their own. So a position is a run
 * of nodes, from `head` to `node`. */
#ifndef CLIENT_STUDY_PLACE_H
#define CLIENT_STUDY_PLACE_H

#include "common/record/tree.h"

struct place {
    node_id head; /* has the move, and the other variations as its siblings */
    node_id node; /* has the moves that follow */
    node_id end;  /* of the line; it is kept while the user steps back and forth */
    node_id next; /* the child on that line, or NO_NODE */

    /* Stones that are set up in mid-game cut a line into games. This is the position's. */
    node_id start, last;
    struct record *record;
    int shown; /* how many of its moves */

    struct board board;
    enum color to_move;
    struct run line; /* that the move has won with; its length is 0 if there is none */
};

/* Whether `node` is `below`, or lies on the way from the root to it. */
bool place_leads_to(const struct tree *tree, node_id node, node_id below);

/* Fails only for lack of memory. */
MUST_CHECK bool place_go(struct place *place, const struct tree *tree, node_id node);

/* These give a node to go to. */
node_id place_step(const struct place *place, const struct tree *tree, int steps);
/* After that many of the game's moves, or at its end. */
node_id place_after(const struct place *place, const struct tree *tree, int moves);
/* The next variation, of the next move or else where the line last had a choice; or NO_NODE. */
node_id place_other_variation(const struct place *place, const struct tree *tree);

/* From `head` to `node`. */
#define EACH_NODE_OF(at, place, tree)                                                              \
    for (node_id at = (place)->head; at;                                                           \
         at = at == (place)->node ? NO_NODE : tree_first_child(tree, at))

/* As the file has them: they are not yet safe for a terminal. */
void place_write_comment(struct buffer *out, const struct place *place, const struct tree *tree);
const char *place_label(const struct place *place, const struct tree *tree, struct point point);
enum mark place_mark(const struct place *place, const struct tree *tree, struct point point);

#endif
