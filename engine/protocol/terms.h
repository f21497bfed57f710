/* What a Gomocup manager has said with INFO, and the limits that follow from it. */
#ifndef ENGINE_TERMS_H
#define ENGINE_TERMS_H

#include "engine/think.h"

/* The largest table is 2 to this power of kibibytes. */
enum { HASH_SIZE_MAX_BITS = sizeof(size_t) > 4 ? 24 : 20 };

struct terms {
    int64_t timeout_turn, timeout_match, time_left, max_memory, rule;
    int64_t max_node, max_depth; /* c-gomoku-cli's */
    int64_t level, win;          /* our own; 0 for full strength, and for five */
    int64_t thread_num, hash_size, time_increment, pondering, caution_factor,
        show_detail; /* Yixin's */
};

struct terms terms_default(void);
/* Ignores an unknown key, and a value that is no number. */
void terms_take(struct terms *terms, const char *key, const char *value);

const struct rule_set *terms_rule(const struct terms *terms);
int terms_win(const struct terms *terms, int size);
/* As many as were asked for, if the memory allows. */
int terms_threads(const struct terms *terms);
/* How far from the stones to look for a first move. 0 is as far as usual. */
int terms_reach(const struct terms *terms);
size_t terms_table_bytes(const struct terms *terms);
/* The time for one move, with some kept back for the reply to arrive. */
int terms_move_ms(const struct terms *terms);
/* Runs the clock, for a manager that never says how much time is left. */
void terms_count_move(struct terms *terms, int64_t ms);

#endif
