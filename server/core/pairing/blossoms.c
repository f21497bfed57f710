#include "server/core/pairing/blossoms.h"

#include <stdlib.h>

/* A vertex's dual starts at half of its cheapest edge, which counts double. Zero would be correct
 * too, but then a cost that all edges share would make every search cross the whole graph. */
static struct cost first_dual(const struct graph *graph, int vertex)
{
    struct cost least = {0};
    bool is_found = false;

    for (int other = 0; other < graph->vertex_count; other++) {
        struct cost cost;
        if (other != vertex && graph->edge_cost(graph->context, vertex, other, &cost) &&
            (!is_found || cost_is_less(&cost, &least))) {
            least = cost;
            is_found = true;
        }
    }
    return least;
}

bool blossoms_init(struct blossoms *blossoms, const struct graph *graph)
{
    int count = graph->vertex_count;
    int most_blossoms = count / 2; /* each turns three or more top nodes into one */

    *blossoms = (struct blossoms){
        .graph = graph,
        .vertex_count = count,
        .node_count = count + most_blossoms,
        .vertices = calloc((size_t)count, sizeof(struct vertex)),
        .nodes = calloc((size_t)count + (size_t)most_blossoms, sizeof(struct node)),
        .closest = calloc((size_t)most_blossoms, (size_t)count * sizeof(int)),
    };
    if (!blossoms->vertices || !blossoms->nodes || !blossoms->closest)
        return false;
    for (int blossom = count; blossom < blossoms->node_count; blossom++)
        blossoms->nodes[blossom].child = NOBODY;
    return true;
}

void blossoms_add_vertex(struct blossoms *blossoms, int vertex)
{
    struct cost dual = first_dual(blossoms->graph, vertex);

    blossoms->vertices[vertex] = (struct vertex){.top = vertex, .potential = dual};
    blossoms->nodes[vertex] = (struct node){.is_top = true,
                                            .matched = {vertex, NOBODY},
                                            .dual = dual,
                                            .child = NOBODY,
                                            .first_vertex = vertex,
                                            .last_vertex = vertex};
}

void blossoms_free(struct blossoms *blossoms)
{
    free(blossoms->vertices);
    free(blossoms->nodes);
    free(blossoms->closest);
}

static int *closest_of(const struct blossoms *blossoms, int blossom)
{
    int count = blossoms->vertex_count;

    return &blossoms->closest[(size_t)(blossom - count) * (size_t)count];
}

bool blossoms_best_edge(const struct blossoms *blossoms, int node, int vertex, struct edge *edge,
                        struct cost *slack)
{
    const struct graph *graph = blossoms->graph;
    int from = node < blossoms->vertex_count ? node : closest_of(blossoms, node)[vertex];

    if (from == NOBODY || !graph->edge_cost(graph->context, from, vertex, slack))
        return false;
    *edge = (struct edge){from, vertex};
    /* Costs count double. Vertices that tight edges connect then have potentials that are all even
     * or all odd, so the slack between two of them can be halved exactly. */
    cost_add(slack, slack);
    cost_subtract(slack, &blossoms->vertices[from].potential);
    cost_subtract(slack, &blossoms->vertices[vertex].potential);
    return true;
}

void blossoms_match(struct blossoms *blossoms, struct edge edge)
{
    blossoms->nodes[blossoms_top(blossoms, edge.from)].matched = edge;
    blossoms->nodes[blossoms_top(blossoms, edge.to)].matched = edge_reversed(edge);
}

void blossoms_link(struct blossoms *blossoms, struct edge to_next)
{
    int node = blossoms_top(blossoms, to_next.from);
    int next = blossoms_top(blossoms, to_next.to);

    blossoms->nodes[node].next = next;
    blossoms->nodes[node].to_next = to_next;
    blossoms->nodes[next].previous = node;
}

static void make_top(struct blossoms *blossoms, int top)
{
    struct node *node = &blossoms->nodes[top];
    int vertex = node->first_vertex;

    node->is_top = true;
    for (; vertex != node->last_vertex; vertex = blossoms->vertices[vertex].next_vertex)
        blossoms->vertices[vertex].top = top;
    blossoms->vertices[vertex].top = top;
}

static int find_closest(const struct blossoms *blossoms, int blossom, int vertex)
{
    int first = blossoms->nodes[blossom].child;
    int child = first;
    int closest = NOBODY;
    struct cost least = {0};

    do {
        struct edge edge;
        struct cost slack;
        if (blossoms_best_edge(blossoms, child, vertex, &edge, &slack) &&
            (closest == NOBODY || cost_is_less(&slack, &least))) {
            closest = edge.from;
            least = slack;
        }
        child = blossoms->nodes[child].next;
    } while (child != first);
    return closest;
}

int blossoms_shrink(struct blossoms *blossoms, int base)
{
    struct node *nodes = blossoms->nodes;
    int blossom = blossoms->vertex_count;

    while (nodes[blossom].child != NOBODY)
        blossom++;
    nodes[blossom] = (struct node){.matched = nodes[base].matched,
                                   .child = base,
                                   .first_vertex = nodes[base].first_vertex,
                                   .last_vertex = nodes[base].last_vertex};
    nodes[base].is_top = false;
    for (int child = nodes[base].next; child != base; child = nodes[child].next) {
        nodes[child].is_top = false;
        blossoms->vertices[nodes[blossom].last_vertex].next_vertex = nodes[child].first_vertex;
        nodes[blossom].last_vertex = nodes[child].last_vertex;
    }
    make_top(blossoms, blossom);
    for (int vertex = 0; vertex < blossoms->vertex_count; vertex++)
        if (blossoms_top(blossoms, vertex) != blossom)
            closest_of(blossoms, blossom)[vertex] = find_closest(blossoms, blossom, vertex);
    return blossom;
}

void blossoms_dissolve(struct blossoms *blossoms, int blossom)
{
    struct node *nodes = blossoms->nodes;
    int child = nodes[blossom].child;

    do {
        make_top(blossoms, child);
        child = nodes[child].next;
    } while (child != nodes[blossom].child);
    nodes[blossom].is_top = false;
    nodes[blossom].child = NOBODY;

    int base = blossoms_top(blossoms, nodes[blossom].matched.from);
    nodes[base].matched = nodes[blossom].matched;
    for (child = nodes[base].next; child != base; child = nodes[nodes[child].next].next)
        blossoms_match(blossoms, nodes[child].to_next);
}
