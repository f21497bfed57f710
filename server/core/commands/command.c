#include "server/core/commands/command.h"

#include "server/core/commands/table.h"
#include "server/core/pace.h"
#include "server/core/room/room.h"
#include "server/core/session.h"
#include "server/core/suspend.h"

static bool check_text(struct call *call, const char *line, size_t length)
{
    if (length > COMMAND_MAX_BYTES)
        return REFUSE(call, DETAIL_LINE_TOO_LONG, refusal_number(COMMAND_MAX_BYTES).text);
    switch (text_check(line, length)) {
    case TEXT_NOT_UTF8:
        return REFUSE(call, DETAIL_NOT_UTF8);
    case TEXT_HAS_CONTROL:
        return REFUSE(call, DETAIL_CONTROL_CHARACTER);
    default:
        return true;
    }
}

static bool check_place(struct call *call, enum place place)
{
    const struct session *session = call->session;

    if (place == IN_LOBBY)
        return check_in_lobby(call);
    if (place >= IN_ROOM && !session->room)
        return REFUSE(call, DETAIL_NOT_IN_ROOM);
    if (place >= IN_SEAT && !session->seat)
        return REFUSE(call, DETAIL_WATCHING);
    return place != IN_GAME || check_playing(call);
}

/* The checks come in the order of the error codes. */
static bool dispatch(struct call *call, char *line)
{
    const char *word = request_is_move(line) ? "MOVE" : text_next_word(&line);
    const struct command *command = command_find(commands, word);

    if (!command && request_is_move(word))
        return REFUSE(call, DETAIL_MOVE_NOT_ALONE);
    if (!command)
        return REFUSE(call, DETAIL_UNKNOWN_COMMAND, refusal_quote(word).text);
    if (call->session->is_banned && command->topics != TOPIC_ADMIN)
        return false;
    call->is_skipped = command->effect == ONLY_LOOKS && !call->session->owner;
    if (call->is_skipped)
        return true;
    if (command->place != BEFORE_AUTH && !call->session->authorised)
        return REFUSE(call, DETAIL_PASSWORD_NEEDED);
    if (!read_arguments(call, NULL, command, line))
        return false;
    call->reply.word = command->name;
    return check_place(call, command->place) && command->run(call);
}

static void answer(struct call *call, char *line)
{
    struct session *session = call->session;
    bool is_accepted = check_text(call, line, call->length) && dispatch(call, line);

    if (call->reply.word && session->authorised)
        session->idle_due = NEVER;
    if (session_is_suspended(session) || call->is_skipped)
        return;
    if (session->is_banned)
        session_close(session, NULL);
    else if (is_accepted)
        session_send(session, &call->reply);
    else
        session_refuse(session, &call->refusal);
    if (call->then_close)
        session_close(session, NULL);
}

void command_run(struct session *session)
{
    struct call call = {.core = session->core, .session = session, .reply.kind = MSG_OK};
    char line[COMMAND_MAX_BYTES + 2];

    rooms_settle(session->core);
    call.length = lines_peek(&session->input, line);
    session->core->replying = session;
    session->core->lagging_audience = 0;
    if (request_is_http(line)) {
        session_note(session, "This port is for gomoku clients and netcat, not for a browser.");
        session_close(session, "abuse");
    } else if (!request_is_silent(line, call.length)) {
        answer(&call, line);
    }
    rooms_settle(session->core);
    session->core->replying = NULL;
    if (session_is_suspended(session))
        return;
    session_complete_command(session);
    if (!call.is_skipped)
        pace_line(session);
    pace_output(session, call.ends_turn);
}
