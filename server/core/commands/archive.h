/* The commands that look at finished games. */
#ifndef SERVER_CORE_COMMANDS_ARCHIVE_H
#define SERVER_CORE_COMMANDS_ARCHIVE_H

#include "server/core/commands/call.h"

command_handler run_games, run_record, run_standings, run_ratings, run_profile;

#endif
