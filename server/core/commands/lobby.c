#include "server/core/commands/lobby.h"

#include "server/core/audience/chat.h"
#include "server/core/audience/lobby.h"
#include "server/core/audience/presence.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/report.h"
#include "server/core/room/seating.h"
#include "server/core/session.h"
#include "server/core/suspend.h"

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
    return true;
}

bool run_name(struct call *call)
{
    const char *name = call->request.text;

    if (names_in_use(call->core, name, call->session))
        return REFUSE(call, DETAIL_NAME_TAKEN, name);
    session_rename(call->session, name);
    call->reply.argument = call->session->name;
    return true;
}

/* Sends a line about the member, or returns false if it is not to be listed. */
typedef bool member_reporter(struct list *member, struct session *reader);

/* Sends the next piece of a list of any length, and suspends the command until the reader has taken
 * that. Members that come meanwhile are left out, so that it ends. */
static bool list_some(struct call *call, struct list *members, struct list *cursors,
                      member_reporter *report)
{
    enum { MEMBERS_PER_STEP = 256 };
    struct session *session = call->session;
    struct progress *progress = &session->progress;

    if (!cursor_is_open(&progress->listed)) {
        cursor_open(&progress->listed, cursors, members);
        cursor_open(&progress->last, cursors, members->previous);
        progress->listed_count = 0;
    }
    for (int i = 0; progress->listed.at != progress->last.at && !session_is_suspended(session);
         i++) {
        if (buffer_length(&session->output) >= OUTPUT_PIECE_BYTES) {
            session_suspend(session, AWAIT_READER, OUTPUT_PIECE_BYTES);
        } else if (i == MEMBERS_PER_STEP) {
            session_suspend(session, AWAIT_TIME, call->core->now);
        } else {
            progress->listed.at = progress->listed.at->next;
            progress->listed_count += report(progress->listed.at, session);
        }
    }
    return reply_with_number(call, progress->listed_count);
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
    return list_some(call, &call->core->rooms, &call->core->room_cursors, report);
}

bool run_list(struct call *call)
{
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
    struct message player = {.kind = MSG_PLAYER, .name = person->name};

    if (!person->owner || person->finished || !person->authorised)
        return false;
    if (person->room && room_is_listed(person->room))
        player.room = person->room->name;
    session_send(reader, &player);
    return true;
}

bool run_who(struct call *call)
{
    struct core *core = call->core;

    return list_some(call, &core->sessions, &core->session_cursors, report_if_present);
}

bool run_say(struct call *call)
{
    char copy[COMMAND_MAX_BYTES];

    text_copy(copy, sizeof copy, call->request.text);
    text_drop_direction_overrides(copy);
    const char *text = text_trim(copy);
    if (!*text)
        return REFUSE(call, DETAIL_EMPTY_TEXT);
    if (!chat_say(call->session, text))
        return refuse_for_memory(call);
    call->ends_turn = buffer_length(&call->session->output) > OUTPUT_PIECE_BYTES / 4;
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
