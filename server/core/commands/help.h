/* HELP, printed from the tables of commands, events and options. Every page fits 24 rows of 80
 * columns, together with the line that asks for it. */
#ifndef SERVER_CORE_COMMANDS_HELP_H
#define SERVER_CORE_COMMANDS_HELP_H

#include "server/core/commands/call.h"

/* Answers HELP. It is given the table of commands, since that table names it. */
bool help_answer(struct call *call, const struct command *commands);

#endif
