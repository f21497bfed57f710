/* A Swiss tournament with seeded results, which gives pair_swiss() the rounds of a real one. */
#ifndef TESTS_SUPPORT_MOCK_SWISS_H
#define TESTS_SUPPORT_MOCK_SWISS_H

#include <stdint.h>

#include "server/core/pairing/pairing.h"

enum { MOCK_MAX_PLAYERS = 500, MOCK_MAX_ROUNDS = 50 };

struct mock_plan {
    int count;
    int rating_spread; /* 0 gives all the same rating */
    int draw_percent;
    int absent_percent; /* in each round; whoever has missed one is last for the bye */
};

struct mock_swiss {
    struct mock_plan plan;
    uint64_t random;
    struct pairing_player entrants[MOCK_MAX_PLAYERS];
    int met[MOCK_MAX_PLAYERS][MOCK_MAX_ROUNDS];

    /* Those who are present in this round. */
    int count;
    struct pairing_player players[MOCK_MAX_PLAYERS];
    int entrant_of[MOCK_MAX_PLAYERS];
    int opponents[MOCK_MAX_PLAYERS][MOCK_MAX_ROUNDS];
};

/* Each leaves `players` and `count` ready for the next round to be paired. */
void mock_swiss_start(struct mock_swiss *swiss, struct mock_plan plan, uint64_t seed);
void mock_swiss_play(struct mock_swiss *swiss, const struct pair *pairs);

/* All of a pairing's steps. */
enum pairing_outcome pair_swiss(const struct pairing_player *players, int count,
                                struct pair *pairs);

#endif
