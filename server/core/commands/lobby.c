#include "server/core/commands/lobby.h"

#include <stdlib.h>

#include "server/core/audience/chat.h"
#include "server/core/audience/lobby.h"
#include "server/core/audience/presence.h"
#include "server/core/club/club.h"
#include "server/core/commands/listing.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/report.h"
#include "server/core/room/seating.h"
#include "server/core/session.h"
#include "server/core/suspend.h"
#include "server/core/tournament/report.h"

bool run_auth(struct call *call)
{
    const char *password = call->core->config.password;

    if (password && pace_guess(call->session))
        return true;
    if (password && !text_equal_secret(password, call->request.text)) {
        origin_guessed_wrong(call->session->origin);
        return REFUSE(call, DETAIL_WRONG_PASSWORD);
    }
    call->session->authorised = true;
    return true;
}

bool run_details(struct call *call)
{
    call->session->wants_details = true;
    call->reply.has_club = true;
    return true;
}

static bool report_if_listed(struct list *member, struct session *reader)
{
    struct room *room = CONTAINER_OF(member, struct room, in_core);

    if (room_is_listed(room))
        report_room(room, lobby_line_kind(reader), reader);
    return room_is_listed(room);
}

/* Released scripts are promised every room's line as it is, so a person is told in a note that a
 * room is not live. */
static bool report_with_note(struct list *member, struct session *reader)
{
    const struct room *room = CONTAINER_OF(member, struct room, in_core);

    if (!report_if_listed(member, reader))
        return false;
    if (room->state == ROOM_OVER)
        session_note(reader, "  The game in %s is over.", room->name);
    else if (room_connected_count(room) == 0)
        session_note(reader, "  No player is connected to %s.", room->name);
    return true;
}

static bool list_rooms(struct call *call, member_reporter *report)
{
    if (!cursor_is_open(&call->session->progress.listed))
        call->session->newest_room_told = call->core->last_room;
    list_some(call->session, &call->core->rooms, &call->core->room_cursors, report);
    return reply_with_number(call, call->session->progress.listed_count);
}

bool run_list(struct call *call)
{
    if (!call->session->wants_details && !cursor_is_open(&call->session->progress.listed))
        report_live_tournaments(call->session);
    return list_rooms(call, call->session->wants_details ? report_if_listed : report_with_note);
}

/* The people follow the rooms, in pieces likewise. */
static void list_people(struct session *session)
{
    presence_catch_up(session);
    if (presence_has_news_for(session, session->progress.last_arrival))
        session_suspend(session, AWAIT_READER, OUTPUT_PIECE_BYTES);
}

bool run_lobby(struct call *call)
{
    struct session *session = call->session;

    if (call->request.toggle == TOGGLE_OFF) {
        cursor_close(&session->news);
        cursor_close(&session->people);
        return true;
    }
    if (!cursor_is_open(&session->progress.listed)) {
        if (session->wants_details && club_has_house_rules(&call->core->club))
            session_send(session,
                         &(struct message){.kind = MSG_HOUSE, .options = &call->core->club.house});
        report_live_tournaments(session);
        lobby_follow(session);
        if (session_hears(session, MSG_PRESENT))
            presence_follow(session);
        session->progress.last_arrival = call->core->last_arrival;
    }
    bool is_listed = list_rooms(call, report_if_listed);
    if (!session_is_suspended(session))
        list_people(session);
    return is_listed;
}

static bool report_if_present(struct list *member, struct session *reader)
{
    const struct session *person = CONTAINER_OF(member, struct session, in_core);
    struct message player = {
        .kind = MSG_PLAYER, .name = person->name, .is_claimed = person->signed_in};

    if (!person->owner || person->finished || !person->authorised)
        return false;
    if (cursor_is_open(&person->wall) && names_is_guest(person->name)) /* a projector */
        return false;
    if (person->room && room_is_listed(person->room))
        player.room = person->room->name;
    session_send(reader, &player);
    return true;
}

bool run_who(struct call *call)
{
    struct core *core = call->core;

    list_some(call->session, &core->sessions, &core->session_cursors, report_if_present);
    return reply_with_number(call, call->session->progress.listed_count);
}

bool run_say(struct call *call)
{
    char copy[COMMAND_MAX_BYTES];

    if (!clean_text(call, copy) || !check_unmuted(call))
        return false;
    if (!chat_say(call->session, call->request.text))
        return refuse_for_memory(call);
    call->ends_turn = buffer_length(&call->session->output) > OUTPUT_PIECE_BYTES / 4;
    return true;
}

bool run_ignore(struct call *call)
{
    struct session *session = call->session;
    const char *name = call->request.text;

    if (name_equal(name, session->name))
        return REFUSE(call, DETAIL_ON_YOURSELF);
    call->reply.argument = name;
    if (chat_find_ignored(session, name) >= 0)
        return true;
    if (session->ignored_count == IGNORED_MAX)
        return REFUSE(call, DETAIL_IGNORE_LIMIT, refusal_number(IGNORED_MAX).text);
    if (!session->ignored)
        session->ignored = calloc(IGNORED_MAX, sizeof *session->ignored);
    if (!session->ignored)
        return refuse_for_memory(call);
    text_copy(session->ignored[session->ignored_count++], NAME_SIZE, name);
    return true;
}

bool run_unignore(struct call *call)
{
    struct session *session = call->session;
    int index = chat_find_ignored(session, call->request.text);

    if (index >= 0)
        memmove(session->ignored[index], session->ignored[--session->ignored_count], NAME_SIZE);
    call->reply.argument = call->request.text;
    return true;
}

bool run_ping(struct call *call)
{
    (void)call;
    return true;
}

bool run_quit(struct call *call)
{
    call->then_close = true;
    return true;
}
