/* Rebuilds the tournaments from their facts. */
#include "server/core/tournament/director.h"
#include "server/core/tournament/tournament.h"

static bool is_within(int64_t number, int low, int high)
{
    return number >= low && number <= high;
}

bool core_restore_tournament(struct core *core, const struct tournament_fact *fact,
                             struct problem *problem)
{
    int system = text_keyword(fact->system, system_names);
    int state = text_keyword(fact->state, tournament_state_names);
    int early_end = text_keyword(fact->early_end, early_end_names);
    struct room_options options;

    if (!name_check(fact->name, problem) || !options_read_public(&options, fact->options, problem))
        return false;
    if (system < 0 || state < 0 || early_end < 0 || !is_within(fact->legs, 1, LEGS_MAX) ||
        !is_within(fact->rounds, state != TOURNAMENT_OPEN, TOURNAMENT_MAX_ROUNDS) ||
        !is_within(fact->pause, PAUSE_MANUAL, TOURNAMENT_WAIT_MAX_S) ||
        !is_within(fact->noshow, 1, TOURNAMENT_WAIT_MAX_S))
        return FAIL(problem, "its settings are damaged");
    struct tournament *tournament = tournament_new(core, fact->name, &options, director_step);
    if (!tournament)
        return FAIL(problem, "out of memory");
    tournament->id = core->tournaments.last_id = fact->id;
    tournament->settings = (struct tournament_settings){.system = (enum tournament_system)system,
                                                        .rounds = (int)fact->rounds,
                                                        .legs = (int)fact->legs,
                                                        .pause_s = (int)fact->pause,
                                                        .noshow_s = (int)fact->noshow};
    tournament->state = (enum tournament_state)state;
    tournament->early_end = (enum early_end)early_end;
    tournament->awaits_return = state == TOURNAMENT_RUNNING;
    if (state == TOURNAMENT_OVER)
        tournament_retire(tournament);
    return true;
}

bool core_restore_entrant(struct core *core, const struct entrant_fact *fact,
                          struct problem *problem)
{
    struct tournament *tournament = tournament_find(core, fact->tournament);
    int attendance = text_keyword(fact->attendance, attendance_names);

    if (!name_check(fact->name, problem))
        return false;
    if (!tournament || attendance < 0 || !is_within(fact->level, !*fact->token, LEVEL_COUNT) ||
        tournament->entrant_count >= tournament_max_players(tournament))
        return FAIL(problem, "the entry of %s is damaged", fact->name);
    struct entrant *entrant = tournament_add_entrant(tournament, fact->name, fact->token);
    if (!entrant)
        return FAIL(problem, "out of memory");
    entrant->number = fact->number;
    entrant->level = (int)fact->level;
    entrant->attendance = (enum attendance)attendance;
    text_copy(entrant->address, sizeof entrant->address, fact->address);
    return true;
}

static bool read_match(const struct tournament *tournament, const struct match_fact *fact,
                       struct match *match)
{
    const struct entrant *black = tournament_find_entrant(tournament, fact->black);
    const struct entrant *white =
        fact->white ? tournament_find_entrant(tournament, fact->white) : NULL;
    int result = text_keyword(fact->result, match_result_names);
    int source = text_keyword(fact->source, result_source_names);

    if (!black || !white != (result >= RESULT_BYE) || result < 0 || source < 0 ||
        !is_within(fact->round, 1, TOURNAMENT_MAX_ROUNDS) ||
        !is_within(fact->board, 1, SWISS_MAX_PLAYERS) ||
        !is_within(fact->leg, 1, tournament->settings.legs))
        return false;
    *match = (struct match){.round = (int)fact->round,
                            .board = (int)fact->board,
                            .leg = (int)fact->leg,
                            .black = black->index,
                            .white = white ? white->index : NOBODY,
                            .result = (enum match_result)result,
                            .source = (enum result_source)source,
                            .game = fact->game};
    text_copy(match->room, sizeof match->room, fact->room);
    return true;
}

bool core_restore_match(struct core *core, const struct match_fact *fact, struct problem *problem)
{
    struct tournament *tournament = tournament_find(core, fact->tournament);
    struct match match;

    if (!tournament || !read_match(tournament, fact, &match))
        return FAIL(problem, "a game of %.100s is damaged", fact->black);
    if (!tournament_reserve_matches(tournament, 1))
        return FAIL(problem, "out of memory");
    tournament_add_match(tournament, match);
    return true;
}
