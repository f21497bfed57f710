/* What a Gomocup manager has said with INFO, and the limits that follow from it. */
#ifndef ENGINE_TERMS_H
#define ENGINE_TERMS_H

#include "engine/think.h"

struct terms {
    int64_t timeout_turn, timeout_match, time_left, max_memory, rule;
    int64_t max_node, max_depth; /* c-gomoku-cli's */
    int64_t level, win;          /* our own; 0 for full strength, and for five */
};

struct terms terms_default(void);
/* Ignores an unknown key, and a value that is no number. */
void terms_take(struct terms *terms, const char *key, const char *value);

const struct rule_set *terms_rule(const struct terms *terms);
int terms_win(const struct terms *terms, int size);
size_t terms_table_bytes(const struct terms *terms);
/* The time for one move, with some kept back for the reply to arrive. */
int terms_move_ms(const struct terms *terms);

#endif
