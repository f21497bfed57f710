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
    switch (call->session->room->state) {
    case ROOM_WAITING:
        return REFUSE(call, DETAIL_NOT_STARTED);
    case ROOM_OVER:
        return REFUSE(call, DETAIL_GAME_OVER);
    default:
        return true;
    }
}
