#include "server/core/admin/tournament.h"

#include "server/core/commands/tournament.h"
#include "server/core/output.h"
#include "server/core/suspend.h"
#include "server/core/tournament/director.h"
#include "server/core/tournament/entrants.h"
#include "server/core/tournament/outcome.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

enum { DEFAULT_COMPUTER_LEVEL = 4 };

static bool set_unless_named(struct room_options *options, enum option_id id, const char *value,
                             struct refusal *refusal)
{
    return options_named(options, id) || options_try_set(options, id, value, refusal);
}

/* The house's rules hold, except that a rated event would shut its guests out unasked. */
static bool complete_options(struct call *call, struct room_options *options)
{
    struct room_options house = call->core->club.house;

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        if (options_named(options, id) && (option->shown == SHOWN_NEVER || id == OPTION_BOT))
            return REFUSE(call, DETAIL_NO_TOURNAMENT_OPTION, option->name);
    }
    house.rated = false;
    if (!set_unless_named(options, OPTION_UNDO, "off", &call->refusal))
        return false;
    options_follow_house(options, &house);
    return set_unless_named(options, OPTION_TIME, "10+5", &call->refusal) &&
           options_try_check(options, true, &call->refusal);
}

static bool check_limit(struct call *call)
{
    int live = 0;

    LIST_EACH (link, &call->core->tournaments.live)
        live++;
    return live < LIVE_TOURNAMENTS_MAX ||
           REFUSE(call, DETAIL_TOURNAMENT_LIMIT, refusal_number(LIVE_TOURNAMENTS_MAX).text);
}

bool admin_tournament(struct call *call)
{
    struct request *request = &call->request;

    if (!complete_options(call, &request->options))
        return false;
    if (tournament_find(call->core, request->text))
        return REFUSE(call, DETAIL_TOURNAMENT_EXISTS, request->text);
    if (!check_limit(call))
        return false;
    struct tournament *tournament =
        tournament_new(call->core, request->text, &request->options, director_step);
    if (!tournament)
        return refuse_for_memory(call);
    tournament->settings = request->settings;
    save_tournament(tournament);
    tournament_note_change(tournament);
    report_tournament(tournament, MSG_TOURNAMENT, call->session);
    return true;
}

static bool check_start(struct call *call, const struct tournament *tournament)
{
    if (tournament_count_pending(tournament) > 0)
        return REFUSE(call, DETAIL_ROUND_RUNNING, refusal_number(tournament->round).text);
    if (tournament->round >= tournament_rounds(tournament))
        return REFUSE(call, DETAIL_TOURNAMENT_OVER, tournament->name);
    return tournament_count(tournament, ATTENDANCE_IN) >= 2 ||
           REFUSE(call, DETAIL_TOO_FEW_PLAYERS, tournament->name);
}

/* OK comes once the round has been paired, so that a TABLE after it shows that round. */
bool admin_start(struct call *call)
{
    struct session *session = call->session;

    if (!(session->progress.gates & GATE_HALFWAY)) {
        struct tournament *tournament = find_live_tournament(call);
        if (!tournament || !check_start(call, tournament))
            return false;
        director_start_round(tournament);
        session->progress.gates |= GATE_HALFWAY;
    }
    const struct tournament *tournament = tournament_find(call->core, call->request.text);
    if (tournament && director_is_starting(tournament))
        session_suspend(session, AWAIT_TIME, call->core->now);
    else if (tournament)
        report_tournament(tournament, MSG_TOURNAMENT, session);
    return true;
}

static struct entrant *find_computer(const struct tournament *tournament)
{
    for (int i = 0; i < tournament->entrant_count; i++)
        if (tournament->entrants[i]->level)
            return tournament->entrants[i];
    return NULL;
}

/* A room has one computer at most, so two could not meet. */
bool admin_computer(struct call *call)
{
    struct tournament *tournament = find_live_tournament(call);
    struct entrant *computer = tournament ? find_computer(tournament) : NULL;
    int level = (int)call->request.number;
    char name[NAME_SIZE];

    if (!tournament)
        return false;
    if (!call->core->config.has_engine)
        return REFUSE(call, DETAIL_NO_ENGINE);
    if (computer && level != 0 && level != computer->level)
        return REFUSE(call, DETAIL_HAS_COMPUTER, computer->name);
    level = level != 0 ? level : DEFAULT_COMPUTER_LEVEL;
    text_format(name, sizeof name, "computer%d", level);
    if (!computer && tournament_find_entrant(tournament, name))
        return REFUSE(call, DETAIL_NAME_TAKEN, name);
    if (!computer && !check_takes_entry(call, tournament))
        return false;
    if (!computer && !(computer = entrant_enter_computer(tournament, name, level)))
        return refuse_for_memory(call);
    entrant_set_attendance(computer, ATTENDANCE_IN);
    call->reply.name = computer->name;
    return true;
}

/* NULL after a refusal. */
static struct entrant *find_entrant(struct call *call, const struct tournament *tournament)
{
    const char *name = call->request.player;
    struct entrant *entrant = tournament_find_entrant(tournament, name);

    return entrant || REFUSE(call, DETAIL_NOT_IN_TOURNAMENT, name, tournament->name) ? entrant
                                                                                     : NULL;
}

bool admin_result(struct call *call)
{
    const struct request *request = &call->request;
    struct tournament *tournament = find_tournament(call);
    const struct entrant *entrant = tournament ? find_entrant(call, tournament) : NULL;

    if (!entrant)
        return false;
    if (tournament->settings.legs > 1 && request->leg == 0)
        return REFUSE(call, DETAIL_WHICH_LEG);
    for (int i = 0; i < tournament->match_count; i++) {
        struct match *match = &tournament->matches[i];
        if (match->round != request->number || match->leg != int64_max(request->leg, 1) ||
            match->white == NOBODY || !match_has(match, entrant->index))
            continue;
        outcome_rule(tournament, match, request->winner);
        report_match(tournament, match, call->session);
        return true;
    }
    return REFUSE(call, DETAIL_NO_MATCH, entrant->name, refusal_number(request->number).text);
}

bool admin_withdraw(struct call *call)
{
    struct tournament *tournament = find_live_tournament(call);
    struct entrant *entrant = tournament ? find_entrant(call, tournament) : NULL;

    if (!entrant)
        return false;
    outcome_resign(entrant);
    entrant_withdraw(entrant);
    return true;
}

bool admin_finish(struct call *call)
{
    struct tournament *tournament = find_live_tournament(call);

    if (tournament)
        director_finish(tournament, EARLY_BY_HOST);
    return tournament != NULL;
}
