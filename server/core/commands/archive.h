/* The commands that look at finished games. */
#ifndef SERVER_CORE_COMMANDS_ARCHIVE_H
#define SERVER_CORE_COMMANDS_ARCHIVE_H

#include "server/core/commands/call.h"

command_handler run_games, run_record, run_standings, run_ratings, run_profile;

/* Returns true if it has suspended the command: a game that has ended in this pass is not stored
 * yet, and a key is a guess. */
bool archive_must_wait(struct call *call);
/* Gives GAME and MOVES for the request's game, if its key is right. */
bool archive_read_game(struct call *call, message_taker *take, void *context);
bool refuse_unreadable(struct call *call);

#endif
