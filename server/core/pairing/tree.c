/* The root is outer. An outer node's children are inner, and an inner node's one child is its
 * partner, which is outer. Raising the outer nodes' duals and lowering the inner ones' by the same
 * amount keeps the tree's edges tight. Each step does that until the next event, and handles it. */
#include "server/core/pairing/tree.h"

#include <stdlib.h>

enum label { OUTSIDE, OUTER, INNER };

/* An edge from an outer node. */
struct candidate {
    bool exists;
    struct edge edge;
    struct cost distance; /* the change of the duals that makes it tight */
};

struct place {
    enum label label;
    struct edge to_parent; /* the root's goes to NOBODY */
    /* Of an outer node: its best edge to the nodes that were outer before it. */
    struct candidate to_outer;
    bool is_marked;
};

struct event {
    enum {
        NO_EVENT,
        REACHES_OUTSIDE, /* an edge to a node outside the tree becomes tight */
        CLOSES_CYCLE,    /* an edge between two outer nodes becomes tight */
        DUAL_RUNS_OUT,   /* an inner blossom's dual falls to zero */
    } kind;
    int subject; /* the vertex outside, the outer node, or the blossom */
    const struct cost *distance;
};

bool tree_init(struct tree *tree, struct blossoms *blossoms)
{
    *tree = (struct tree){
        .blossoms = blossoms,
        .places = calloc((size_t)blossoms->node_count, sizeof(struct place)),
        .from_outer = calloc((size_t)blossoms->vertex_count, sizeof(struct candidate)),
    };
    return tree->places && tree->from_outer;
}

void tree_release(struct tree *tree)
{
    free(tree->places);
    free(tree->from_outer);
}

static enum label label_at(const struct tree *tree, int vertex)
{
    return tree->places[blossoms_top(tree->blossoms, vertex)].label;
}

static int parent_of(const struct tree *tree, int node)
{
    int vertex = tree->places[node].to_parent.to;

    return vertex == NOBODY ? NOBODY : blossoms_top(tree->blossoms, vertex);
}

static void keep_better(struct candidate *best, const struct candidate *other)
{
    if (!best->exists || cost_is_less(&other->distance, &best->distance))
        *best = *other;
}

static void add_outer(struct tree *tree, int node)
{
    const struct blossoms *blossoms = tree->blossoms;
    struct place *place = &tree->places[node];
    struct candidate found = {.exists = true};

    *place = (struct place){.label = OUTER, .to_parent = blossoms->nodes[node].matched};
    for (int vertex = 0; vertex < blossoms->vertex_count; vertex++) {
        if (blossoms_top(blossoms, vertex) == node ||
            !blossoms_best_edge(blossoms, node, vertex, &found.edge, &found.distance))
            continue;
        if (label_at(tree, vertex) == OUTER) {
            cost_halve(&found.distance); /* both ends rise */
            keep_better(&place->to_outer, &found);
        } else {
            /* An inner vertex too, since it may leave the tree when its blossom is expanded. */
            keep_better(&tree->from_outer[vertex], &found);
        }
    }
}

static void add_inner(struct tree *tree, struct edge from_parent)
{
    tree->places[blossoms_top(tree->blossoms, from_parent.to)] =
        (struct place){.label = INNER, .to_parent = edge_reversed(from_parent)};
}

/* Adds the node at the edge's end, and its partner. Returns the partner. */
static int grow(struct tree *tree, struct edge from_parent)
{
    const struct blossoms *blossoms = tree->blossoms;
    int inner = blossoms_top(blossoms, from_parent.to);
    int outer = blossoms_top(blossoms, blossoms->nodes[inner].matched.to);

    add_inner(tree, from_parent);
    add_outer(tree, outer);
    return outer;
}

static void mark_up_to_root(struct tree *tree, int node, bool is_marked)
{
    for (; node != NOBODY; node = parent_of(tree, node))
        tree->places[node].is_marked = is_marked;
}

static int common_ancestor(struct tree *tree, int a, int b)
{
    mark_up_to_root(tree, a, true);
    while (!tree->places[b].is_marked)
        b = parent_of(tree, b);
    mark_up_to_root(tree, a, false);
    return b;
}

/* The cycle runs from the common ancestor down to one end of the edge, and up from the other. */
static void shrink(struct tree *tree, struct edge edge)
{
    struct blossoms *blossoms = tree->blossoms;
    int from = blossoms_top(blossoms, edge.from);
    int to = blossoms_top(blossoms, edge.to);
    int base = common_ancestor(tree, from, to);

    for (int node = from; node != base; node = parent_of(tree, node))
        blossoms_link(blossoms, edge_reversed(tree->places[node].to_parent));
    blossoms_link(blossoms, edge);
    for (int node = to; node != base; node = parent_of(tree, node))
        blossoms_link(blossoms, tree->places[node].to_parent);
    add_outer(tree, blossoms_shrink(blossoms, base));
}

/* The tree enters an inner blossom at one child and leaves it at the base. Of the two ways round
 * the cycle, the one that starts with a matched edge stays in the tree, and the other children
 * leave. */
static void expand(struct tree *tree, int blossom)
{
    struct blossoms *blossoms = tree->blossoms;
    const struct node *nodes = blossoms->nodes;
    struct edge edge = edge_reversed(tree->places[blossom].to_parent);
    int base_vertex = nodes[blossom].matched.from;

    blossoms_dissolve(blossoms, blossom);
    int base = blossoms_top(blossoms, base_vertex);
    for (int child = nodes[base].next; child != base; child = nodes[child].next)
        tree->places[child].label = OUTSIDE;
    tree->places[base].label = INNER;
    while (blossoms_top(blossoms, edge.to) != base) {
        const struct node *outer = &nodes[grow(tree, edge)];
        bool goes_forward = outer->previous == blossoms_top(blossoms, edge.to);
        edge = goes_forward ? outer->to_next : edge_reversed(nodes[outer->previous].to_next);
    }
    add_inner(tree, edge);
}

/* Matches the edge, and every other edge from there to the root. */
static void augment(struct tree *tree, struct edge edge)
{
    for (;;) {
        int inner = parent_of(tree, blossoms_top(tree->blossoms, edge.from));
        blossoms_match(tree->blossoms, edge);
        if (inner == NOBODY)
            return;
        edge = edge_reversed(tree->places[inner].to_parent);
    }
}

static bool has_partner(const struct tree *tree, int vertex)
{
    return tree->blossoms->nodes[blossoms_top(tree->blossoms, vertex)].matched.to != NOBODY;
}

static void keep_sooner(struct event *soonest, struct event other)
{
    if (soonest->kind == NO_EVENT || cost_is_less(other.distance, soonest->distance))
        *soonest = other;
}

static struct event next_event(const struct tree *tree)
{
    const struct blossoms *blossoms = tree->blossoms;
    struct event next = {.kind = NO_EVENT};

    /* Roots are taken in order, so of equally near vertices the last is the likeliest to have no
     * partner, which ends the search. */
    for (int vertex = blossoms->vertex_count - 1; vertex >= 0; vertex--) {
        const struct candidate *candidate = &tree->from_outer[vertex];
        if (candidate->exists && label_at(tree, vertex) == OUTSIDE)
            keep_sooner(&next, (struct event){REACHES_OUTSIDE, vertex, &candidate->distance});
    }
    for (int node = 0; node < blossoms->node_count; node++) {
        const struct place *place = &tree->places[node];
        if (!blossoms->nodes[node].is_top)
            continue;
        if (place->label == OUTER && place->to_outer.exists)
            keep_sooner(&next, (struct event){CLOSES_CYCLE, node, &place->to_outer.distance});
        else if (place->label == INNER && node >= blossoms->vertex_count)
            keep_sooner(&next, (struct event){DUAL_RUNS_OUT, node, &blossoms->nodes[node].dual});
    }
    return next;
}

static void change_duals(struct tree *tree, struct cost amount)
{
    struct blossoms *blossoms = tree->blossoms;

    if (cost_is_zero(&amount))
        return;
    for (int vertex = 0; vertex < blossoms->vertex_count; vertex++) {
        enum label label = label_at(tree, vertex);
        if (label == OUTER)
            cost_add(&blossoms->vertices[vertex].potential, &amount);
        else if (label == INNER)
            cost_subtract(&blossoms->vertices[vertex].potential, &amount);
        else if (tree->from_outer[vertex].exists)
            cost_subtract(&tree->from_outer[vertex].distance, &amount);
    }
    for (int node = 0; node < blossoms->node_count; node++) {
        struct place *place = &tree->places[node];
        if (!blossoms->nodes[node].is_top)
            continue;
        if (place->label == OUTER) {
            cost_add(&blossoms->nodes[node].dual, &amount);
            cost_subtract(&place->to_outer.distance, &amount);
        } else if (place->label == INNER) {
            cost_subtract(&blossoms->nodes[node].dual, &amount);
        }
    }
}

bool tree_plant(struct tree *tree, int root)
{
    if (has_partner(tree, root))
        return false;
    for (int node = 0; node < tree->blossoms->node_count; node++)
        tree->places[node].label = OUTSIDE;
    for (int vertex = 0; vertex < tree->blossoms->vertex_count; vertex++)
        tree->from_outer[vertex].exists = false;
    add_outer(tree, root);
    return true;
}

enum growth tree_step(struct tree *tree)
{
    struct event event = next_event(tree);

    if (event.kind == NO_EVENT)
        return TREE_IS_STUCK;
    change_duals(tree, *event.distance);
    if (event.kind == DUAL_RUNS_OUT) {
        expand(tree, event.subject);
    } else if (event.kind == CLOSES_CYCLE) {
        shrink(tree, tree->places[event.subject].to_outer.edge);
    } else if (has_partner(tree, event.subject)) {
        grow(tree, tree->from_outer[event.subject].edge);
    } else {
        augment(tree, tree->from_outer[event.subject].edge);
        return TREE_HAS_MATCHED;
    }
    return TREE_GROWS;
}
