#include "server/core/pace.h"

#include "server/core/origin.h"
#include "server/core/room/seating.h"
#include "server/core/suspend.h"

/* 0 where no rate applies. */
static int64_t line_cost_us(const struct origin *origin)
{
    int rate = origin ? origin->core->config.lines_per_second : 0;

    return rate > 0 ? 1000000 / rate : 0;
}

static int64_t next_line_due(const struct session *session, int64_t cost_us)
{
    return allowance_due(&session->lines, (LINE_BURST - 1) * cost_us);
}

void pace_begin(struct session *session)
{
    if (line_cost_us(session->origin) > 0)
        session->lines = session->inherited_lines = session->origin->unpaid_lines;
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

/* A move may be among the lines that wait. They are hurried, and the clock is not stopped for them,
 * or a player could queue junk to gain time. */
static bool may_use_clock_reserve(const struct session *session, int64_t cost_us)
{
    struct room *room = session->room;

    return session->seat && room->clock.running && room_seat_to_act(room)->session == session &&
           allowance_debt_us(&session->origin->clock_lines, session->core->now) <
               CLOCK_RESERVE_LINES * cost_us;
}

void pace_next_line(struct session *session)
{
    struct progress *progress = &session->progress;
    int64_t cost_us = line_cost_us(session->origin);

    if (progress->gates & GATE_RATE_QUEUE) {
        progress->gates = GATE_NONE;
        session_suspend(session, AWAIT_NOTHING, 0);
    }
    if (cost_us == 0 || progress->gates & GATE_RATE || session_is_suspended(session))
        return;
    int64_t due = next_line_due(session, cost_us);
    if (due > session->core->now && !may_use_clock_reserve(session, cost_us))
        session_wait_at(session, GATE_RATE_QUEUE, due);
    else
        progress->gates |= GATE_RATE;
}

void pace_line(struct session *session)
{
    int64_t now = session->core->now;
    int64_t cost_us = line_cost_us(session->origin);

    if (cost_us == 0)
        return;
    bool ran_early = next_line_due(session, cost_us) > now;
    allowance_spend(ran_early ? &session->origin->clock_lines : &session->lines, now, cost_us);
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
