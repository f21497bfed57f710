/* A graph whose edges are asked for as they are needed, so that no table of them is kept. */
#ifndef SERVER_CORE_PAIRING_GRAPH_H
#define SERVER_CORE_PAIRING_GRAPH_H

#include "server/core/pairing/cost.h"

struct graph {
    int vertex_count;
    /* False if there is no such edge. The order of `a` and `b` must not matter. */
    bool (*edge_cost)(const void *context, int a, int b, struct cost *cost);
    const void *context;
};

#endif
