/* Minimum-weight perfect matching, by Edmonds's blossom algorithm. For n vertices it takes O(n^3)
 * time and about 2 n^2 bytes. */
#ifndef SERVER_CORE_PAIRING_MATCHING_H
#define SERVER_CORE_PAIRING_MATCHING_H

#include "server/core/pairing/tree.h"

struct matching {
    struct blossoms blossoms;
    struct tree tree;
    int next_vertex, next_root;
    enum growth growth;
};

/* The graph has an even number of vertices, at least two, and must outlast the matching. False
 * without memory. Call matching_free() either way. */
MUST_CHECK bool matching_init(struct matching *matching, const struct graph *graph);
void matching_free(struct matching *matching);

/* Does a little of the work. Returns whether there is more. */
bool matching_step(struct matching *matching);
/* Then: gives every vertex a partner, in `mates`, so that the edges' costs have the least sum.
 * False if that can't be done. */
MUST_CHECK bool matching_read(struct matching *matching, int *mates);

#endif
