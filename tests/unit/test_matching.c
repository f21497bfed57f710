/* The matching on seeded random graphs, which nest and expand blossoms far more than tournaments
 * do. */
#include "tests/unit/unit.h"

#include "common/base/random.h"
#include "server/core/pairing/matching.h"

enum { MAX_VERTICES = 60, MAX_SEARCHED = 14 };

static struct {
    bool exists;
    struct cost cost;
} edges[MAX_VERTICES][MAX_VERTICES];

static bool edge_cost(const void *context __attribute__((unused)), int a, int b, struct cost *cost)
{
    *cost = edges[a][b].cost;
    return edges[a][b].exists;
}

/* Few values at the first level make ties there, for the last level to break. */
static void invent_edges(int count, uint64_t *random)
{
    int percent = 20 + random_below(random, 100);
    int values = 1 << random_below(random, 8);

    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            edges[a][b].exists = random_below(random, 100) < percent;
            edges[a][b].cost.level[0] = random_below(random, values);
            edges[a][b].cost.level[COST_LEVELS - 1] = (int64_t)(random_next(random) >> 24);
            edges[b][a] = edges[a][b];
        }
    }
}

static bool match(int count, struct cost *sum)
{
    int mates[MAX_VERTICES];
    const struct graph graph = {count, edge_cost, NULL};
    struct matching matching;

    assert_true(matching_init(&matching, &graph));
    while (matching_step(&matching))
        continue;
    bool is_found = matching_read(&matching, mates);
    matching_free(&matching);
    *sum = (struct cost){0};
    if (!is_found)
        return false;
    for (int vertex = 0; vertex < count; vertex++) {
        assert_in_range(mates[vertex], 0, count - 1);
        assert_int_equal(mates[mates[vertex]], vertex);
        assert_true(edges[vertex][mates[vertex]].exists);
        if (vertex < mates[vertex])
            cost_add(sum, &edges[vertex][mates[vertex]].cost);
    }
    return true;
}

/* Finds the cheapest matching of every set of vertices from those of the smaller sets. */
static bool search(int count, struct cost *sum)
{
    static struct cost least[1 << MAX_SEARCHED];
    static bool can_match[1 << MAX_SEARCHED] = {true};
    unsigned all = (1U << count) - 1;

    for (unsigned set = 1; set <= all; set++) {
        int a = __builtin_ctz(set);
        can_match[set] = false;
        for (int b = a + 1; b < count; b++) {
            unsigned rest = set & ~(1U << a | 1U << b);
            if (!(set >> b & 1) || !edges[a][b].exists || !can_match[rest])
                continue;
            struct cost cost = least[rest];
            cost_add(&cost, &edges[a][b].cost);
            if (!can_match[set] || cost_is_less(&cost, &least[set]))
                least[set] = cost;
            can_match[set] = true;
        }
    }
    *sum = least[all];
    return can_match[all];
}

TEST(a_matching_is_the_cheapest_or_there_is_none)
{
    int impossible = 0;

    for (int seed = 0; seed < 3000; seed++) {
        uint64_t random = (uint64_t)seed;
        int count = 2 + 2 * random_below(&random, MAX_SEARCHED / 2);
        struct cost found, least;
        invent_edges(count, &random);
        bool exists = search(count, &least);
        if (match(count, &found) != exists || (exists && cost_is_less(&least, &found)))
            fail_msg("seed %d", seed);
        impossible += !exists;
    }
    assert_in_range(impossible, 100, 1000);
}

/* Every perfect matching has one edge at the vertex, so all grow dearer by the same amount. */
static void add_toll(int count, int vertex, const struct cost *toll)
{
    for (int other = 0; other < count; other++) {
        cost_add(&edges[vertex][other].cost, toll);
        edges[other][vertex] = edges[vertex][other];
    }
}

TEST(a_toll_at_each_vertex_changes_the_search_of_a_large_graph_but_not_its_result)
{
    for (int seed = 0; seed < 300; seed++) {
        uint64_t random = (uint64_t)seed;
        struct cost expected, found;
        invent_edges(MAX_VERTICES, &random);
        assert_true(match(MAX_VERTICES, &expected));
        for (int vertex = 0; vertex < MAX_VERTICES; vertex++) {
            struct cost toll = {{random_below(&random, 100)}};
            add_toll(MAX_VERTICES, vertex, &toll);
            cost_add(&expected, &toll);
        }
        assert_true(match(MAX_VERTICES, &found));
        assert_memory_equal(&found, &expected, sizeof found);
    }
}

TEST(an_odd_number_of_vertices_has_no_perfect_matching)
{
    struct cost sum;

    assert_false(match(1, &sum));
    assert_false(match(7, &sum));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matching_is_the_cheapest_or_there_is_none),
        cmocka_unit_test(
            a_toll_at_each_vertex_changes_the_search_of_a_large_graph_but_not_its_result),
        cmocka_unit_test(an_odd_number_of_vertices_has_no_perfect_matching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
