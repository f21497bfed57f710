#include "server/core/pairing/matching.h"

#include "server/core/pairing/tree.h"

static void read_mates(struct blossoms *blossoms, int *mates)
{
    for (int vertex = 0; vertex < blossoms->vertex_count; vertex++) {
        while (blossoms_top(blossoms, vertex) != vertex)
            blossoms_dissolve(blossoms, blossoms_top(blossoms, vertex));
        mates[vertex] = blossoms->nodes[vertex].matched.to;
    }
}

static enum matching_outcome match_all(struct tree *tree, int *mates)
{
    for (int vertex = 0; vertex < tree->blossoms->vertex_count; vertex++)
        if (!tree_match(tree, vertex))
            return MATCHING_IMPOSSIBLE;
    read_mates(tree->blossoms, mates);
    return MATCHING_FOUND;
}

enum matching_outcome matching_find(const struct graph *graph, int *mates)
{
    struct blossoms blossoms;
    struct tree tree = {0};
    enum matching_outcome outcome = MATCHING_OUT_OF_MEMORY;

    if (graph->vertex_count % 2)
        return MATCHING_IMPOSSIBLE;
    if (graph->vertex_count == 0)
        return MATCHING_FOUND;
    if (blossoms_init(&blossoms, graph) && tree_init(&tree, &blossoms))
        outcome = match_all(&tree, mates);
    tree_free(&tree);
    blossoms_free(&blossoms);
    return outcome;
}
