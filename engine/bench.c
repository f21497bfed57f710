#include "engine/bench.h"

#include "engine/think.h"

static const struct {
    enum rule rule;
    int size;
    const char *moves;
} positions[] = {
    {RULE_FREESTYLE, 15, "c3,e4,d6"},
    {RULE_FREESTYLE, 15, "h8,i9,k7,i7,i8,j8,h10,k9"},
    {RULE_FREESTYLE, 15, "m12,k11,l9,j9,k10,j10,j11,i9,h8,l12,m13,k9"},
    {RULE_FREESTYLE, 20, "d16,f15,c12,e13,g16,f14"},
    {RULE_FREESTYLE, 20, "j10,k11,n9,l10,m9,l9,l8,k9,k7"},
    {RULE_STANDARD, 15, "b9,d8,c5,e7,f6,e6"},
    {RULE_RENJU, 15, "h8,i9,j10,i7,i8,g8,h9,h7"},
    {RULE_CARO, 15, "g7,h8,j7,h7,h6,i8"},
};

static void set_up(struct position *position, int size, const char *moves)
{
    struct board board = {.size = size};
    enum color color = COLOR_BLACK;
    int recent[2] = {NO_CELL, NO_CELL};

    for (struct point at; *moves && point_parse_listed(&moves, &at); color = color_other(color)) {
        board_put(&board, at, color);
        recent[1] = recent[0];
        recent[0] = cell_of(at);
    }
    position_set(position, &board, color, recent[0], recent[1]);
}

int64_t bench_search(struct engine *engine, int depth)
{
    int64_t nodes = 0;

    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if (!engine_use_rules(engine, &rule_sets[positions[i].rule], 5, positions[i].size))
            return -1;
        engine_forget(engine);
        set_up(&engine->position, positions[i].size, positions[i].moves);
        think(engine, &(struct effort){.depth = depth});
        nodes += engine->nodes;
    }
    return nodes;
}
