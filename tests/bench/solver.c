/* How many published renju problems the solver proves, and how fast. */
#include "tests/bench/bench.h"

#include <string.h>

#include "common/base/text.h"
#include "engine/solver/solve.h"

enum { FOURS_MS = 100, THREES_MS = 10 * 1000, PUZZLES_MAX = 500 };

struct tally {
    int count, won;
    double ms[PUZZLES_MAX], slowest_ms;
};

/* Its columns are the source, Black's stones, White's, the side to move, and VCF or VCT. Returns
 * whether it is a win by fours. */
static bool set_up(struct engine *engine, char *line)
{
    struct board board = {.size = 15};
    char *columns[5];

    for (size_t i = 0; i < COUNT_OF(columns); i++)
        REQUIRE((columns[i] = strsep(&line, "\t")) != NULL);
    REQUIRE(point_set_parse(columns[1], &board.stones[0]) &&
            point_set_parse(columns[2], &board.stones[1]));
    position_set(&engine->position, &board, (enum color)text_keyword(columns[3], color_names),
                 NO_CELL, NO_CELL);
    return strcmp(columns[4], "VCF") == 0;
}

static void time_puzzle(struct engine *engine, bool by_fours, struct tally *tally)
{
    double start = now_seconds();
    struct win win;
    enum proof proof = by_fours ? solve_by_fours(engine, FOURS_MS, 0, &win)
                                : solve_by_threes(engine, THREES_MS, &win);
    double ms = (now_seconds() - start) * 1000;

    REQUIRE(tally->count < PUZZLES_MAX);
    tally->ms[tally->count++] = ms;
    tally->won += proof == PROOF_WIN;
    if (proof == PROOF_WIN && ms > tally->slowest_ms)
        tally->slowest_ms = ms;
}

void solver_report(void)
{
    static struct tally tallies[2];
    static char line[8192];
    FILE *file = test_data_open("puzzles.tsv");

    if (!file) {
        puts("The solver is not measured: GOMOKU_TEST_DATA has no puzzles.tsv.");
        return;
    }
    struct engine *engine = engine_new(1 << 20);
    REQUIRE(engine && engine_use_rules(engine, &rule_sets[RULE_RENJU], 5, 15));
    while (fgets(line, sizeof line, file)) {
        bool by_fours = set_up(engine, line);
        time_puzzle(engine, by_fours, &tallies[by_fours]);
    }
    puts("Renju problems (targets: all by fours in 100 ms, and 90% by threes in 10 s)");
    for (int by_fours = 1; by_fours >= 0; by_fours--) {
        struct tally *tally = &tallies[by_fours];
        printf("  by %s: %d of %d proved, median %.1f ms, slowest proof %.1f ms\n",
               by_fours ? "fours" : "threes", tally->won, tally->count,
               median_of(tally->ms, (size_t)tally->count), tally->slowest_ms);
    }
    engine_free(engine);
    REQUIRE(fclose(file) == 0);
}
