/* The search for one more pair: a tree of tight edges grows from a vertex that has no partner,
 * until it reaches another. Along each path from the root, edges are unmatched and matched in turn,
 * so exchanging the two kinds on the path between those vertices gives both a partner. */
#ifndef SERVER_CORE_PAIRING_TREE_H
#define SERVER_CORE_PAIRING_TREE_H

#include "server/core/pairing/blossoms.h"

struct tree {
    struct blossoms *blossoms;
    struct place *places;         /* for each node */
    struct candidate *from_outer; /* for each vertex that is not outer, its best edge from one */
};

/* False without memory. Call tree_free() either way. */
MUST_CHECK bool tree_init(struct tree *tree, struct blossoms *blossoms);
void tree_free(struct tree *tree);

/* Gives `root` a partner, and leaves one to all that had one. False if that cannot be done, and
 * then the graph has no perfect matching. */
MUST_CHECK bool tree_match(struct tree *tree, int root);

#endif
