#include "server/core/admin/server.h"

#include <inttypes.h>

#include "server/core/audience/lobby.h"
#include "server/core/club/bans.h"
#include "server/core/club/club.h"
#include "server/core/club/powers.h"
#include "server/core/commands/listing.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "server/core/session.h"
#include "server/core/suspend.h"

bool admin_login(struct call *call)
{
    struct session *session = call->session;
    const char *key = call->core->config.admin_key;

    if (pace_guess(session))
        return true;
    if (!key || !text_equal_secret(key, call->request.text)) {
        origin_guessed_wrong(session->origin);
        if (session->origin)
            core_log(call->core, LOG_NEWS, "a wrong admin key came from %s",
                     session->origin->address);
        return REFUSE(call, DETAIL_WRONG_ADMIN_KEY);
    }
    session->is_admin = session->authorised = true;
    if (session->is_banned)
        session_greet(session);
    session->is_banned = false;
    return true;
}

bool admin_status(struct call *call)
{
    struct core *core = call->core;
    struct server_status status = {.clients = core->session_count,
                                   .rooms = (int64_t)core->rooms_by_name.count,
                                   .games = core->last_game,
                                   .claims = (int64_t)core->club.claims_by_canonical.count,
                                   .bans = bans_review(core),
                                   .uptime = int64_max(core_unix_time(core) - core->started, 0)};

    LIST_EACH (link, &core->running)
        status.playing++;
    session_send(call->session, &(struct message){.kind = MSG_STATUS, .status = status});
    return true;
}

static bool report_any_room(struct list *member, struct session *reader)
{
    struct room *room = CONTAINER_OF(member, struct room, in_core);
    struct name_lists lists;
    struct message line = report_description(room, lobby_line_kind(reader), &lists);

    line.is_private = !room_is_listed(room);
    session_send(reader, &line);
    return true;
}

bool admin_rooms(struct call *call)
{
    list_some(call->session, &call->core->rooms, &call->core->room_cursors, report_any_room);
    return true;
}

bool admin_decide(struct call *call)
{
    struct room *room = room_find(call->core, call->request.text);

    if (!room)
        return REFUSE(call, DETAIL_NO_ROOM, call->request.text);
    if (room->state != ROOM_PLAYING)
        return REFUSE(call, DETAIL_NO_GAME_IN, room->name);
    if (call->request.aborts)
        powers_abort(room);
    else
        play_decide(room, call->request.winner);
    return true;
}

bool admin_close(struct call *call)
{
    struct room *room = room_find(call->core, call->request.text);

    if (!room)
        return REFUSE(call, DETAIL_NO_ROOM, call->request.text);
    powers_close(room);
    return true;
}

static bool amend_house(struct call *call, struct room_options *rules)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        if (options_named(rules, id) && (option->shown == SHOWN_NEVER || id == OPTION_BOT))
            return REFUSE(call, DETAIL_NO_HOUSE_RULE, option->name);
    }
    return options_amend(&call->core->club.house, rules, &call->refusal);
}

bool admin_house(struct call *call)
{
    struct core *core = call->core;
    const struct message house = {.kind = MSG_HOUSE, .options = &core->club.house};
    bool clears = call->request.toggle == TOGGLE_OFF;
    struct room_options rules = clears ? options_default() : call->request.options;

    if (rules.named && !amend_house(call, &rules))
        return false;
    if (rules.named || clears) {
        if (!club_set_house_rules(core, &rules))
            return refuse_for_memory(call);
        lobby_send(core, &house);
    }
    session_send(call->session, &house);
    return true;
}

/* A short step in each pass, so that the games go on. */
bool admin_prune(struct call *call)
{
    const struct archive *archive = &call->core->services.archive;
    struct progress *progress = &call->session->progress;

    if (!(progress->gates & GATE_HALFWAY))
        progress->pruning =
            (struct pruning){.before = call->request.number, .removes = call->request.forces};
    progress->gates |= GATE_HALFWAY;
    if (!archive->prune(archive->context, &progress->pruning))
        return REFUSE(call, DETAIL_ARCHIVE_UNREADABLE);
    if (!progress->pruning.is_done)
        session_suspend(call->session, AWAIT_TIME, call->core->now);
    else if (call->request.forces)
        core_log(call->core, LOG_AUDIT, "removed %" PRId64 " games", progress->pruning.count);
    else if (!call->session->wants_details && progress->pruning.count > 0)
        session_note(call->session, "Nothing is removed yet: add force=yes to remove these games.");
    call->reply.games = some_number(progress->pruning.count);
    return true;
}

/* Every command is logged, and that is all that this one is for. */
bool admin_note(struct call *call)
{
    (void)call;
    return true;
}
