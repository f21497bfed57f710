/* HELP, printed from the command table and the options table. */
#include <string.h>

#include "server/core/commands/command.h"
#include "server/core/session.h"

enum { USAGE_WIDTH = 29 };

static const char introduction[] =
    "Gomoku: take turns placing stones; the first to get five in a row, across, up\n"
    "or diagonally, wins. Black (X) starts. To play, type these lines:\n"
    "  NAME alice    your name\n"
    "  BOARD on      show the board after every move\n"
    "  JOIN          play whoever comes next; JOIN demo meets a friend in room demo\n"
    "  h8            your move, once TURN names you: column letter, then row number\n"
    "All commands, in either case:\n";

static void note_lines(struct session *session, const char *lines)
{
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1)
        session_note(session, "%.*s", (int)(end - lines), lines);
}

static void note_entry(struct session *session, const char *name, char separator,
                       const char *arguments, const char *summary)
{
    char usage[64];

    text_format(usage, sizeof usage, "%s%c%s", name, separator, arguments);
    if (strlen(usage) <= USAGE_WIDTH) {
        session_note(session, "%-*s %s", USAGE_WIDTH, usage, summary);
        return;
    }
    session_note(session, "%s", usage);
    session_note(session, "%*s %s", USAGE_WIDTH, "", summary);
}

static void note_command(struct session *session, const struct command *command)
{
    note_entry(session, command->name, ' ', command->arguments, command->summary);
}

static void note_options(struct session *session)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        note_entry(session, option->name, '=', option->values, option->help);
    }
}

bool run_help(struct call *call)
{
    struct session *session = call->session;
    const char *topic = call->request.text;

    if (!topic) {
        note_lines(session, introduction);
        for (const struct command *command = commands; command->name; command++)
            note_command(session, command);
        return true;
    }

    const struct command *command = command_find(topic);
    if (!command)
        return REFUSE(call, DETAIL_NO_TOPIC, refusal_quote(topic).text);
    note_command(session, command);
    note_lines(session, command->details);
    if (command->run == run_join)
        note_options(session);
    return true;
}
