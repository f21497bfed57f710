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

/* False without memory. Call tree_release() either way. */
MUST_CHECK bool tree_init(struct tree *tree, struct blossoms *blossoms);
void tree_release(struct tree *tree);

enum growth {
    TREE_GROWS,
    TREE_HAS_MATCHED, /* the root has a partner, and so have all that had one */
    TREE_IS_STUCK,    /* the graph has no perfect matching */
};

/* Begins a search. False if `root` has a partner, and so needs none. */
bool tree_plant(struct tree *tree, int root);
/* Handles the search's next event. */
enum growth tree_step(struct tree *tree);

#endif
