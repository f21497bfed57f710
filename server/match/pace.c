#include "server/match/pace.h"

#include "server/match/origin.h"
#include "server/match/suspend.h"

void pace_line(struct session *session)
{
    int rate = session->match->config.lines_per_second;

    if (rate == 0 || !session->origin)
        return;
    int64_t cost_us = 1000000 / rate;
    allowance_spend(&session->lines, session->match->now, cost_us);
    session_wait_at(session, GATE_NONE, allowance_due(&session->lines, (LINE_BURST - 1) * cost_us));
}

void pace_output(struct session *session, bool ends_turn)
{
    const struct match *match = session->match;
    int64_t until = match->now + (int64_t)match->lagging_audience * SEND_COST_US / 1000;

    if (session_is_suspended(session))
        until = later(until, session->progress.until);
    if (ends_turn || match->lagging_audience > 0)
        session_suspend(session, AWAIT_TIME, until);
}

bool pace_guess(struct session *session)
{
    int64_t now = session->match->now;

    if (session->progress.gates & GATE_GUESS)
        return false;
    int64_t turn = origin_book_guess(session->origin, now);
    if (turn == NEVER) /* no turn is booked, so it asks again */
        return session_wait_at(session, GATE_GUESS_QUEUE, now + GUESS_COST_MS);
    return session_wait_at(session, GATE_GUESS, turn);
}
