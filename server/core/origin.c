#include "server/core/origin.h"

#include <stdlib.h>

static void on_timer(struct timer *timer)
{
    origin_count(CONTAINER_OF(timer, struct origin, timer), 0, 0);
}

struct origin *origin_find(const struct core *core, const char *address)
{
    struct hash_entry *entry = hash_find(&core->origins_by_address, address);

    return entry ? CONTAINER_OF(entry, struct origin, by_address) : NULL;
}

struct origin *origin_get(struct core *core, const char *address)
{
    struct origin *origin = origin_find(core, address);

    if (origin)
        return origin;
    origin = calloc(1, sizeof *origin);
    if (!origin || !timers_register(&core->timers, &origin->timer, on_timer)) {
        free(origin);
        return NULL;
    }
    origin->core = core;
    fair_share_init(&origin->work.share);
    for (int priority = 0; priority < JOB_PRIORITY_COUNT; priority++)
        fair_share_init(&origin->engine_shares[priority]);
    text_copy(origin->address, sizeof origin->address, address);
    hash_add(&core->origins_by_address, &origin->by_address, origin->address);
    list_init(&origin->in_core);
    list_append(&core->origins, &origin->in_core);
    return origin;
}

void origin_free(struct origin *origin)
{
    hash_remove(&origin->core->origins_by_address, &origin->by_address);
    timers_unregister(&origin->core->timers, &origin->timer);
    list_remove(&origin->in_core);
    free(origin);
}

void origin_count(struct origin *origin, int connections, int away_seats)
{
    if (!origin)
        return;
    origin->connections += connections;
    origin->away_seats += away_seats;
    if (origin->connections > 0 || origin->away_seats > 0 || origin->holders > 0)
        return;
    /* Otherwise connecting again would wipe out its debts. */
    int64_t paid = int64_max(
        int64_max(origin->guesses_paid_until, allowance_due(&origin->entries, 0)),
        int64_max(allowance_due(&origin->unpaid_lines, 0), allowance_due(&origin->clock_lines, 0)));
    if (paid > origin->core->now)
        timers_set(&origin->core->timers, &origin->timer, paid);
    else
        origin_free(origin);
}

void origin_hold(struct origin *origin)
{
    if (origin)
        origin->holders++;
}

void origin_release(struct origin *origin)
{
    if (origin)
        origin->holders--;
    origin_count(origin, 0, 0);
}

bool origin_is_over_limit(const struct origin *origin, int yielding)
{
    return origin && exceeds(origin->connections + origin->away_seats - yielding,
                             origin->core->config.max_per_address);
}

int64_t origin_book_guess(struct origin *origin, int64_t now)
{
    if (!origin)
        return now;
    int64_t turn = origin->guesses_paid_until - (int64_t)(FREE_GUESSES - 1) * GUESS_COST_MS;
    if (origin->last_turn >= now)
        turn = int64_max(turn, origin->last_turn + GUESS_COST_MS);
    if (turn > now + GUESS_QUEUE_MAX_MS)
        return NEVER;
    if (turn > now)
        origin->last_turn = turn;
    return turn;
}

void origin_guessed_wrong(struct origin *origin)
{
    if (origin)
        origin->guesses_paid_until =
            int64_max(origin->guesses_paid_until, origin->core->now) + GUESS_COST_MS;
}
