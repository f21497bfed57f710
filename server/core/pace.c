#include "server/core/pace.h"

#include "server/core/origin.h"
#include "server/core/suspend.h"

/* 0 where no rate applies. */
static int64_t line_cost_us(const struct origin *origin)
{
    int rate = origin ? origin->core->config.lines_per_second : 0;

    return rate > 0 ? 1000000 / rate : 0;
}

static void wait_for_next_line(struct session *session, int64_t cost_us)
{
    session_wait_at(session, GATE_NONE, allowance_due(&session->lines, (LINE_BURST - 1) * cost_us));
}

void pace_begin(struct session *session)
{
    int64_t cost_us = line_cost_us(session->origin);

    if (cost_us == 0)
        return;
    session->lines = session->inherited_lines = session->origin->unpaid_lines;
    wait_for_next_line(session, cost_us);
}

void pace_end(struct session *session)
{
    int64_t now = session->core->now;
    int64_t cost_us = line_cost_us(session->origin);

    if (cost_us == 0)
        return;
    struct allowance *unpaid = &session->origin->unpaid_lines;
    int64_t own_debt_us =
        allowance_debt_us(&session->lines, now) - allowance_debt_us(&session->inherited_lines, now);
    /* At most one burst, so that a newcomer's first line never waits longer than any other. */
    allowance_spend(unpaid, now,
                    int64_min(own_debt_us, LINE_BURST * cost_us - allowance_debt_us(unpaid, now)));
}

void pace_line(struct session *session)
{
    int64_t cost_us = line_cost_us(session->origin);

    if (cost_us == 0)
        return;
    allowance_spend(&session->lines, session->core->now, cost_us);
    wait_for_next_line(session, cost_us);
}

void pace_bytes(struct origin *origin, size_t bytes)
{
    if (origin)
        allowance_spend(&origin->entries, origin->core->now,
                        (int64_t)(bytes / STORED_BYTES_PER_LINE) * line_cost_us(origin));
}

/* Turns are booked in order, so nobody is passed over. */
static bool wait_to_enter(struct session *session, struct allowance *allowance, int64_t cost_us,
                          int64_t credit_us)
{
    if (session->progress.gates & GATE_ENTRY)
        return false;
    allowance_spend(allowance, session->core->now, cost_us);
    return session_wait_at(session, GATE_ENTRY, allowance_due(allowance, credit_us));
}

bool pace_entry(struct session *session)
{
    int64_t cost_us = line_cost_us(session->origin);

    return cost_us > 0 && wait_to_enter(session, &session->origin->entries,
                                        ENTRY_COST_LINES * cost_us, LINE_BURST * cost_us);
}

bool pace_return(struct session *session, struct seat *seat)
{
    const int64_t cost_us = 1000000 / RETURNS_PER_SECOND;

    return line_cost_us(session->origin) > 0 &&
           wait_to_enter(session, &seat->returns, cost_us, RETURN_BURST * cost_us);
}

void pace_output(struct session *session, bool ends_turn)
{
    const struct core *core = session->core;
    int64_t until = core->now + (int64_t)core->lagging_audience * SEND_COST_US / 1000;

    if (session_is_suspended(session))
        until = int64_max(until, session->progress.until);
    if (ends_turn || core->lagging_audience > 0)
        session_suspend(session, AWAIT_TIME, until);
}

bool pace_guess(struct session *session)
{
    int64_t now = session->core->now;

    if (session->progress.gates & GATE_GUESS)
        return false;
    int64_t turn = origin_book_guess(session->origin, now);
    if (turn == NEVER) /* no turn is booked, so it asks again */
        return session_wait_at(session, GATE_GUESS_QUEUE, now + GUESS_COST_MS);
    return session_wait_at(session, GATE_GUESS, turn);
}
