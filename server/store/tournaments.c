/* Stores tournaments, and reads them back at start-up. */
#include "server/store/database.h"

static void tournament_changed(void *context, const struct tournament_fact *fact)
{
    enqueue_for_restart(
        context, SQL_SAVE_TOURNAMENT,
        VALUES(number_value(COL_id, fact->id), text_value(COL_name, fact->name),
               text_value(COL_options, fact->options), text_value(COL_system, fact->system),
               number_value(COL_rounds, fact->rounds), number_value(COL_legs, fact->legs),
               number_value(COL_pause, fact->pause), number_value(COL_noshow, fact->noshow),
               text_value(COL_state, fact->state), text_value(COL_reason, fact->early_end)));
}

static void tournament_dropped(void *context, const char *name)
{
    enqueue_for_restart(context, SQL_DELETE_TOURNAMENT, VALUES(text_value(COL_name, name)));
}

static void entrant_changed(void *context, const struct entrant_fact *fact)
{
    enqueue_for_restart(
        context, SQL_SAVE_ENTRANT,
        VALUES(text_value(COL_tournament, fact->tournament), number_value(COL_number, fact->number),
               text_value(COL_name, fact->name), text_value(COL_token, fact->token),
               text_value(COL_address, fact->address), number_value(COL_level, fact->level),
               text_value(COL_state, fact->attendance)));
}

static void entrant_dropped(void *context, const char *tournament, int64_t number)
{
    enqueue_for_restart(
        context, SQL_DELETE_ENTRANT,
        VALUES(text_value(COL_tournament, tournament), number_value(COL_number, number)));
}

static void match_changed(void *context, const struct match_fact *fact)
{
    enqueue_for_restart(
        context, SQL_SAVE_MATCH,
        VALUES(text_value(COL_tournament, fact->tournament), number_value(COL_round, fact->round),
               number_value(COL_board, fact->board), number_value(COL_leg, fact->leg),
               text_value(COL_black, fact->black), text_value(COL_white, fact->white),
               text_value(COL_result, fact->result), text_value(COL_source, fact->source),
               number_value(COL_game, fact->game), text_value(COL_room, fact->room)));
}

void tournaments_serve(struct core_services *services)
{
    services->facts.tournament_changed = tournament_changed;
    services->facts.tournament_dropped = tournament_dropped;
    services->facts.entrant_changed = entrant_changed;
    services->facts.entrant_dropped = entrant_dropped;
    services->facts.match_changed = match_changed;
}

static bool restore_tournament(const struct query *row, struct core *core, struct problem *problem)
{
    const struct tournament_fact fact = {.id = row_number(row, COL_id),
                                         .name = row_text(row, COL_name),
                                         .options = row_text(row, COL_options),
                                         .system = row_text(row, COL_system),
                                         .rounds = row_number(row, COL_rounds),
                                         .legs = row_number(row, COL_legs),
                                         .pause = row_number(row, COL_pause),
                                         .noshow = row_number(row, COL_noshow),
                                         .state = row_text(row, COL_state),
                                         .early_end = row_text(row, COL_reason)};

    return core_restore_tournament(core, &fact, problem);
}

static bool restore_entrant(const struct query *row, struct core *core, struct problem *problem)
{
    const struct entrant_fact fact = {.tournament = row_text(row, COL_tournament),
                                      .number = row_number(row, COL_number),
                                      .name = row_text(row, COL_name),
                                      .token = row_text(row, COL_token),
                                      .address = row_text(row, COL_address),
                                      .level = row_number(row, COL_level),
                                      .attendance = row_text(row, COL_state)};

    return core_restore_entrant(core, &fact, problem);
}

static bool restore_match(const struct query *row, struct core *core, struct problem *problem)
{
    const struct match_fact fact = {.tournament = row_text(row, COL_tournament),
                                    .round = row_number(row, COL_round),
                                    .board = row_number(row, COL_board),
                                    .leg = row_number(row, COL_leg),
                                    .black = row_text(row, COL_black),
                                    .white = row_optional_text(row, COL_white),
                                    .result = row_text(row, COL_result),
                                    .source = row_text(row, COL_source),
                                    .game = row_number(row, COL_game),
                                    .room = row_text(row, COL_room)};

    return core_restore_match(core, &fact, problem);
}

bool tournaments_load(struct store *store, struct core *core, struct problem *problem)
{
    static const struct part {
        enum statement rows;
        enum column tournament;
        bool (*restore)(const struct query *row, struct core *core, struct problem *problem);
    } parts[] = {{SQL_TOURNAMENTS, COL_name, restore_tournament},
                 {SQL_ENTRANTS, COL_tournament, restore_entrant},
                 {SQL_MATCHES, COL_tournament, restore_match}};

    for (const struct part *part = parts; part < parts + COUNT_OF(parts); part++) {
        const struct query *rows = &store->queries[part->rows];
        while (query_next(rows))
            if (!part->restore(rows, core, problem))
                return FAIL(problem, "in the tournament %.100s, %s",
                            row_text(rows, part->tournament), problem->text);
        if (!query_finish(rows))
            return store_fail(store, problem);
    }
    return true;
}
