/* A Swiss round as a matching. Each player is a vertex, numbered by rank. With an odd count there
 * is one more vertex, whose partner has the bye. */
#include "server/core/pairing/pairing.h"

#include <stdlib.h>

#include "server/core/pairing/criteria.h"
#include "server/core/pairing/matching.h"

enum { BYE_SURCHARGE = 3 }; /* more than any game costs at the first level */

struct field {
    int count;
    struct ranked_player *ranked;
    bool *have_met; /* count by count, in order of entry */
    int *mates;     /* for each vertex */
};

static bool *have_met(const struct field *field, int a, int b)
{
    return &field->have_met[(size_t)a * (size_t)field->count + (size_t)b];
}

static void note_meetings(struct field *field, const struct pairing_player *players)
{
    for (int entry = 0; entry < field->count; entry++) {
        for (int i = 0; i < players[entry].opponent_count; i++) {
            int opponent = players[entry].opponents[i];
            *have_met(field, entry, opponent) = *have_met(field, opponent, entry) = true;
        }
    }
}

static int compare_ranks(const void *first, const void *second)
{
    const struct ranked_player *a = first;
    const struct ranked_player *b = second;

    if (a->player.half_points != b->player.half_points)
        return a->player.half_points > b->player.half_points ? -1 : 1;
    if (a->player.rating != b->player.rating)
        return a->player.rating > b->player.rating ? -1 : 1;
    return a->entry - b->entry;
}

static int score_at(const struct field *field, int rank)
{
    return field->ranked[rank].player.half_points;
}

static void rank_players(struct field *field, const struct pairing_player *players)
{
    struct ranked_player *ranked = field->ranked;

    for (int entry = 0; entry < field->count; entry++)
        ranked[entry] = (struct ranked_player){.player = players[entry], .entry = entry};
    qsort(ranked, (size_t)field->count, sizeof *ranked, compare_ranks);
    for (int rank = 1; rank < field->count; rank++) {
        ranked[rank].rank = rank;
        if (score_at(field, rank) == score_at(field, rank - 1))
            ranked[rank].above = ranked[rank - 1].above + 1;
    }
    for (int rank = field->count - 2; rank >= 0; rank--)
        if (score_at(field, rank) == score_at(field, rank + 1))
            ranked[rank].below = ranked[rank + 1].below + 1;
}

static bool edge_cost(const void *context, int a, int b, struct cost *cost)
{
    const struct field *field = context;
    const struct ranked_player *high = &field->ranked[a < b ? a : b];
    int low_rank = a < b ? b : a;

    if (low_rank == field->count) {
        criteria_bye_cost(high, cost);
        /* Every pairing pays this once, so it changes no result. It keeps the bye from being
         * everybody's cheapest edge, which would give the matching a slow start. */
        cost->level[0] += BYE_SURCHARGE;
        return !high->player.has_had_bye;
    }
    const struct ranked_player *low = &field->ranked[low_rank];
    criteria_game_cost(high, low, cost);
    return !*have_met(field, high->entry, low->entry);
}

/* Until the colours are given, a pair has the higher rank as `black` and the lower as `white`. */
static bool is_better_board(const struct field *field, struct pair a, struct pair b)
{
    if (score_at(field, a.black) != score_at(field, b.black))
        return score_at(field, a.black) > score_at(field, b.black);
    return score_at(field, a.white) > score_at(field, b.white);
}

/* By the higher score, then the lower score, then the higher rank. Returns the number of games. */
static int order_boards(const struct field *field, struct pair *pairs)
{
    int games = 0;

    for (int rank = 0; rank < field->count; rank++) {
        struct pair pair = {rank, field->mates[rank]};
        if (pair.white < rank || pair.white == field->count)
            continue;
        int board = games++;
        for (; board > 0 && is_better_board(field, pair, pairs[board - 1]); board--)
            pairs[board] = pairs[board - 1];
        pairs[board] = pair;
    }
    return games;
}

static enum pairing_outcome write_pairs(const struct field *field, struct pair *pairs)
{
    enum pairing_outcome outcome = PAIRING_MADE;
    int games = order_boards(field, pairs);

    for (int board = 0; board < games; board++) {
        const struct ranked_player *high = &field->ranked[pairs[board].black];
        const struct ranked_player *low = &field->ranked[pairs[board].white];
        struct cost cost;
        criteria_game_cost(high, low, &cost);
        if (cost.level[PAST_COLOR_LIMITS] > 0)
            outcome = PAIRING_MADE_PAST_COLOR_LIMITS;
        pairs[board] = criteria_high_is_black(high, low) ? (struct pair){high->entry, low->entry}
                                                         : (struct pair){low->entry, high->entry};
    }
    if (field->count % 2)
        pairs[games] = (struct pair){field->ranked[field->mates[field->count]].entry, PAIR_BYE};
    return outcome;
}

struct swiss {
    struct field field;
    struct graph graph;
    struct matching matching;
};

struct swiss *swiss_new(const struct pairing_player *players, int count)
{
    struct swiss *swiss = calloc(1, sizeof *swiss);

    if (!swiss)
        return NULL;
    struct field *field = &swiss->field;
    *field = (struct field){
        .count = count,
        .ranked = calloc((size_t)count, sizeof(struct ranked_player)),
        .have_met = calloc((size_t)count, (size_t)count * sizeof(bool)),
        .mates = calloc((size_t)count + 1, sizeof(int)),
    };
    swiss->graph = (struct graph){count + count % 2, edge_cost, field};
    if (field->ranked && field->have_met && field->mates) {
        note_meetings(field, players);
        rank_players(field, players);
        if (matching_init(&swiss->matching, &swiss->graph))
            return swiss;
    }
    swiss_free(swiss);
    return NULL;
}

bool swiss_step(struct swiss *swiss)
{
    return matching_step(&swiss->matching);
}

enum pairing_outcome swiss_result(struct swiss *swiss, struct pair *pairs)
{
    return matching_read(&swiss->matching, swiss->field.mates) ? write_pairs(&swiss->field, pairs)
                                                               : PAIRING_IMPOSSIBLE;
}

void swiss_free(struct swiss *swiss)
{
    if (!swiss)
        return;
    matching_free(&swiss->matching);
    free(swiss->field.ranked);
    free(swiss->field.have_met);
    free(swiss->field.mates);
    free(swiss);
}
