/* Minimum-weight perfect matching, by Edmonds's blossom algorithm. For n vertices it takes O(n^3)
 * time and about 2 n^2 bytes. */
#ifndef SERVER_CORE_PAIRING_MATCHING_H
#define SERVER_CORE_PAIRING_MATCHING_H

#include "server/core/pairing/graph.h"

enum matching_outcome { MATCHING_FOUND, MATCHING_IMPOSSIBLE, MATCHING_OUT_OF_MEMORY };

/* Gives every vertex a partner, in `mates`, so that the edges' costs have the least sum. */
enum matching_outcome matching_find(const struct graph *graph, int *mates);

#endif
