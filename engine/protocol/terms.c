#include "engine/protocol/terms.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "engine/threads/cores.h"
#include "engine/threads/team.h"

/* The bits of INFO rule. */
enum { EXACTLY_FIVE = 1, RENJU = 4, CARO = 8 };
/* To Gomocup, 2 is a continuous game, which this engine does not play. */
enum { YIXINS_RENJU = 2 };

enum {
    DEFAULT_TURN_MS = 5000,
    MOVES_TO_PLAN_FOR = 16, /* of the time left, a move takes one such part */
    INCREMENT_SHARE = 2,    /* with the increment, it takes at most one such part */
    RESERVE_MS = 12,
    RESERVE_SHARE = 25,
    MEBIBYTE = 1 << 20,
    OTHER_MEMORY_BYTES = 9 * MEBIBYTE, /* the program and its other tables, at their largest */
    MIN_TABLE_BYTES = MEBIBYTE / 16,
    USUAL_TABLE_BYTES = 16 * MEBIBYTE,
    LARGE_TABLE_BYTES = 256 * MEBIBYTE, /* for long turns */
};

struct terms terms_default(void)
{
    return (struct terms){
        .timeout_turn = DEFAULT_TURN_MS, .timeout_match = INT32_MAX, .time_left = INT32_MAX};
}

void terms_take(struct terms *terms, const char *key, const char *value)
{
    const struct {
        const char *key;
        int64_t *value;
    } known[] = {
        {"timeout_turn", &terms->timeout_turn},
        {"timeout_match", &terms->timeout_match},
        {"time_left", &terms->time_left},
        {"max_memory", &terms->max_memory},
        {"rule", &terms->rule},
        {"max_node", &terms->max_node},
        {"max_depth", &terms->max_depth},
        {"level", &terms->level},
        {"win", &terms->win},
        {"thread_num", &terms->thread_num},
        {"hash_size", &terms->hash_size},
        {"time_increment", &terms->time_increment},
        {"pondering", &terms->pondering},
        {"caution_factor", &terms->caution_factor},
        {"show_detail", &terms->show_detail},
    };
    char *end;
    int64_t number = strtoll(value, &end, 10);

    for (size_t i = 0; end != value && i < COUNT_OF(known); i++)
        if (text_equal_folded(key, known[i].key))
            *known[i].value = int64_max(number, 0);
    if (end != value && text_equal_folded(key, "timeout_match"))
        terms->time_left = number > 0 ? number : INT32_MAX;
}

const struct rule_set *terms_rule(const struct terms *terms)
{
    static const struct rule_set caro_with_overlines = {
        "caro", .overline_wins = {[COLOR_BLACK] = true, [COLOR_WHITE] = true}, .blocks_count = true,
        .needs_five = true};

    if ((terms->rule & RENJU) || terms->rule == YIXINS_RENJU)
        return &rule_sets[RULE_RENJU];
    if (terms->rule & CARO)
        return terms->rule & EXACTLY_FIVE ? &rule_sets[RULE_CARO] : &caro_with_overlines;
    return &rule_sets[terms->rule & EXACTLY_FIVE ? RULE_STANDARD : RULE_FREESTYLE];
}

int terms_win(const struct terms *terms, int size)
{
    if (terms->win >= WIN_MIN_LENGTH && terms->win <= size && !terms_rule(terms)->needs_five)
        return (int)terms->win;
    return size < 5 && !terms_rule(terms)->needs_five ? WIN_MIN_LENGTH : 5;
}

int terms_threads(const struct terms *terms)
{
    /* With many more, the thread that watches the clock waits too long for its turn. */
    enum { THREADS_PER_CORE = 4 };
    int64_t threads =
        int64_min(terms->thread_num, int_min(THREADS_PER_CORE * cores_available(), MAX_THREADS));

    /* Half of the memory is kept for the table. */
    if (terms->max_memory > 0)
        threads =
            int64_min(threads, 1 + (terms->max_memory - OTHER_MEMORY_BYTES) / 2 / HELPER_BYTES);
    return (int)int64_max(threads, 1);
}

int terms_reach(const struct terms *terms)
{
    static const int reaches[] = {0, 0, 0, 3, 4, BOARD_MAX_SIZE};

    return reaches[int64_min(terms->caution_factor, COUNT_OF(reaches) - 1)];
}

size_t terms_table_bytes(const struct terms *terms)
{
    int64_t bytes = terms->timeout_turn > DEFAULT_TURN_MS ? LARGE_TABLE_BYTES : USUAL_TABLE_BYTES;

    if (terms->hash_size > 0)
        bytes = int64_min(terms->hash_size, 1 << HASH_SIZE_MAX_BITS) * 1024;
    if (terms->max_memory > 0)
        bytes = int64_min(bytes, terms->max_memory - OTHER_MEMORY_BYTES -
                                     (terms_threads(terms) - 1) * HELPER_BYTES);
    return (size_t)int64_max(bytes, MIN_TABLE_BYTES);
}

int terms_move_ms(const struct terms *terms)
{
    int64_t ms = int64_min(terms->timeout_turn, INT32_MAX);

    if (terms->timeout_match > 0) {
        int64_t part = terms->time_left / MOVES_TO_PLAN_FOR + int64_min(terms->time_increment, ms);
        ms = int64_min(ms, int64_min(part, terms->time_left / INCREMENT_SHARE));
    }
    return (int)int64_max(ms - RESERVE_MS - ms / RESERVE_SHARE, 1);
}

void terms_count_move(struct terms *terms, int64_t ms)
{
    terms->time_left = int64_min(terms->time_left, INT64_MAX / 2) - ms +
                       int64_min(terms->time_increment, INT32_MAX);
}
