#include "server/core/tournament/draft.h"

#include <math.h>
#include <stdlib.h>

#include "server/core/club/claims.h"
#include "server/core/pairing/pairing.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

enum { SWISS_STEPS_AT_ONCE = 16 };

struct draft {
    struct swiss *swiss;
    int count;
    int entrants[SWISS_MAX_PLAYERS];  /* by player */
    int player_of[SWISS_MAX_PLAYERS]; /* by entrant; NOBODY for one who is not in */
    struct pairing_player players[SWISS_MAX_PLAYERS];
    int opponents[SWISS_MAX_PLAYERS][TOURNAMENT_MAX_ROUNDS];
};

static void add_matches(struct tournament *tournament, struct match match)
{
    if (match.white == NOBODY)
        match.result = tournament->settings.system == SYSTEM_SWISS ? RESULT_BYE : RESULT_REST;
    for (match.leg = 1; match.leg <= tournament->settings.legs; match.leg++) {
        save_match(tournament, tournament_add_match(tournament, match));
        if (match.white != NOBODY) {
            int black = match.black;
            match.black = match.white;
            match.white = black;
        }
    }
    if (match.white == NOBODY && tournament->entrants[match.black]->attendance == ATTENDANCE_IN)
        tell_pairing(tournament->entrants[match.black], &match);
}

static enum draft_outcome add_round(struct tournament *tournament, const struct pair pairs[],
                                    int players)
{
    int boards = (players + 1) / 2;
    int round = tournament->round + 1;

    if (!tournament_reserve_matches(tournament, boards * tournament->settings.legs))
        return DRAFT_NO_MEMORY;
    for (int i = 0; i < boards; i++)
        add_matches(tournament,
                    (struct match){.round = round,
                                   .board = i + 1,
                                   .black = pairs[i].black,
                                   .white = pairs[i].white == PAIR_BYE ? NOBODY : pairs[i].white});
    return DRAFT_MADE;
}

static int rating_of(const struct entrant *entrant)
{
    const struct tournament *tournament = entrant->tournament;
    const struct claim *claim = claims_include(tournament->core, entrant->name)
                                    ? claims_find(tournament->core, entrant->name)
                                    : NULL;

    return (int)lround(claim ? claim->ratings[tournament->options.game.rule].value
                             : glicko_start().value);
}

static void note_color(struct pairing_player *player, int sign)
{
    player->color_balance += sign;
    player->color_streak = player->color_streak * sign > 0 ? player->color_streak + sign : sign;
}

static void note_match(struct draft *draft, const struct match *match, bool is_black)
{
    int index = draft->player_of[is_black ? match->black : match->white];
    int other = is_black ? match->white : match->black;
    int points = result_points(match->result, is_black);

    if (index == NOBODY)
        return;
    struct pairing_player *player = &draft->players[index];
    player->half_points += points / DRAW_POINTS;
    player->has_had_bye |= other == NOBODY;
    player->is_last_for_bye |= match->source == BY_FORFEIT && points > 0;
    if (other == NOBODY)
        return;
    if (match->source != BY_FORFEIT)
        note_color(player, is_black ? 1 : -1);
    if (match->leg == 1 && draft->player_of[other] != NOBODY &&
        player->opponent_count < TOURNAMENT_MAX_ROUNDS)
        draft->opponents[index][player->opponent_count++] = draft->player_of[other];
}

/* Whoever has missed the latest round has a low score for it, and must not get a bye for that. */
static bool took_part_lately(const struct entrant *entrant)
{
    const struct tournament *tournament = entrant->tournament;

    for (int i = tournament->round_start; i < tournament->match_count; i++)
        if (match_has(&tournament->matches[i], entrant->index))
            return tournament->matches[i].source != BY_FORFEIT;
    return tournament->round == 0;
}

static void list_players(struct draft *draft, const struct tournament *tournament)
{
    for (int i = 0; i < tournament->entrant_count; i++) {
        const struct entrant *entrant = tournament->entrants[i];
        draft->player_of[i] = entrant->attendance == ATTENDANCE_IN ? draft->count : NOBODY;
        if (draft->player_of[i] == NOBODY)
            continue;
        draft->entrants[draft->count] = i;
        draft->players[draft->count] =
            (struct pairing_player){.rating = rating_of(entrant),
                                    .is_last_for_bye = !took_part_lately(entrant),
                                    .opponents = draft->opponents[draft->count]};
        draft->count++;
    }
    for (int i = 0; i < tournament->match_count; i++) {
        note_match(draft, &tournament->matches[i], true);
        if (tournament->matches[i].white != NOBODY)
            note_match(draft, &tournament->matches[i], false);
    }
}

static enum draft_outcome conclude_swiss(struct tournament *tournament)
{
    const struct draft *draft = tournament->draft;
    struct pair pairs[(SWISS_MAX_PLAYERS + 1) / 2];
    enum pairing_outcome outcome = swiss_result(draft->swiss, pairs);

    if (outcome == PAIRING_IMPOSSIBLE)
        return DRAFT_IMPOSSIBLE;
    if (outcome == PAIRING_MADE_PAST_COLOR_LIMITS)
        core_log(tournament->core, LOG_NEWS, "tournament %s: round %d can't keep the colour limits",
                 tournament->name, tournament->round + 1);
    for (int i = 0; i < (draft->count + 1) / 2; i++) {
        pairs[i].black = draft->entrants[pairs[i].black];
        if (pairs[i].white != PAIR_BYE)
            pairs[i].white = draft->entrants[pairs[i].white];
    }
    return add_round(tournament, pairs, draft->count);
}

static enum draft_outcome step_swiss(struct tournament *tournament)
{
    struct draft *draft = tournament->draft;

    for (int i = 0; draft && i < SWISS_STEPS_AT_ONCE; i++)
        if (!swiss_step(draft->swiss))
            return conclude_swiss(tournament);
    if (draft)
        return DRAFT_UNFINISHED;
    draft = tournament->draft = calloc(1, sizeof *draft);
    if (!draft)
        return DRAFT_NO_MEMORY;
    list_players(draft, tournament);
    draft->swiss = swiss_new(draft->players, draft->count);
    return draft->swiss ? DRAFT_UNFINISHED : DRAFT_NO_MEMORY;
}

enum draft_outcome draft_step(struct tournament *tournament)
{
    struct pair pairs[(ROUND_ROBIN_MAX_PLAYERS + 1) / 2];

    if (tournament->settings.system == SYSTEM_ROUND_ROBIN) {
        pair_round_robin(tournament->entrant_count, tournament->round, pairs);
        return add_round(tournament, pairs, tournament->entrant_count);
    }
    enum draft_outcome outcome = step_swiss(tournament);
    if (outcome != DRAFT_UNFINISHED)
        draft_cancel(tournament);
    return outcome;
}

void draft_cancel(struct tournament *tournament)
{
    if (tournament->draft)
        swiss_free(tournament->draft->swiss);
    free(tournament->draft);
    tournament->draft = NULL;
}
