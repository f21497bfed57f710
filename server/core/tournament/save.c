#include "server/core/tournament/save.h"

/* Charges for one fact. */
static const struct fact_sink *sink_of(const struct tournament *tournament)
{
    scheduler_add_cost(tournament->core, STORE_COST_US);
    return &tournament->core->services.facts;
}

void save_tournament(const struct tournament *tournament)
{
    const struct fact_sink *sink = sink_of(tournament);
    const struct tournament_settings *settings = &tournament->settings;

    sink->tournament_changed(
        sink->context,
        &(struct tournament_fact){.id = tournament->id,
                                  .name = tournament->name,
                                  .options = tournament->terms,
                                  .system = system_names[settings->system],
                                  .rounds = settings->rounds,
                                  .legs = settings->legs,
                                  .pause = settings->pause_s,
                                  .noshow = settings->noshow_s,
                                  .state = tournament_state_names[tournament->state],
                                  .early_end = early_end_names[tournament->early_end]});
}

void save_entrant(const struct entrant *entrant)
{
    const struct fact_sink *sink = sink_of(entrant->tournament);

    sink->entrant_changed(
        sink->context, &(struct entrant_fact){.tournament = entrant->tournament->name,
                                              .number = entrant->number,
                                              .name = entrant->name,
                                              .token = entrant->token,
                                              .address = entrant->address,
                                              .level = entrant->level,
                                              .attendance = attendance_names[entrant->attendance]});
}

void save_match(const struct tournament *tournament, const struct match *match)
{
    const struct fact_sink *sink = sink_of(tournament);

    sink->match_changed(
        sink->context, &(struct match_fact){.tournament = tournament->name,
                                            .round = match->round,
                                            .board = match->board,
                                            .leg = match->leg,
                                            .black = tournament->entrants[match->black]->name,
                                            .white = match->white == NOBODY
                                                         ? NULL
                                                         : tournament->entrants[match->white]->name,
                                            .result = match_result_names[match->result],
                                            .source = result_source_names[match->source],
                                            .game = match->game,
                                            .room = match->room});
}

void unsave_tournament(const struct tournament *tournament)
{
    const struct fact_sink *sink = sink_of(tournament);

    sink->tournament_dropped(sink->context, tournament->name);
}

void unsave_entrant(const struct entrant *entrant)
{
    const struct fact_sink *sink = sink_of(entrant->tournament);

    sink->entrant_dropped(sink->context, entrant->tournament->name, entrant->number);
}
