/* Who plays whom in a round of a tournament. These functions do no I/O, and the
 * same arguments always give the same pairs. */
#ifndef SERVER_CORE_PAIRING_PAIRING_H
#define SERVER_CORE_PAIRING_PAIRING_H

#include <stdbool.h>

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in reading order */
struct pairing_player {
    int half_points;
    int rating;
    int color_balance; /* Games as Black minus games as White. */
    int color_streak;  /* +n: the last n played games were as Black; -n: as White. */
    bool has_had_bye;
    bool is_last_for_bye; /* Came late or came back: gets the bye only if nobody else can. */
    const int *opponents; /* Indexes into the same array, of those who are present. */
    int opponent_count;
};

enum { PAIR_BYE = -1 };

/* Indexes of players. For the bye, `white` is PAIR_BYE. */
struct pair {
    int black, white;
};

enum pairing_outcome {
    PAIRING_MADE,
    PAIRING_MADE_PAST_COLOR_LIMITS,
    PAIRING_IMPOSSIBLE, /* Every pairing repeats a game or gives somebody a second bye. */
};

/* A Swiss round that is being paired. That takes many short steps, so that a server can do other
 * work between them. */
struct swiss;

/* `players` are in order of entry, and there is at least one. NULL without memory. */
struct swiss *swiss_new(const struct pairing_player *players, int count);
/* Returns whether there is more to do. */
bool swiss_step(struct swiss *swiss);
/* Then: writes (count + 1) / 2 pairs, the best scores first, and the bye last. */
enum pairing_outcome swiss_result(struct swiss *swiss, struct pair *pairs);
void swiss_free(struct swiss *swiss);

int round_robin_rounds(int count);

/* Writes the (count + 1) / 2 pairs of a round, counted from 0, as in FIDE's Berger tables. Black
 * moves first here, so takes the place of chess's White. A player who rests comes last. */
void pair_round_robin(int count, int round, struct pair *pairs);

#endif
