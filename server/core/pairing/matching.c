#include "server/core/pairing/matching.h"

bool matching_init(struct matching *matching, const struct graph *graph)
{
    *matching = (struct matching){.growth = TREE_HAS_MATCHED};
    return blossoms_init(&matching->blossoms, graph) &&
           tree_init(&matching->tree, &matching->blossoms);
}

void matching_free(struct matching *matching)
{
    tree_release(&matching->tree);
    blossoms_free(&matching->blossoms);
}

bool matching_step(struct matching *matching)
{
    if (matching->next_vertex < matching->blossoms.vertex_count)
        blossoms_add_vertex(&matching->blossoms, matching->next_vertex++);
    else if (matching->growth == TREE_GROWS)
        matching->growth = tree_step(&matching->tree);
    else if (matching->growth == TREE_IS_STUCK ||
             matching->next_root == matching->blossoms.vertex_count)
        return false;
    else if (tree_plant(&matching->tree, matching->next_root++))
        matching->growth = TREE_GROWS;
    return true;
}

bool matching_read(struct matching *matching, int *mates)
{
    struct blossoms *blossoms = &matching->blossoms;

    if (matching->growth == TREE_IS_STUCK)
        return false;
    for (int vertex = 0; vertex < blossoms->vertex_count; vertex++) {
        while (blossoms_top(blossoms, vertex) != vertex)
            blossoms_dissolve(blossoms, blossoms_top(blossoms, vertex));
        mates[vertex] = blossoms->nodes[vertex].matched.to;
    }
    return true;
}
