/* A matching in the making, with the blossoms and dual values that prove it to be the cheapest.
 *
 * A node is a vertex or a blossom. A blossom is a cycle of an odd number of nodes, its children.
 * Whichever child is matched to the outside, the others can be matched in twos along the cycle. So
 * a blossom acts as one vertex, and its inside is matched only when it is dissolved.
 *
 * Every node has a dual value, and a blossom's is never negative. An edge's slack is its cost less
 * the duals of the nodes that hold one end of it but not the other. No slack is ever negative, and
 * the edges of the matching and of the cycles are tight: their slack is zero. A perfect matching
 * then costs the sum of all duals, and no other can cost less. */
#ifndef SERVER_CORE_PAIRING_BLOSSOMS_H
#define SERVER_CORE_PAIRING_BLOSSOMS_H

#include "common/base/util.h"
#include "server/core/pairing/graph.h"

enum { NOBODY = -1 }; /* in place of a vertex or a node */

/* Both ends are vertices. A node's edge goes from inside it. */
struct edge {
    int from, to;
};

struct node {
    bool is_top;         /* it exists, and is in no blossom */
    struct edge matched; /* of a top node; `to` is NOBODY while it has no partner */
    struct cost dual;
    int child;          /* any one; NOBODY in a vertex and in an unused blossom */
    int next, previous; /* in the cycle that holds it */
    struct edge to_next;
    int first_vertex, last_vertex; /* its vertices are a chain of `next_vertex` */
};

struct vertex {
    int top; /* the largest node that holds it */
    int next_vertex;
    struct cost potential; /* the sum of the duals of all nodes that hold it */
};

struct blossoms {
    const struct graph *graph;
    int vertex_count, node_count;
    struct vertex *vertices;
    struct node *nodes; /* first the vertices, under their own numbers */
    /* For each blossom and each vertex outside it, the vertex within that has the least slack to
     * it. The potentials within a blossom change together, so this holds until it is dissolved. */
    int *closest;
};

static inline struct edge edge_reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from};
}

static inline int blossoms_top(const struct blossoms *blossoms, int vertex)
{
    return blossoms->vertices[vertex].top;
}

/* False without memory. Call blossoms_free() either way. */
MUST_CHECK bool blossoms_init(struct blossoms *blossoms, const struct graph *graph);
/* Once for each vertex, before anything else. It looks at all of the vertex's edges. */
void blossoms_add_vertex(struct blossoms *blossoms, int vertex);
void blossoms_free(struct blossoms *blossoms);

/* Finds the edge of least slack from a top node to a vertex outside it, if there is any. */
bool blossoms_best_edge(const struct blossoms *blossoms, int node, int vertex, struct edge *edge,
                        struct cost *slack);
/* Matches the top nodes at the edge's ends. */
void blossoms_match(struct blossoms *blossoms, struct edge edge);

/* To make a blossom, link each top node of the cycle to the next, and then shrink it. The blossom
 * takes over the partner of `base`. Returns the blossom. */
void blossoms_link(struct blossoms *blossoms, struct edge to_next);
int blossoms_shrink(struct blossoms *blossoms, int base);
/* Makes top nodes of the children of a matched top blossom, and matches them. They keep their
 * links. */
void blossoms_dissolve(struct blossoms *blossoms, int blossom);

#endif
