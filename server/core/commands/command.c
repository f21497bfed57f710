#include "server/core/commands/command.h"

#include <inttypes.h>

#include "server/core/pace.h"
#include "server/core/session.h"
#include "server/core/suspend.h"

const struct command *command_find(const char *word)
{
    for (const struct command *command = commands; command->name; command++)
        if (text_equal_folded(word, command->name))
            return command;
    return NULL;
}

static enum error_code check_text(struct call *call, const char *line, size_t length)
{
    if (length > COMMAND_MAX_BYTES)
        return REFUSE(call, ERR_TOO_LONG, "a line holds at most %d bytes; this one is skipped",
                      COMMAND_MAX_BYTES);
    switch (text_check(line, length)) {
    case TEXT_NOT_UTF8:
        return REFUSE(call, ERR_BAD_TEXT,
                      "the line is not UTF-8 (GBK, perhaps): set your terminal or file to UTF-8");
    case TEXT_HAS_CONTROL:
        return REFUSE(call, ERR_BAD_TEXT,
                      "the line holds a control character (an arrow key, perhaps): type it again");
    default:
        return ERR_NONE;
    }
}

enum error_code reply_with_number(struct call *call, int64_t number)
{
    text_format(call->argument, sizeof call->argument, "%" PRId64, number);
    call->reply.argument = call->argument;
    return ERR_NONE;
}

enum error_code refuse_for_memory(struct call *call)
{
    core_log(call->core, LOG_FAILURE, "refused a command of %s: out of memory",
             call->session->name);
    return REFUSE(call, ERR_BUSY, "the server is out of memory: try again later");
}

enum error_code refuse_unless_in_lobby(struct call *call)
{
    const struct room *room = call->session->room;

    return room ? REFUSE(call, ERR_IN_ROOM, "you are in the room %s: LEAVE it first", room->name)
                : ERR_NONE;
}

enum error_code refuse_unless_playing(struct call *call)
{
    switch (call->session->room->state) {
    case ROOM_WAITING:
        return REFUSE(call, ERR_NOT_PLAYING, "no game is running: wait for a second player");
    case ROOM_OVER:
        return REFUSE(call, ERR_NOT_PLAYING, "the game is over: REMATCH offers another");
    default:
        return ERR_NONE;
    }
}

static enum error_code check_place(struct call *call, enum place place)
{
    const struct session *session = call->session;

    if (place == IN_LOBBY)
        return refuse_unless_in_lobby(call);
    if (place >= IN_ROOM && !session->room)
        return REFUSE(call, ERR_NOT_IN_ROOM, "you are in no room: type JOIN to play");
    if (place >= IN_SEAT && !session->seat)
        return REFUSE(call, ERR_NOT_PLAYING, "you are watching: LEAVE, then JOIN to play");
    return place == IN_GAME ? refuse_unless_playing(call) : ERR_NONE;
}

/* The checks come in the order of the error codes. */
static enum error_code dispatch(struct call *call, char *line)
{
    const char *word = request_is_move(line) ? "MOVE" : text_next_word(&line);
    const struct command *command = command_find(word);

    if (!command && request_is_move(word))
        return REFUSE(call, ERR_UNKNOWN_COMMAND, "a move is one point on a line of its own");
    if (!command)
        return REFUSE(call, ERR_UNKNOWN_COMMAND,
                      "'%.40s' is neither a command nor a point such as h8: type HELP", word);
    call->is_skipped = command->effect == ONLY_LOOKS && !call->session->owner;
    if (call->is_skipped)
        return ERR_NONE;
    if (command->place != BEFORE_AUTH && !call->session->authorised)
        return REFUSE(call, ERR_AUTH_REQUIRED, "this server has a password: AUTH password");
    if (!command->read(&call->request, line, &call->problem)) {
        if (call->problem.text[0])
            return ERR_BAD_ARGUMENT;
        return REFUSE(call, ERR_BAD_ARGUMENT, "usage: %s%s%s", command->name,
                      *command->arguments ? " " : "", command->arguments);
    }
    call->reply.word = command->name;

    enum error_code code = check_place(call, command->place);
    return code != ERR_NONE ? code : command->run(call);
}

static void answer(struct call *call, char *line, size_t length)
{
    struct session *session = call->session;
    enum error_code code = check_text(call, line, length);

    if (code == ERR_NONE)
        code = dispatch(call, line);
    if (call->reply.word && session->authorised)
        session->idle_due = NEVER;
    if (session_is_suspended(session) || call->is_skipped)
        return;
    if (code != ERR_NONE)
        call->reply = (struct message){
            .kind = MSG_ERR, .word = error_names[code], .text = call->problem.text};
    session_send(session, &call->reply);
    if (call->then_close)
        session_close(session, NULL);
}

void command_run(struct session *session)
{
    struct call call = {.core = session->core, .session = session, .reply.kind = MSG_OK};
    char line[COMMAND_MAX_BYTES + 2];
    size_t length = lines_peek(&session->input, line);

    session->core->replying = session;
    session->core->lagging_audience = 0;
    if (request_is_http(line)) {
        session_note(session, "This port is for gomoku clients and netcat, not for a browser.");
        session_close(session, "abuse");
    } else if (!request_is_silent(line, length)) {
        answer(&call, line, length);
    }
    session->core->replying = NULL;
    if (session_is_suspended(session))
        return;
    session_complete_command(session);
    if (!call.is_skipped)
        pace_line(session);
    pace_output(session, call.ends_turn);
}
