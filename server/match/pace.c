#include "server/match/pace.h"

#include "server/match/origin.h"
#include "server/match/suspend.h"

void pace_line(struct session *session)
{
    int rate = session->match->config.lines_per_second;

    if (rate == 0 || !session->origin)
        return;
    int64_t cost_us = 1000000 / rate;
    session->lines_paid_until_us =
        later(session->lines_paid_until_us, session->match->now * 1000) + cost_us;
    session_wait_at(session, GATE_NONE,
                    (session->lines_paid_until_us - (LINE_BURST - 1) * cost_us) / 1000);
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
