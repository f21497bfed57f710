#include "server/core/commands/call.h"

#include <inttypes.h>

const struct command *command_find(const struct command *table, const char *word)
{
    for (const struct command *command = table; command->name; command++)
        if (text_equal_folded(word, command->name))
            return command;
    return NULL;
}

bool reply_with_number(struct call *call, int64_t number)
{
    text_format(call->argument, sizeof call->argument, "%" PRId64, number);
    call->reply.argument = call->argument;
    return true;
}

bool refuse_for_memory(struct call *call)
{
    core_log(call->core, LOG_FAILURE, "refused a command of %s: out of memory",
             call->session->name);
    return REFUSE(call, DETAIL_NO_MEMORY);
}

bool check_in_lobby(struct call *call)
{
    const struct room *room = call->session->room;

    return !room || REFUSE(call, DETAIL_IN_ROOM, room->name);
}

bool check_playing(struct call *call)
{
    const struct room *room = call->session->room;

    if (room->state == ROOM_PLAYING)
        return true;
    if (room->tournament) /* which has one game, and whose seats nobody else can take */
        return REFUSE(call, DETAIL_GAME_OVER);
    return room->state == ROOM_WAITING ? REFUSE(call, DETAIL_NOT_STARTED)
                                       : REFUSE(call, DETAIL_GAME_OVER, ": REMATCH offers another");
}

bool check_unmuted(struct call *call)
{
    return !call->session->is_muted || REFUSE(call, DETAIL_MUTED);
}

bool check_signed_in(struct call *call, const char *name, bool signed_in)
{
    return signed_in || REFUSE(call, DETAIL_NOT_SIGNED_IN, name);
}

bool clean_text(struct call *call, char copy[COMMAND_MAX_BYTES])
{
    text_copy(copy, COMMAND_MAX_BYTES, call->request.text);
    text_drop_direction_overrides(copy);
    call->request.text = text_trim(copy);
    return *call->request.text || REFUSE(call, DETAIL_EMPTY_TEXT);
}

bool read_arguments(struct call *call, const char *parent, const struct command *command,
                    char *arguments)
{
    char usage[REFUSAL_VALUE_SIZE];

    if (command->read(&call->request, arguments, &call->refusal))
        return true;
    if (call->refusal.detail != DETAIL_NONE)
        return false;
    text_format(usage, sizeof usage, "%s%s%s%s", parent ? " " : "", parent ? command->name : "",
                *command->arguments ? " " : "", command->arguments);
    return REFUSE(call, DETAIL_USAGE, parent ? parent : command->name, usage);
}
