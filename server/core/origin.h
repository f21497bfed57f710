/* What one network address holds on the server, its share of the work, and what it owes for going
 * fast. */
#ifndef SERVER_CORE_ORIGIN_H
#define SERVER_CORE_ORIGIN_H

#include "server/core/state.h"

struct origin {
    struct core *core;
    char address[64];
    int connections, away_seats;
    int holders;       /* tasks, which need it to stay */
    size_t held_bytes; /* of its sessions' input and output */
    struct work_share work;
    struct fair_share engine_shares[JOB_PRIORITY_COUNT];
    struct allowance entries;
    struct allowance unpaid_lines; /* what its closed connections have left */
    struct allowance clock_lines;  /* run ahead of the rate, for players whose clocks ran */
    int64_t guesses_paid_until;    /* each wrong guess costs a fixed time, and some go on credit */
    int64_t last_turn;             /* the latest time promised to a guess that waits */
    struct timer timer;
    struct hash_entry by_address;
    struct list in_core;
};

/* NULL if the address holds nothing here. */
struct origin *origin_find(const struct core *core, const char *address);
/* Finds or makes it. NULL without memory. */
struct origin *origin_get(struct core *core, const char *address);
void origin_free(struct origin *origin);

/* The rest accept NULL, which stands for the built-in server's own client: it has no limits. */

static inline const char *origin_address(const struct origin *origin)
{
    return origin ? origin->address : NULL;
}

/* Adds to the counts. An origin that holds nothing and owes nothing is forgotten. */
void origin_count(struct origin *origin, int connections, int away_seats);
void origin_hold(struct origin *origin);
void origin_release(struct origin *origin);
/* Whether it holds more than it may, once `yielding` of its away seats are gone. */
bool origin_is_over_limit(const struct origin *origin, int yielding);

static inline bool origin_holds_little(const struct origin *origin)
{
    return !origin || origin->held_bytes < ADDRESS_MAX_BYTES / 2;
}

static inline bool origin_holds_too_much(const struct origin *origin)
{
    if (!origin || origin->held_bytes <= ADDRESS_MAX_BYTES)
        return false;
    size_t connections = (size_t)origin->core->config.max_per_address;
    return connections > 0 &&
           origin->held_bytes > connections * (ADDRESS_MAX_BYTES / DEFAULT_MAX_PER_ADDRESS);
}

/* When a password or key that arrives now may be looked at. Those that wait are served in order, so
 * a guesser can't keep a neighbour out. NEVER if too many wait already. */
int64_t origin_book_guess(struct origin *origin, int64_t now);
void origin_guessed_wrong(struct origin *origin);

#endif
