#include "server/core/commands/tournament.h"

#include "server/core/audience/wall.h"
#include "server/core/commands/listing.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/output.h"
#include "server/core/pace.h"
#include "server/core/suspend.h"
#include "server/core/tournament/entrants.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/tournament.h"

struct tournament *find_tournament(struct call *call)
{
    struct tournament *tournament = tournament_find(call->core, call->request.text);

    return tournament || REFUSE(call, DETAIL_NO_TOURNAMENT, call->request.text) ? tournament : NULL;
}

struct tournament *find_live_tournament(struct call *call)
{
    struct tournament *tournament = find_tournament(call);
    bool is_live = tournament && (tournament->state != TOURNAMENT_OVER ||
                                  REFUSE(call, DETAIL_TOURNAMENT_OVER, tournament->name));

    return is_live ? tournament : NULL;
}

/* Once a round robin has started, only the place of the player who rests is left. */
static bool has_game_left(const struct tournament *tournament)
{
    if (tournament->state == TOURNAMENT_OPEN)
        return true;
    return tournament->round + (tournament->draft != NULL) < tournament->settings.rounds &&
           (tournament->settings.system == SYSTEM_SWISS || tournament->entrant_count % 2 == 1);
}

bool check_takes_entry(struct call *call, const struct tournament *tournament)
{
    int max = tournament_max_players(tournament);

    if (!has_game_left(tournament))
        return REFUSE(call, DETAIL_ENTRY_CLOSED, tournament->name);
    return tournament->entrant_count < max ||
           REFUSE(call, DETAIL_TOURNAMENT_FULL, tournament->name, refusal_number(max).text);
}

/* An entry outlasts its connection, so it can't be left to --max-per-address alone. */
static bool check_address(struct call *call, const struct tournament *tournament)
{
    const char *address = origin_address(call->session->origin);
    int limit = call->core->config.max_per_address;
    int count = 0;

    for (int i = 0; address && i < tournament->entrant_count; i++)
        count += strcmp(tournament->entrants[i]->address, address) == 0;
    return !exceeds(count + 1, limit) ||
           REFUSE(call, DETAIL_ENTRY_LIMIT, refusal_number(limit).text);
}

/* `entrant` is the one of the session's name in that tournament, or NULL. */
static bool check_entry(struct call *call, const struct tournament *tournament,
                        const struct entrant *entrant)
{
    const struct session *session = call->session;
    const struct entrant *current = names_find_entrant(call->core, session->name);

    if (entrant && entrant->level)
        return REFUSE(call, DETAIL_NAME_TAKEN, session->name);
    if (current && current != entrant && current->attendance != ATTENDANCE_WITHDRAWN)
        return REFUSE(call, DETAIL_ENTERED_ALREADY, current->tournament->name);
    if (tournament->options.rated && !check_signed_in(call, session->name, session->signed_in))
        return false;
    return entrant || (check_takes_entry(call, tournament) && check_address(call, tournament));
}

bool run_enter(struct call *call)
{
    struct session *session = call->session;
    struct tournament *tournament = find_live_tournament(call);
    struct entrant *entrant =
        tournament ? tournament_find_entrant(tournament, session->name) : NULL;

    if (!tournament || !check_entry(call, tournament, entrant))
        return false;
    if (pace_entry(session))
        return true;
    if (!entrant && !(entrant = entrant_enter(tournament, session)))
        return refuse_for_memory(call);
    entrant_return(entrant, session);
    if (!session->wants_details)
        session_note(session, "The server will seat you. If you lose the link: RESUME %s",
                     entrant->token);
    call->reply.argument = tournament->name;
    call->reply.token = entrant->token;
    return true;
}

bool run_withdraw(struct call *call)
{
    struct entrant *entrant = names_find_entrant(call->core, call->session->name);

    if (!entrant)
        return REFUSE(call, DETAIL_NOT_ENTERED);
    call->reply.argument = entrant->tournament->name;
    entrant_withdraw(entrant);
    return true;
}

static bool list_tournament(struct list *member, struct session *reader)
{
    report_tournament(CONTAINER_OF(member, struct tournament, in_core), MSG_TOURNAMENT, reader);
    return true;
}

/* `round` is 0 for all. */
static void list_matches(struct session *session, const struct tournament *tournament,
                         int64_t round)
{
    int *next = &session->progress.next_match;

    for (; *next < tournament->match_count; ++*next) {
        if (round != 0 && tournament->matches[*next].round != round)
            continue;
        if (buffer_length(&session->output) >= REPLY_BACKLOG_MAX_BYTES) {
            session_suspend(session, AWAIT_READER, OUTPUT_PIECE_BYTES);
            return;
        }
        report_match(tournament, &tournament->matches[*next], session);
    }
}

bool run_table(struct call *call)
{
    struct session *session = call->session;
    struct tournaments *tournaments = &call->core->tournaments;

    if (!call->request.text) {
        list_some(session, &tournaments->all, &tournaments->cursors, list_tournament);
        return reply_with_number(call, session->progress.listed_count);
    }
    const struct tournament *tournament = find_tournament(call);
    if (!tournament)
        return false;
    if (!(session->progress.gates & GATE_HALFWAY)) {
        session->progress.gates |= GATE_HALFWAY;
        session->progress.next_match = 0;
        report_tournament(tournament, MSG_TOURNAMENT, session);
        report_places(tournament, session);
    }
    list_matches(session, tournament, call->request.number);
    call->reply.argument = tournament->name;
    return true;
}

/* Every move costs a little for each wall. */
static bool check_wall_limit(struct call *call)
{
    const struct session *session = call->session;
    int count = 0;

    LIST_EACH (link, &call->core->walls) {
        const struct session *wall = CONTAINER_OF(link, struct session, wall.in_cursors);
        count += wall != session && wall->origin == session->origin;
    }
    return count < WALLS_PER_ADDRESS || call->core->config.max_per_address == 0 ||
           REFUSE(call, DETAIL_WALL_LIMIT, refusal_number(WALLS_PER_ADDRESS).text);
}

bool run_wall(struct call *call)
{
    if (call->request.toggle == TOGGLE_OFF) {
        cursor_close(&call->session->wall);
        return true;
    }
    if (!check_wall_limit(call))
        return false;
    if (pace_entry(call->session))
        return true;
    report_live_tournaments(call->session);
    wall_follow(call->session);
    return true;
}
