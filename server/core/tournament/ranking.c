#include "server/core/tournament/ranking.h"

#include <stdlib.h>

struct tally {
    struct place_scores scores;
    int games;        /* that it has been given in the completed rounds, byes too */
    int last_present; /* the latest round that it has neither missed nor lost by forfeit */
    int games_since;  /* of `games`, those after that round */
    int64_t adjusted; /* its points, as its opponents' tie-breaks take them */
};

/* A match, as one of its players sees it. */
struct side {
    const struct match *match;
    struct tally *own, *opponent; /* the latter is NULL for a bye or a rest */
    int points;
};

typedef void side_visitor(const struct ranking_input *input, struct side side);

static void visit_sides(const struct ranking_input *input, struct tally tallies[],
                        side_visitor *visit)
{
    for (int i = 0; i < input->match_count; i++) {
        const struct match *match = &input->matches[i];
        struct tally *black = &tallies[match->black];
        struct tally *white = match->white == NOBODY ? NULL : &tallies[match->white];
        visit(input, (struct side){match, black, white, result_points(match->result, true)});
        if (white)
            visit(input, (struct side){match, white, black, result_points(match->result, false)});
    }
}

/* In a round robin, a forfeit counts as any other game. */
static bool counts_as_played(const struct ranking_input *input, struct side side)
{
    return side.opponent &&
           (input->system == SYSTEM_ROUND_ROBIN || side.match->source != BY_FORFEIT);
}

static void add_points(const struct ranking_input *input, struct side side)
{
    side.own->scores.points += side.points;
    side.own->scores.wins += side.points == WIN_POINTS && counts_as_played(input, side);
    side.own->games += side.match->round <= input->completed_rounds;
    if (side.match->source != BY_FORFEIT || side.points > 0)
        side.own->last_present = side.match->round;
}

static void count_games_since(const struct ranking_input *input, struct side side)
{
    int round = side.match->round;

    side.own->games_since += round > side.own->last_present && round <= input->completed_rounds;
}

/* Having beaten someone who then went home should not cost a player the tie-break, so the rounds
 * that they have missed since count as draws. */
static void adjust(const struct ranking_input *input, struct tally *tally)
{
    int rounds = int_max(input->completed_rounds - tally->last_present, 0);
    int64_t missed = input->system == SYSTEM_SWISS ? rounds * input->legs - tally->games_since : 0;

    tally->adjusted = tally->scores.points + missed * DRAW_POINTS;
}

/* An unplayed game counts as one against a stand-in who has the player's own points, but no more
 * than the opponent who was meant, or than someone who has drawn every game. */
static int64_t stand_in_points(const struct ranking_input *input, const struct tally *own,
                               const struct tally *opponent)
{
    return int64_min(own->scores.points, opponent
                                             ? opponent->adjusted
                                             : (int64_t)input->rounds * input->legs * DRAW_POINTS);
}

static void add_tie_breaks(const struct ranking_input *input, struct side side)
{
    enum match_result result = side.match->result;

    if (result == RESULT_PENDING || result == RESULT_REST ||
        (result == RESULT_NONE && side.match->source != BY_FORFEIT))
        return;
    int64_t strength = counts_as_played(input, side)
                           ? side.opponent->adjusted
                           : stand_in_points(input, side.own, side.opponent);
    side.own->scores.buchholz += strength / input->legs;
    side.own->scores.berger += strength * side.points / WIN_POINTS;
}

static void add_missed_rounds(const struct ranking_input *input, struct tally *tally)
{
    int missed = input->completed_rounds * input->legs - tally->games;

    if (input->system == SYSTEM_SWISS)
        tally->scores.buchholz += missed * stand_in_points(input, tally, NULL) / input->legs;
}

static int compare_scores(const struct place_scores *a, const struct place_scores *b)
{
    const int64_t leads[] = {a->points - b->points, a->buchholz - b->buchholz,
                             a->berger - b->berger, a->wins - b->wins};

    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (leads[i] != 0)
            return leads[i] > 0 ? -1 : 1;
    return 0;
}

static int compare_places(const void *first, const void *second)
{
    const struct placing *a = first;
    const struct placing *b = second;
    int order = compare_scores(&a->scores, &b->scores);

    return order != 0 ? order : a->player - b->player;
}

void rank_players(const struct ranking_input *input, struct placing places[])
{
    struct tally tallies[SWISS_MAX_PLAYERS] = {0};

    visit_sides(input, tallies, add_points);
    visit_sides(input, tallies, count_games_since);
    for (int i = 0; i < input->players; i++)
        adjust(input, &tallies[i]);
    visit_sides(input, tallies, add_tie_breaks);
    for (int i = 0; i < input->players; i++) {
        add_missed_rounds(input, &tallies[i]);
        if (input->system == SYSTEM_ROUND_ROBIN) /* where all meet the same opponents */
            tallies[i].scores.buchholz = 0;
        places[i] = (struct placing){.player = i, .scores = tallies[i].scores};
    }
    qsort(places, (size_t)input->players, sizeof *places, compare_places);
    for (int i = 0; i < input->players; i++) {
        bool is_level = i > 0 && compare_scores(&places[i - 1].scores, &places[i].scores) == 0;
        places[i].rank = is_level ? places[i - 1].rank : i + 1;
    }
}
