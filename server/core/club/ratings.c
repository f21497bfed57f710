#include "server/core/club/ratings.h"

#include <math.h>

#include "server/core/club/claims.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/seating.h"

static void change(struct room *room, struct claim *claim, struct rating rating)
{
    const struct fact_sink *sink = &room->core->services.facts;
    enum rule rule = room->options.game.rule;
    int64_t before = llround(claim->ratings[rule].value);

    claim->ratings[rule] = rating;
    sink->rating_changed(sink->context,
                         &(struct rating_fact){claim->canonical, claim->name, rule_sets[rule].name,
                                               rating.value, rating.deviation, rating.volatility,
                                               rating.games, room->game_number});
    scheduler_add_cost(room->core, STORE_COST_US);
    room_send(room,
              &(struct message){.kind = MSG_RATED,
                                .name = claim->name,
                                .rating = llround(rating.value),
                                .change = llround(rating.value) - before,
                                .is_provisional = rating_is_provisional(rating.deviation)},
              NULL);
}

/* NULL if the host has freed the name since the game began. */
static struct claim *claim_of(struct room *room, enum color color)
{
    const struct seat *seat = room_seat(room, color);

    return seat->signed_in ? claims_find(room->core, seat->name) : NULL;
}

void ratings_record(struct room *room)
{
    static const double black_score[] = {[COLOR_NONE] = 0.5, [COLOR_BLACK] = 1, [COLOR_WHITE] = 0};
    const struct result *result = &room->game.result;

    if (!room->options.rated || result->ending == ENDING_ABORTED)
        return;
    struct claim *black = claim_of(room, COLOR_BLACK);
    struct claim *white = claim_of(room, COLOR_WHITE);
    if (!black || !white || black == white)
        return;
    double score = black_score[result->winner];
    struct rating of_black = black->ratings[room->options.game.rule];
    struct rating of_white = white->ratings[room->options.game.rule];
    change(room, black, glicko_update(of_black, &(struct outcome){of_white, score}, 1));
    change(room, white, glicko_update(of_white, &(struct outcome){of_black, 1 - score}, 1));
}
